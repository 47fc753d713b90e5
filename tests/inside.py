"""`in_godot` for this project's own tests: the game's project, a private display, and the editor."""

import functools

from shrinehold_tools.testing.inside import RUNNER, as_test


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
    return as_test(
        test, functools.partial(start, project=project, window=window, editor=editor, timeout=timeout), errors
    )


def start(order, *, project=None, window=False, editor=False, timeout=240):
    from contextlib import nullcontext

    from tests.display import Display
    from tests.engine import game_project, run_godot

    folder = (project or game_project)()
    scene = _as_plugin(folder) if editor else RUNNER
    with Display(*(() if window is True else window)) if window else nullcontext() as display:
        return run_godot(folder, scene, "--", order, display=display, timeout=timeout)


def _as_plugin(project):
    """Makes the editor start the runner, and returns the flag that opens the editor."""
    plugin = project / "addons/runner"
    plugin.mkdir()
    (plugin / "plugin.cfg").write_text('[plugin]\nname="Runner"\nscript="plugin.py"\n')
    (plugin / "plugin.py").write_text(_PLUGIN)
    with (project / "project.godot").open("a") as settings:
        settings.write('\n[editor_plugins]\nenabled=PackedStringArray("res://addons/runner/plugin.cfg")\n')
    return "--editor"


_PLUGIN = """
from godot import EditorInterface, EditorPlugin, exposed
from shrinehold_tools.testing.runner import Runner

@exposed(tool=True)
class Plugin(EditorPlugin):
    async def _ready(self):
        await EditorInterface.get_resource_filesystem().filesystem_changed
        for _ in range(10):
            await self.get_tree().process_frame
        self.add_child(Runner())
"""
