"""Making scenes, and keeping a container filled with them."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from godot import Control, Label, Node, PackedScene, load

N = TypeVar("N", bound=Node)
T = TypeVar("T")

_scenes: dict[str, PackedScene] = {}


def make(kind: type[N], name: str) -> N:
    """A new instance of `scenes/<name>.tscn`, whose root is a `kind`."""
    if name not in _scenes:
        _scenes[name] = load(f"res://scenes/{name}.tscn")
    node: Any = _scenes[name].instantiate()
    if not isinstance(node, kind):
        raise TypeError(f"the root of {name}.tscn is not a {kind.__name__}")
    return node


def fill(parent: Node, kind: type[N], name: str, items: Sequence[T]) -> Iterator[tuple[N, T]]:
    """Gives `parent` one child of that scene for each item, and pairs them. Children that it has are used again."""
    while parent.get_child_count() < len(items):
        parent.add_child(make(kind, name))
    children: list[Any] = list(parent.get_children())
    for spare in children[len(items) :]:
        parent.remove_child(spare)
        spare.queue_free()
    return zip(children, items, strict=False)


def empty(parent: Node) -> None:
    for child in parent.get_children():
        parent.remove_child(child)
        child.queue_free()


def dismiss(scene: Node) -> None:
    """Frees it. The mouse leaves it first: told so only as it is freed, a scene no longer finds its own `%` nodes."""
    node: Node | None = scene.get_viewport().gui_get_hovered_control()
    while node and (node == scene or scene.is_ancestor_of(node)):
        if isinstance(node, Control):
            node.hide()
        node = node.get_parent()
    scene.queue_free()


def write(scene: Node, path: str, text: str) -> None:
    """A label with nothing to say takes no room."""
    label: Label = scene.get_node(path)
    label.text, label.visible = text, bool(text)
