"""Something to buy, or that has been bought."""

from collections.abc import Callable
from typing import NamedTuple

from godot import (
    MOUSE_BUTTON_RIGHT,
    Button,
    Control,
    InputEvent,
    InputEventMouseButton,
    Label,
    Texture2D,
    TextureRect,
    exposed,
)
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.bands.outfitting import Cost

LONG_NAME = 18  # Letters.


class Stock(NamedTuple):
    id: str
    name: str
    picture: Texture2D
    price: Cost
    tip: Tip
    take: Callable[[], None]
    give_up: Callable[[], None] | None = None
    state: str = ""  # Such as "Learned". It stands in place of the price.
    short: bool = False
    in_use: bool = False


@exposed
class WareButton(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self.stock.take())
        on_hover(self, lambda: self.stock.tip)

    def _gui_input(self, event: InputEvent) -> None:
        clicked = (
            isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MOUSE_BUTTON_RIGHT
        )
        if clicked and self.stock.give_up:
            self.stock.give_up()

    def present(self, stock: Stock) -> None:
        self.stock, self.button_pressed = stock, stock.in_use
        picture: TextureRect = self.get_node("%Picture")
        row: Control = self.get_node("%Row")
        picture.texture, row.modulate.a = stock.picture, 0.55 if stock.short and not stock.state else 1
        for name, text in (("%Name", stock.name), ("%State", stock.state)):
            label: Label = self.get_node(name)
            label.text, label.visible = text, bool(text)
        self.get_node("%Name").set("theme_override_font_sizes/font_size", 14 if len(stock.name) <= LONG_NAME else 12)
        price = [] if stock.state else list(stock.price.items())
        for amount, (resource, due) in fill(self.get_node("%Price"), Amount, "ui/price", price):
            amount.present(due, resource, short=stock.short)
