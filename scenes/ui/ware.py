"""Something to buy, or that has been bought."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from godot import (
    MOUSE_BUTTON_RIGHT,
    Button,
    Control,
    InputEvent,
    InputEventMouseButton,
    Texture2D,
    TextureRect,
    exposed,
)
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill, write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.bands.outfitting import Cost
from shrinehold.content.definition import Text

LONG_NAME = 18  # Letters.
LOWEST, MARGINS = 44, 8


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
    text: Text = ()  # What it does.
    lacking: Collection[str] = ()  # The resources of its price of which there is too little.
    bar: str = ""  # Why it cannot be had at any price.


@exposed
class WareButton(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self.stock.take())
        on_hover(self, lambda: self.stock.tip)
        self._rows: Control = self.get_node("%Rows")
        self._rows.minimum_size_changed.connect(self._fit)

    def _fit(self) -> None:
        self.custom_minimum_size.y = max(LOWEST, self._rows.get_combined_minimum_size().y + MARGINS)

    def _gui_input(self, event: InputEvent) -> None:
        clicked = (
            isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MOUSE_BUTTON_RIGHT
        )
        if clicked and self.stock.give_up:
            self.stock.give_up()

    def present(self, stock: Stock) -> None:
        self.stock, self.button_pressed = stock, stock.in_use
        picture: TextureRect = self.get_node("%Picture")
        text: RulesText = self.get_node("%Text")
        picture.texture, text.visible = stock.picture, bool(stock.text)
        text.write(stock.text)
        for name in ("%Picture", "%Name", "%Text"):
            part: Control = self.get_node(name)
            part.modulate.a = 0.72 if stock.short and not stock.state else 1
        for name, words in (("%Name", stock.name), ("%State", stock.state), ("%Bar", stock.bar)):
            write(self, name, words)
        self.get_node("%Name").set("theme_override_font_sizes/font_size", 14 if len(stock.name) <= LONG_NAME else 12)
        price = [] if stock.state else list(stock.price.items())
        for amount, (resource, due) in fill(self.get_node("%Price"), Amount, "ui/price", price):
            amount.present(due, resource, short=resource in stock.lacking)
