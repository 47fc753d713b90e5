"""`exposed`, `signal` and `onready`: how a class tells Godot about itself."""

import inspect
from collections.abc import Callable
from typing import Any

import godot
from godot import _classes, _native, _output
from godot._kinds import PropertyInfo, describe, kind_of
from godot._signatures import NIL


def exposed(cls: type | None = None, /, *, tool: bool = False, name: str | None = None, icon: str = "") -> Any:
    """Marks the class that a file attaches to a node. With `tool=True` it also runs in the editor.

    The editor and GDScript know it by `name`, which is by default the class's own. An empty one hides it from them.
    """
    if name and not name.isidentifier():
        raise ValueError(f"@exposed cannot name a class {name!r}, which is no identifier")

    def expose(cls: Any) -> Any:
        if not (isinstance(cls, type) and issubclass(cls, _classes.Object)):
            raise TypeError(f"@exposed needs a class that extends one of Godot's, such as Node; {cls!r} does not")
        cls._exposed_as_tool, cls._exposed_name, cls._exposed_icon = tool, name, icon  # type: ignore[attr-defined]
        return cls

    return expose if cls is None else expose(cls)


def is_exposed(cls: object) -> bool:
    return isinstance(cls, type) and "_exposed_as_tool" in vars(cls)


class signal:
    """A signal. Keywords declare its arguments for the editor: `hit = signal(damage=int)`."""

    def __init__(self, name: Any = None, **arguments: Any) -> None:
        self.name = name if isinstance(name, str) else ""
        if name is not None and not self.name:
            arguments = {"name": name, **arguments}
        self.arguments = [describe(argument, kind) for argument, kind in arguments.items()]

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = self.name or attribute
        setattr(owner, attribute, _native.SignalField(self.name))
        setattr(owner, "_own_signals", [*vars(owner).get("_own_signals", []), self])  # noqa: B010


class onready:
    """The node at `path`, which is looked up just before `_ready`. With a `type`, it must be one."""

    def __init__(self, path: str, type: Any = None) -> None:
        self.path, self.kind = godot.NodePath(path), kind_of(type or godot.Node)
        if self.kind is None:
            raise TypeError(f"onready() takes a path and a class of nodes, not {type!r}")

    def __set_name__(self, owner: type, name: str) -> None:
        self.title = f"{owner.__name__}.{name}"

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        """Reached only until the instance has the node."""
        if instance is None:
            return self
        raise AttributeError(f"{self.title} is looked up when its node is ready, which it is not yet")

    def find(self, node: Any) -> Any:
        """As in GDScript, a wrong path is an error that gives None, and `_ready` still runs."""
        try:
            if (found := node.get_node_or_null(self.path)) is None:
                raise TypeError("there is no such node")
            return self.kind and self.kind.fit(found)
        except TypeError as error:
            message = f"{self.title} cannot be {str(self.path)!r} of {node.get_path()}: {error}."
            _output.complain(message, node.get_script().resource_path)
            return None


def describe_function(name: str, function: Callable[..., Any]) -> tuple[PropertyInfo, list[PropertyInfo]]:
    """A method's result, under the method's name, and its arguments."""
    signature = inspect.signature(function)
    positional = [each for each in signature.parameters.values() if each.kind <= each.POSITIONAL_OR_KEYWORD]
    result = (
        PropertyInfo(name, NIL) if signature.return_annotation is None else describe(name, signature.return_annotation)
    )
    return result, [describe(each.name, each.annotation) for each in positional[1:]]
