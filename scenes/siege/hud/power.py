"""A button for a temple's ability, or for a spell that is not in the fan."""

from godot import Button, Control, Label, TextureRect, exposed
from scenes.content.shelf import shelf
from scenes.siege.seat import Move, Seat
from scenes.siege.tips import card_tip, placed_facts
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.siege.actions import UseAbility


@exposed
class Power(Button):
    def _ready(self) -> None:
        self._shade: Control = self.get_node("%Shade")
        self.pressed.connect(self.use)
        on_hover(self, self._tip)

    def present(self, seat: Seat, move: Move, copies: int, key: str) -> None:
        self._seat, self.move, self.card = seat, move, seat.card_of(move)
        art: TextureRect = self.get_node("%Art")
        art.texture = shelf.resource(self.card.id).window
        for name, text in (("%Count", f"×{copies}" if copies > 1 else ""), ("%Key", key)):
            label: Label = self.get_node(name)
            label.text, label.visible = text, bool(text)
        self.refresh()

    def refresh(self) -> None:
        """Its shade draws back as the cooldown runs out."""
        view, move = self._seat.view, self.move
        temple = view.placed_by_id(move.temple) if isinstance(move, UseAbility) else None
        waiting = temple.ready_in / temple.cooldown if temple and temple.ready_in else 1
        self._shade.visible = view.unavailable(move) is not None
        self._shade.scale.y = min(1, waiting)
        self.set_pressed_no_signal(self._seat.aim == move)

    def use(self) -> None:
        self._seat.take_up(self.move)
        self.set_pressed_no_signal(self._seat.aim == self.move)

    def _tip(self) -> Tip:
        view, move = self._seat.view, self.move
        temple = view.placed_by_id(move.temple) if isinstance(move, UseAbility) else None
        price = [fact for fact in placed_facts(view, temple) if fact.icon == "cooldown"] if temple else []
        return card_tip(view, self.card, view.unavailable(move), *price)
