"""pytest, run in another project as its author would run it."""

import re
import shutil
import sys

from tests.engine import ROOT, run

MORE = """
import godot, pytest

@pytest.mark.parametrize("text", ["given"])
@in_godot
def test_arguments(root, text, tmp_path):
    assert text == "given" and tmp_path.is_dir()
    godot.FileAccess.open("user://save", godot.FileAccess.WRITE).close()

@in_godot
async def test_wrong_value(root):
    root.name = "Seven"
    assert len(root.name) == 7

@in_godot
async def test_error_in_a_script(root):
    root.renamed.connect(lambda: 1 / 0)
    root.name = "Other"
"""


def test_the_manuals_example_passes_and_a_wrong_value_or_a_scripts_error_fails(tmp_path, monkeypatch):
    project = shutil.copytree(ROOT / "examples/fireflies", tmp_path / "my game", ignore=lambda *_: ["addons", ".godot"])
    example = re.search(
        r"```python\n(import godot.*?)```", (ROOT / "docs/programmer/runtime.md").read_text("utf-8"), re.DOTALL
    )[1]
    (project / "tests").mkdir()
    (project / "tests/.gdignore").touch()
    (project / "tests/test_meadow.py").write_text(example + MORE)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "players_data"))
    done = run([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"], cwd=project)
    assert "2 failed, 2 passed" in done.output, done.output
    assert "assert 5 == 7" in done.output and "ZeroDivisionError" in done.output
    assert not list(tmp_path.glob("players_data/**/save"))
