"""Asks which of a side's tied units goes first. It leaves the field in sight, as that is what decides."""

from functools import partial

from godot import PanelContainer, exposed
from scenes.battle.hud.slot import NARROWEST, Offer, Slot
from scenes.battle.seat import Seat
from scenes.battle.tips import unit_tip
from scenes.settings.current import settings
from scenes.settings.settings_screen import TIE_RULES
from scenes.ui.choices import Choices
from scenes.ui.cutouts import portrait
from scenes.ui.nodes import fill
from shrinehold.battle.actions import Choose, SetTies
from shrinehold.core.bands import TieRule
from shrinehold.core.language import tr

ROOM = 300


@exposed
class TiePopup(PanelContainer):
    offers: tuple[Offer, ...] = ()

    def present(self, seat: Seat) -> None:
        view, state = seat.view, seat.view.state
        tied = [state.units[id] for id in state.tied] if seat.survey.acting else []
        self.offers = tuple(
            Offer(
                view.kit(each).name,
                portrait(view.kit(each).look, each.side, 44, each.name),
                partial(seat.do, Choose(each.id)),
                unit_tip(view, each),
                point=partial(seat.inspect, each.hex),
            )
            for each in tied
        )
        self.visible = bool(tied)
        for slot, place in fill(self.get_node("%Slots"), Slot, "battle/hud/slot", range(len(tied))):
            slot.present(self.offers[place], place + 1, max(NARROWEST, min(84, ROOM // len(tied))))
        rules: Choices = self.get_node("%Rules")
        options = {rule: tr(words) for rule, words in TIE_RULES.items()}
        rules.offer(options, state.clock.rules[state.seat], partial(_choose_rule, seat))


def _choose_rule(seat: Seat, rule: TieRule) -> None:
    state = seat.view.state
    if rule != state.clock.rules[state.seat]:
        seat.do(SetTies(rule))
        settings.change(ties=rule)
