"""Finds the project's autoloads, for `godot.globals`."""

from typing import Any

import godot

_announced: dict[str, Any] = {}


def announce(name: str, node: object) -> None:
    _announced[str(name)] = node


def _node(name: str) -> Any:
    tree = godot.Engine.get_main_loop()
    if _announced.get(name) is None and isinstance(tree, godot.SceneTree):
        return tree.root.get_node_or_null(name)
    return _announced.get(name)


class _Awaited:
    """Stands for an autoload that is imported before the engine has made it, as by an earlier autoload."""

    def __init__(self, name: str) -> None:
        vars(self)["_autoload"] = name

    def _find(self) -> Any:
        if (node := _node(self._autoload)) is None:
            raise RuntimeError(f"the autoload {self._autoload} does not exist yet")
        return node

    def __getattr__(self, name: str) -> Any:
        return getattr(self._find(), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._find(), name, value)


def autoload(name: str) -> Any:
    if name.startswith("__") or not godot.ProjectSettings.has_setting(f"autoload/{name}"):
        raise AttributeError(f"the project has no autoload called {name!r}")
    node = _node(name)
    return _Awaited(name) if node is None else node
