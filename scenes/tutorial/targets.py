"""Where on a mode's screen a step's points are."""

from typing import Protocol, runtime_checkable

from godot import Control, Node, Rect2, Vector2
from scenes.ui.dialog import Dialog
from shrinehold.scenario.steps import Point


@runtime_checkable
class Teachable(Protocol):
    """What a mode's screen adds so that a tutorial can point at its board and cards. Controls need nothing.

    It may also have `perches`, in place of the coach's own, and `sights`: boxes that the coach had better not hide.
    """

    def locate(self, point: Point) -> Rect2 | None:
        """In the layout's units, or None while it is not shown. A click in its middle must hit it."""

    def at_rest(self) -> bool:
        """Whether all that has happened has been shown. The next step waits for that."""


def box_of(screen: Node, point: Point, *, to_click: bool = False) -> Rect2 | None:
    if point.control is None:
        return screen.locate(point) if isinstance(screen, Teachable) else None
    name = point.control.rpartition("/")[2]
    for control in screen.find_children(name, "Control", True, False):
        named = str(control.get_path()).endswith(f"/{point.control}")
        if named and isinstance(control, Control) and control.is_visible_in_tree():
            return None if to_click and _under_a_dialog(screen, control) else control.get_global_rect()
    return None


def _under_a_dialog(screen: Node, control: Control) -> bool:
    dialogs = [each for each in screen.find_children("*", "ColorRect", True, False) if isinstance(each, Dialog)]
    return any(each.is_visible_in_tree() and each.is_greater_than(control) for each in dialogs)


def words_on(screen: Node, apart_from: Node) -> list[Rect2]:
    """Where its labels and buttons are, which an arrow had better not hide."""
    found = (
        each for kind in ("Label", "RichTextLabel", "Button") for each in screen.find_children("*", kind, True, False)
    )
    return [
        each.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, each.size)
        for each in found
        if isinstance(each, Control) and each.is_visible_in_tree() and not apart_from.is_ancestor_of(each)
    ]


def is_at_rest(screen: Node) -> bool:
    return not isinstance(screen, Teachable) or screen.at_rest()
