"""Test functions that run inside the engine."""

import functools
import inspect
import re
import shutil
from pathlib import Path

PASSED = "The test ran to its end."


def in_godot(test=None, *, project=None, errors=(), window=False, editor=False, timeout=240):
    """Runs `test(root)`, which may be async, in a new Godot process. `root` is a node in its tree.

    `project` is a function that returns the project's folder: by default, the game's. The engine must print something
    that matches each pattern of `errors`, and with none given, no error or warning at all. With `editor`, the
    process is Godot's editor, and the project must be a scratch copy. `window` is True, or the display's size.
    """
    if test is None:
        return functools.partial(
            in_godot, project=project, errors=errors, window=window, editor=editor, timeout=timeout
        )

    def outside():
        from contextlib import nullcontext

        from tests.display import Display
        from tests.engine import ROOT, game_project, run_godot

        folder = (project or game_project)()
        start = _as_plugin(folder) if editor else ROOT / "tests/inside.tscn"
        arguments = [start, "--", ROOT, inspect.getfile(test), test.__name__]
        with Display(*(() if window is True else window)) if window else nullcontext() as display:
            done = run_godot(folder, *arguments, display=display, timeout=timeout)
        assert done.status == 0 and PASSED in done.stdout, f"status {done.status}\n{done.output}"
        for pattern in errors:
            assert re.search(pattern, done.output, re.DOTALL), f"nothing matches {pattern}\n{done.output}"
        if not errors:
            done.clean()
        assert "leaked" not in done.output, done.output

    outside.__name__, outside.__doc__, outside.inside = test.__name__, test.__doc__, test
    return outside


def _as_plugin(project):
    """Makes the editor start the runner, and returns the flag that opens the editor."""
    plugin = project / "addons/runner"
    plugin.mkdir()
    shutil.copy(Path(__file__).with_name("inside_runner.py"), plugin)
    (plugin / "plugin.cfg").write_text('[plugin]\nname="Runner"\nscript="plugin.py"\n')
    (plugin / "plugin.py").write_text(_PLUGIN)
    with (project / "project.godot").open("a") as settings:
        settings.write('\n[editor_plugins]\nenabled=PackedStringArray("res://addons/runner/plugin.cfg")\n')
    return "--editor"


_PLUGIN = """
from godot import EditorInterface, EditorPlugin, exposed

from .inside_runner import Runner

@exposed(tool=True)
class Plugin(EditorPlugin):
    async def _ready(self):
        await EditorInterface.get_resource_filesystem().filesystem_changed
        for _ in range(10):
            await self.get_tree().process_frame
        self.add_child(Runner())
"""
