"""A small picture that explains itself: a unit's portrait, a building or a card. It may be a button too."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from godot import Button, Control, Node, Texture2D, TextureRect, Vector2, exposed
from scenes.ui.health_bar import HealthBar
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover


class Likeness(NamedTuple):
    picture: Texture2D
    tip: Callable[[], Tip]
    press: Callable[[], object] | None = None
    health: tuple[int, int] | None = None  # What it has, and the most.
    badge: str | None = None  # An icon.
    mirrored: bool = False


@exposed
class Face(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self.likeness.press and self.likeness.press())
        on_hover(self, lambda: self.likeness.tip())

    def present(self, likeness: Likeness, size: float) -> None:
        self.likeness, self.custom_minimum_size = likeness, Vector2(size, size + 6 * bool(likeness.health))
        picture: TextureRect = self.get_node("%Picture")
        badge: TextureRect = self.get_node("%Badge")
        bar: HealthBar = self.get_node("%Health")
        picture.texture, picture.flip_h = likeness.picture, likeness.mirrored
        badge.texture = icon(likeness.badge) if likeness.badge else None
        bar.visible, self.disabled = likeness.health is not None, likeness.press is None
        self.focus_mode = Control.FOCUS_NONE
        self.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND if likeness.press else Control.CURSOR_ARROW
        if likeness.health:
            bar.present(0, likeness.health[0], likeness.health[1], likeness.health[0])


def show_faces(row: Node, likenesses: Sequence[Likeness], size: float, room: float = 1e4) -> None:
    """They shrink until they fit the room."""
    for face, likeness in fill(row, Face, "kingdom/parts/face", likenesses):
        face.present(likeness, min(size, room // len(likenesses) - 2))
