"""A YAML parser's complaint, in an author's words and at the place to mend."""

import re

from ruamel.yaml.error import MarkedYAMLError

from shrinehold.content.diagnostics import quoted
from shrinehold.content.reading.nodes import Placed, Unreadable

KEY_AND_VALUE = re.compile(r"\s*(?:- +)*([\w-]+): +(?=\S)")
KEY_WITHOUT_COLON = re.compile(r"\s*(?:- +)*([\w-]+)(:\S|\s*=|\s+[^:]*$|$)")


def explain(error: MarkedYAMLError, lines: list[str], long_quote: tuple[Placed, int] | None) -> Unreadable:
    problem, context = str(error.problem), str(error.context)
    here = _clamped(error.problem_mark.line, error.problem_mark.column, lines)
    began = _clamped(error.context_mark.line, error.context_mark.column, lines) if error.context_mark else here
    line = lines[here.line - 1]
    indent = len(line) - len(line.lstrip())

    if long_quote and long_quote[1] == here.line:
        return _open_quote(long_quote[0])
    if "escape" in problem or "hex" in problem:
        hint = "Between double quotes, write a backslash as `\\\\`; or use single quotes."
        return _syntax(
            Placed(here.line, max(1, line.rfind("\\", 0, here.column) + 1)), "this backslash means nothing", hint
        )
    if "quoted scalar" in context:
        return _open_quote(began)
    if "\t" in line[:indent]:
        hint = "Indent with spaces, two for each level."
        return _syntax(Placed(here.line, line.index("\t") + 1), "this line is indented with a tab", hint)
    if line.lstrip().startswith("```"):
        return _syntax(
            here, "this line is a Markdown fence, and no part of the YAML", "Remove it, and the closing one."
        )
    if line[here.column - 1 : here.column] == "\t":
        return _syntax(here, "a tab is not allowed here", "Replace it with a space.")
    if "flow" in context and (pair := {"{": "}", "[": "]"}.get(lines[began.line - 1][began.column - 1 : began.column])):
        hint = f"Close it with `{pair}`, and put a comma between its entries. Text that starts with it needs quotes."
        return _syntax(
            began, f"this `{lines[began.line - 1][began.column - 1]}` is not closed where it should be", hint
        )
    if "simple key" in context:
        return _no_colon(began, lines[began.line - 1]) or _bad_indent(began)

    value = KEY_AND_VALUE.match(line)
    if value and here.column > value.end():
        hint = 'Put the whole value in double quotes, and write any `"` inside it as `\\"`.'
        what = "has a `:` and a space in it" if "mapping values" in problem else "has a mark that YAML reads as its own"
        return _syntax(Placed(here.line, value.end() + 1), f"the value of {quoted(value[1])} {what}", hint)
    if "mapping values" in problem and (above := _line_above(lines, here.line)):
        before = lines[above - 1]
        if found := _no_colon(Placed(above, len(before) - len(before.lstrip(" -")) + 1), before):
            return found
    if "mapping values" in problem or here.column == indent + 1:
        if line[indent : indent + 1] in ("@", "`", "%"):
            return _syntax(
                here, f"a line cannot start with {quoted(line[indent])}", "Remove it, or start a comment with `#`."
            )
        return _no_colon(here, line) or _bad_indent(Placed(here.line, indent + 1))
    hint = "Look for a missing `:`, `-` or quote here or just before. Text with YAML's marks in it needs quotes."
    return _syntax(here, "this cannot be read as YAML", hint)


def special_space(place: Placed, character: str) -> Unreadable:
    message = f"this is a special space (U+{ord(character):04X}), where YAML needs an ordinary one"
    return _syntax(place, message, "Delete it and type a space. It often comes with text pasted from a web page.")


def _no_colon(place: Placed, line: str) -> Unreadable | None:
    found = KEY_WITHOUT_COLON.match(line[:500])
    if not found or (line.lstrip().startswith("-") and not found[2]):
        return None
    return _syntax(
        place, f"{quoted(found[1])} needs a colon and a space after it", f"Write `{found[1]}: ` and the value."
    )


def _bad_indent(place: Placed) -> Unreadable:
    hint = "The keys of one definition start in the same column, and so do the dashes of one list."
    return _syntax(place, "this line's indent does not fit the lines above it", hint)


def _open_quote(place: Placed) -> Unreadable:
    return _syntax(place, "this quote is never closed", "Add the same quote mark at the end of the text.")


def _syntax(place: Placed, message: str, hint: str) -> Unreadable:
    return Unreadable(Placed(place.line, place.column), "syntax", message, hint)


def _line_above(lines: list[str], line: int) -> int | None:
    return next((above for above in range(line - 1, 0, -1) if lines[above - 1].strip()[:1] not in ("", "#")), None)


def _clamped(line: int, column: int, lines: list[str]) -> Placed:
    line = min(line, len(lines) - 1)
    return Placed(line + 1, min(column, len(lines[line])) + 1)
