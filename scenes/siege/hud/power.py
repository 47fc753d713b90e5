"""A button for the commander's or a temple's ability, or for a spell that is not in the fan."""

from godot import Button, Control, Label, TextureRect, Vector2, exposed
from scenes.content.shelf import shelf
from scenes.siege.seat import Seat
from scenes.siege.tips import card_tip, command_tip, placed_facts
from scenes.ui.cutouts import portrait
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.siege import actions
from shrinehold.siege.actions import Command, UseAbility

SIZE, COMMANDER = 49, 64  # The commander and three more fill one row.


@exposed
class Power(Button):
    def _ready(self) -> None:
        self._shade: Control = self.get_node("%Shade")
        self.pressed.connect(self.use)
        on_hover(self, self._tip)

    def present(self, seat: Seat, move: actions.Power, copies: int, key: str) -> None:
        commander = seat.view.commander if isinstance(move, Command) else None
        self._seat, self.move, self.id = seat, move, (commander or seat.card_of(move)).id
        art: TextureRect = self.get_node("%Art")
        art.texture = portrait(self.id, 0, COMMANDER) if commander else shelf.resource(self.id).window
        self.custom_minimum_size = Vector2.ONE * (COMMANDER if commander else SIZE)
        for name, text in (("%Count", f"×{copies}" if copies > 1 else ""), ("%Key", key)):
            label: Label = self.get_node(name)
            label.text, label.visible = text, bool(text)
        self.refresh()

    def refresh(self) -> None:
        """Its shade draws back as the cooldown runs out."""
        view, move = self._seat.view, self.move
        temple = view.placed_by_id(move.temple) if isinstance(move, UseAbility) else None
        timed = view.command if isinstance(move, Command) else temple
        waiting = timed.ready_in / timed.cooldown if timed and timed.ready_in else 1
        resting = isinstance(move, Command) and not (timed and timed.ready_in)
        self._shade.visible, self._shade.modulate.a = view.unavailable(move) is not None, 0.35 if resting else 1
        self._shade.scale.y = min(1, waiting)
        self.set_pressed_no_signal(self._seat.aim == move)

    def use(self) -> None:
        self._seat.take_up(self.move)
        self.set_pressed_no_signal(self._seat.aim == self.move)

    def _tip(self) -> Tip:
        view, move = self._seat.view, self.move
        if isinstance(move, Command) and view.commander:
            return command_tip(view, view.commander)
        temple = view.placed_by_id(move.temple) if isinstance(move, UseAbility) else None
        price = [fact for fact in placed_facts(view, temple) if fact.icon == "cooldown"] if temple else []
        return card_tip(view, self._seat.card_of(move), view.unavailable(move), *price)
