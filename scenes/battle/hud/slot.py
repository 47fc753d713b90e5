"""A button of the action bar."""

from collections.abc import Callable
from typing import NamedTuple

from godot import Button, Control, Label, Texture2D, TextureRect, VBoxContainer, exposed
from scenes.ui.tooltip import Tip, on_hover


class Offer(NamedTuple):
    name: str
    picture: Texture2D
    press: Callable[[], None]
    tip: Tip
    chosen: bool = False
    dimmed: bool = False
    mark: str = ""
    point: Callable[[], None] | None = None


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
        for name, text in (("%Name", offer.name), ("%Count", offer.mark), ("%Key", str(number))):
            label: Label = self.get_node(name)
            label.text = text
        key: Control = self.get_node("%Key")
        key.visible = number <= 9
