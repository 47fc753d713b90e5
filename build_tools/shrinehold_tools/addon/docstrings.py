"""The engine's documentation, which is BBCode, as docstrings in the Markdown that editors show."""

import re

from godot.api import Entry, python_name

_MANUAL = "https://docs.godotengine.org/en/stable"
_CODE = re.compile(r"\[(code|kbd|codeblock|gdscript|csharp)( [^\]]*)?\](.*?)\[/\1\]", re.DOTALL)
_REFERENCES = "param|method|member|constant|enum|signal|theme_item|annotation|constructor|operator"
_IN_PYTHON = {"true": "True", "false": "False", "null": "None"}
_PROSE = [
    (r"\[/?codeblocks\]|\[/?u\]|\[/?center\]", ""),
    (r"\[/?b\]", "**"),
    (r"\[/?i\]", "*"),
    (r"\[br\]|\n+", "\n\n"),
    (r"\[(@?[A-Z]\w*|int|float|bool)\]", r"`\1`"),
    (r"\[url=([^\]]*)\](.*?)\[/url\]", r"[\2](\1)"),
    (r"\[url\](.*?)\[/url\]", r"\1"),
    (r"\[lb\]", "["),
    (r"\[rb\]", "]"),
    (r"\$DOCS_URL", _MANUAL),
]


def docstring(entry: Entry, indent: str) -> str:
    """A new line with the entry's description as a string literal, or nothing if it has none."""
    parts = [markdown(entry[key]) for key in ("brief_description", "description") if entry.get(key)]
    if not parts:
        return ""
    text = "\n\n".join(parts).replace("\\", "\\\\")
    text = re.sub(r'"(?="|\Z)', r'\\"', text)
    return f'\n{indent}"""' + re.sub(r"\n(?!\n)", f"\n{indent}", text) + '"""'


def markdown(text: str) -> str:
    pieces, end = [], 0
    for code in _CODE.finditer(text):
        pieces += [_prose(text[end : code.start()]), _code(code[1], code[2] or "", code[3])]
        end = code.end()
    return re.sub(r"\n{3,}", "\n\n", "".join([*pieces, _prose(text[end:])])).strip()


def _code(tag: str, options: str, text: str) -> str:
    if tag in ("code", "kbd"):
        return f"`{_IN_PYTHON.get(text, text)}`"
    if tag == "csharp" or "lang=csharp" in options:
        return ""
    lines = text.strip("\n").expandtabs(4)
    return f"\n\n```{'text' if 'lang=text' in options else 'gdscript'}\n{lines}\n```\n\n"


def _prose(text: str) -> str:
    text = re.sub(rf"\[(?:{_REFERENCES}) ([^\]]+)\]", lambda found: f"`{python_name(found[1])}`", text)
    for pattern, replacement in _PROSE:
        text = re.sub(pattern, replacement, text)
    return text
