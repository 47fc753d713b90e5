"""A card that is shown large, to be clicked."""

from functools import partial

from godot import MOUSE_BUTTON_LEFT, Control, InputEvent, InputEventMouseButton, Vector2, exposed, signal
from scenes.duel import tips
from scenes.ui.card import DULL, Card
from scenes.ui.card_shapes import FULL
from scenes.ui.nodes import write
from scenes.ui.palette import WHITE
from scenes.ui.tooltip import on_hover
from shrinehold.content.library import Content
from shrinehold.duel.definitions.cards import DuelCard

NOTE_HEIGHT = 34


@exposed
class OfferCard(Control):
    pressed = signal()

    def present(self, card: DuelCard, content: Content, size: float = 1, price: int | None = None) -> None:
        self.card: Card = self.get_node("Card")
        tips.show_card(self.card, card, content, price=price)
        self.card.pivot_offset, self.card.scale = Vector2.ZERO, Vector2(size, size)
        self.custom_minimum_size = FULL * size
        self.card.gui_input.connect(self._click)
        self.card.mouse_entered.connect(partial(self.card.shine, True))
        self.card.mouse_exited.connect(partial(self.card.shine, False))
        on_hover(self.card, lambda: tips.card_tip(card, content))

    def note(self, words: str) -> None:
        """Under the card. It keeps the room even for no words, so that the cards of a row are level."""
        write(self, "Note", words)
        self.custom_minimum_size = FULL * self.card.scale + Vector2(0, NOTE_HEIGHT)

    def cross(self, crossed: bool) -> None:
        self.get_node("Card/Cross").set("visible", crossed)
        self.card.get_node("%Face").set("modulate", DULL if crossed else WHITE)

    def _click(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
            self.pressed.emit()
