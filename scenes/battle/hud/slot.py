"""A button of the action bar."""

from collections.abc import Callable
from typing import NamedTuple

from godot import Button, Label, Texture2D, TextureRect, VBoxContainer, exposed
from scenes.ui.key_cap import KeyCap
from scenes.ui.tooltip import Tip, on_hover

NARROWEST = 34
NAMED = 60  # A narrower one has no room for its name.


class Offer(NamedTuple):
    name: str
    picture: Texture2D
    press: Callable[[], None]
    tip: Tip
    chosen: bool = False
    dimmed: bool = False
    mark: str = ""
    point: Callable[[], None] | None = None
    id: str | None = None


@exposed
class Slot(VBoxContainer):
    def _ready(self) -> None:
        self.button: Button = self.get_node("%Button")
        self.button.pressed.connect(lambda: self.offer.press())
        self.button.mouse_entered.connect(lambda: self.offer.point() if self.offer.point else None)
        on_hover(self.button, lambda: self.offer.tip)

    def present(self, offer: Offer, number: int, width: float) -> None:
        self.offer = offer
        picture: TextureRect = self.get_node("%Picture")
        picture.texture, picture.modulate.a = offer.picture, 0.3 if offer.dimmed else 1
        self.button.theme_type_variation = "GoldButton" if offer.chosen else ""
        self.custom_minimum_size.x, self.button.custom_minimum_size.x = width, min(width, 58)
        name: Label = self.get_node("%Name")
        count: Label = self.get_node("%Count")
        key: KeyCap = self.get_node("%Key")
        name.text, count.text = offer.name if width >= NAMED else "", offer.mark
        key.stand_for(f"choose_{number}")
