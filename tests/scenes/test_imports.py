import ast

from shrinehold.core import places


def imported(script):
    for node in ast.walk(ast.parse(script.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def test_no_scene_imports_the_build_tools_which_an_export_leaves_out():
    scripts = list((places.source() / "scenes").rglob("*.py"))
    assert scripts
    assert [(s.name, name) for s in scripts for name in imported(s) if name.startswith("shrinehold_tools")] == []
