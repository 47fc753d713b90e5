"""The engine's side of `in_godot`. Godot runs this file as a script."""

import ast
import inspect
import pickle
import sys
import traceback
import types
from pathlib import Path
from typing import Any

from godot import OS, Node, exposed
from shrinehold_tools.testing.inside import PASSED


@exposed(tool=True)
class Runner(Node):
    async def _ready(self) -> None:
        status = 1
        try:
            paths, file, module, name, arguments = pickle.loads(Path(OS.get_cmdline_user_args()[0]).read_bytes())
            sys.path += [path for path in paths if path not in sys.path]
            test = _load(file, module)[name]
            await self.get_tree().process_frame  # If that imported asyncio, its loop is there from the next step.
            outcome = getattr(test, "inside", test)(self, **pickle.loads(arguments))
            if inspect.isawaitable(outcome):
                await outcome
            print(PASSED)
            status = 0
        except BaseException:
            traceback.print_exc()
        self.get_tree().quit(status)


def _load(file: str, name: str) -> dict[str, Any]:
    """With pytest's asserts, so that a failure shows its values."""
    from _pytest.assertion.rewrite import rewrite_asserts

    text = Path(file).read_bytes()
    tree = ast.parse(text)
    rewrite_asserts(tree, text, file)
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = file
    exec(compile(tree, file, "exec"), vars(module))
    return vars(module)
