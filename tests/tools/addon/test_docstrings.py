import ast

from shrinehold_tools.addon.docstrings import docstring, markdown
from shrinehold_tools.addon.install import engine_description
from tests.engine import engine


def test_tags_become_markdown_and_code_is_left_as_it_is():
    text = (
        "[b]Note:[/b] [param from] is a [Node] or [code]null[/code], as in [code]a[i][/code].\n"
        "[codeblocks]\n[gdscript]\nif a[b]:\n\tpass\n[/gdscript]\n[csharp]\nA();\n[/csharp]\n[/codeblocks]"
    )
    assert markdown(text) == (
        "**Note:** `from_` is a `Node` or `None`, as in `a[i]`.\n\n```gdscript\nif a[b]:\n    pass\n```"
    )


def test_quotes_and_backslashes_stay_text():
    text = r'Write """ or \n or "\"'
    assert ast.literal_eval(docstring({"description": text}, "").strip()) == text


def test_the_stubs_carry_the_engines_documentation_and_the_bindings_do_not():
    folder = engine_description(engine())
    stubs = ast.parse((folder / "godot_api.pyi").read_bytes())
    timer = next(each for each in stubs.body if getattr(each, "name", "") == "Timer")
    start = next(each for each in timer.body if getattr(each, "name", "") == "start")
    assert "countdown" in ast.get_docstring(timer) and "`wait_time`" in ast.get_docstring(start)
    assert b"countdown" not in (folder / "api.bin").read_bytes()
