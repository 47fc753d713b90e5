"""A small project with Python and GDScript side by side, for the runtime's tests."""

import functools
import shutil
import tempfile
from pathlib import Path

from shrinehold_tools.testing import frames as frames
from tests.inside import in_godot


@functools.cache
def _scratch():
    return tempfile.TemporaryDirectory(prefix="playground")


def playground():
    """A fresh copy, since some tests edit its scripts."""
    from tests.engine import make_project

    folder = Path(tempfile.mkdtemp(dir=_scratch().name))
    shutil.copytree(Path(__file__).with_name("project"), folder, dirs_exist_ok=True)
    return make_project(folder, {"project.godot": (folder / "project.godot.txt").read_text()})


in_playground = functools.partial(in_godot, project=playground)


def gdscript(source):
    import godot

    script = godot.GDScript()
    script.source_code = source
    assert script.reload() == godot.OK
    return script.new()


def write(path, text):
    import godot

    Path(godot.ProjectSettings.globalize_path(path)).write_bytes(text if isinstance(text, bytes) else text.encode())
