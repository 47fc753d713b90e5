"""The engine's side of `in_godot`."""

import ast
import inspect
import sys
import traceback
import types

from godot import OS, Node, exposed


@exposed(tool=True)
class Runner(Node):
    async def _ready(self):
        await self.get_tree().process_frame
        status = 1
        try:
            root, file, name = OS.get_cmdline_user_args()
            sys.path.append(root)
            from _pytest.assertion.rewrite import rewrite_asserts

            from tests.inside import PASSED

            outcome = load_tests(file, rewrite_asserts)[name].inside(self)
            if inspect.isawaitable(outcome):
                await outcome
            print(PASSED)
            status = 0
        except BaseException:
            traceback.print_exc()
        self.get_tree().quit(status)


def load_tests(file, rewrite_asserts):
    """With pytest's asserts, so that a failure shows its values."""
    with open(file, "rb") as source:
        text = source.read()
    tree = ast.parse(text)
    rewrite_asserts(tree, text, file)
    module = sys.modules["tests_inside"] = types.ModuleType("tests_inside")
    module.__file__ = file
    exec(compile(tree, file, "exec"), vars(module))
    return vars(module)
