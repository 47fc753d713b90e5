"""A button of the action bar."""

from collections.abc import Callable
from typing import NamedTuple

from godot import Button, Control, Texture2D, TextureRect, VBoxContainer, Vector2, exposed
from scenes.ui.key_cap import KeyCap
from scenes.ui.nodes import write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.definition import Text

NARROWEST = 34
NAMED = 60  # A narrower one has no room for its name.
TOLD = 96  # Nor one narrower than this for what it does.
BUTTON, CARD_HEIGHT = Vector2(58, 54), 94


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
    text: Text = ()  # What it does.


@exposed
class Slot(VBoxContainer):
    def _ready(self) -> None:
        self.button: Button = self.get_node("%Button")
        self.button.pressed.connect(self._press)
        self.button.mouse_entered.connect(lambda: self.offer.point() if self.offer.point else None)
        on_hover(self.button, lambda: self.offer.tip)

    def present(self, offer: Offer, number: int, width: float) -> None:
        self.offer, told = offer, bool(offer.text) and width >= TOLD
        card: Control = self.get_node("%Card")
        picture: TextureRect = self.get_node("%Picture")
        card.visible, picture.visible = told, not told
        card.modulate.a, picture.modulate.a = (0.45, 0.3) if offer.dimmed else (1, 1)
        picture.texture = offer.picture
        self.button.theme_type_variation = "ChoiceButton" if told else "GoldButton" if offer.chosen else ""
        self.button.toggle_mode = told
        self.button.set_pressed_no_signal(told and offer.chosen)
        self.custom_minimum_size.x = width
        self.button.custom_minimum_size = Vector2(width, CARD_HEIGHT) if told else BUTTON.min(Vector2(width, BUTTON.y))
        write(self, "%Name", offer.name if width >= NAMED and not told else "")
        key: KeyCap = self.get_node("%Key")
        write(self, "%Count", "" if told else offer.mark)
        write(self, "%Rest", offer.mark if told else "")
        key.stand_for(f"choose_{number}")
        if told:
            self._tell(offer, width)

    def _press(self) -> None:
        self.button.set_pressed_no_signal(self.button.toggle_mode and self.offer.chosen)  # It may be refused.
        self.offer.press()

    def _tell(self, offer: Offer, width: float) -> None:
        emblem: TextureRect = self.get_node("%Emblem")
        text: RulesText = self.get_node("%Text")
        emblem.texture, text.scale.x, text.size.x = offer.picture, 1, width - 10
        write(self, "%Title", offer.name)
        text.fit(offer.text, (12,))
