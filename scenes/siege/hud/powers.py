"""The commander's and the temples' abilities, and held spells while the fan shows other cards."""

from collections import Counter
from collections.abc import Sequence

from godot import HFlowContainer, exposed
from scenes.settings.keys import key_name
from scenes.siege.hud.power import Power
from scenes.siege.seat import Aim, Seat
from scenes.ui.nodes import fill
from shrinehold.siege import actions
from shrinehold.siege.actions import Cast, Command, UseAbility

KEYED = 4


@exposed
class Powers(HFlowContainer):
    buttons: Sequence[Power] = ()

    def present(self, seat: Seat, in_fan: Sequence[Aim]) -> None:
        moves: list[actions.Power] = [Command()] if seat.view.commander else []
        moves += [UseAbility(temple.id) for temple in seat.view.placed("temple")]
        moves += [Cast(card.id) for card in seat.view.hand if card.type == "spell" and Cast(card.id) not in in_fan]
        pairs = list(fill(self, Power, "siege/hud/power", list(Counter(moves).items())))
        for index, (button, (move, copies)) in enumerate(pairs):
            button.present(seat, move, copies, key_name(f"power_{index + 1}") if index < KEYED else "")
        self.buttons = [button for button, _ in pairs]

    def refresh(self) -> None:
        for button in self.buttons:
            button.refresh()
