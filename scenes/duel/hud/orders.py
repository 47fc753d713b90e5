"""The buttons for the selected entity, or else the hero: its ability, and turning on the spot."""

from collections.abc import Callable
from functools import partial

from godot import Button, Label, PanelContainer, exposed, signal
from scenes.duel.seat import Seat
from scenes.duel.words import name
from scenes.settings.keys import key_name
from scenes.ui.line import Fact
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel.actions import Activate, Turn
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.terms import Facing

TURNS: dict[str, Facing] = {"pan_up": "north", "pan_left": "west", "pan_down": "south", "pan_right": "east"}


@exposed
class Orders(PanelContainer):
    ordered = signal(action=object)
    previewed = signal(action=object)  # None when the mouse has left.

    def open(self, seat: Seat) -> None:
        self._seat = seat
        self.ability: Button = self.get_node("%Ability")
        self.turns: dict[Facing, Button] = {facing: self.get_node(f"%{facing.title()}") for facing in AHEAD}
        self._bind(self.ability, self.activation)
        on_hover(self.ability, self._about_ability)
        on_hover(self.get_node("%Does"), self._about_ability)
        for control in (self.get_node("%Turn"), *self.turns.values()):
            on_hover(control, _about_turning)
        for facing, button in self.turns.items():
            self._bind(button, partial(self.turning, facing))

    def activation(self) -> Activate | None:
        entity = self._seat.ordered
        return Activate(entity.id) if entity else None

    def turning(self, facing: Facing) -> Turn | None:
        entity = self._seat.ordered
        return Turn(entity.id, facing) if entity else None

    def refresh(self) -> None:
        seat = self._seat
        view, entity = seat.view, seat.ordered
        self.visible = entity is not None
        if entity is None:
            return
        title: Label = self.get_node("%Name")
        does: RulesText = self.get_node("%Does")
        title.text, ability = name(view, entity.card), view.ability(entity)
        self.ability.visible = does.visible = ability is not None
        if ability:
            self.ability.text = f"{tr(ability.name)[:16]} ({view.world.ability_cost(entity, ability)})"
            self.ability.disabled = not seat.active or bool(view.unavailable(Activate(entity.id)))
            self.ability.set_pressed_no_signal(isinstance(seat.held, Activate))
            does.fit(ability.doings(view.content), (13, 12))
        for facing, button in self.turns.items():
            button.disabled = not seat.active or bool(view.refusal(Turn(entity.id, facing)))

    def _bind(self, button: Button, action: Callable[[], Action | None]) -> None:
        button.pressed.connect(lambda: self.ordered.emit(action()))
        button.mouse_entered.connect(lambda: self.previewed.emit(None if button.disabled else action()))
        button.mouse_exited.connect(lambda: self.previewed.emit(None))

    def _about_ability(self) -> Tip | None:
        view, entity = self._seat.view, self._seat.ordered
        if not entity or not (ability := view.ability(entity)):
            return None
        hindrance = view.unavailable(Activate(entity.id))
        facts = (
            Fact(None, ability.doings(view.content)),
            Fact("warning", hindrance) if hindrance else Fact(None, tr("Once a turn.")),
        )
        return Tip(tr(ability.name), facts, tr("{n} energy", n=view.world.ability_cost(entity, ability)))


def _about_turning() -> Tip:
    rule = Fact(None, tr("Free, once a turn. It strikes back only at what it faces."))
    return Tip(tr("Turn on the spot"), (rule,), " ".join(map(key_name, TURNS)))
