"""Asks which of a side's tied units goes first. It leaves the field in sight, as that is what decides."""

from functools import partial

from godot import PanelContainer, exposed
from scenes.battle.choices import TIE_RULES, Choices
from scenes.battle.hud.slot import Offer, Slot
from scenes.battle.pictures import portrait
from scenes.battle.seat import Seat
from scenes.battle.words import unit_tip
from scenes.ui.nodes import fill
from shrinehold.battle.actions import Choose, SetTies

ROOM = 520


@exposed
class TiePopup(PanelContainer):
    offers: tuple[Offer, ...] = ()

    def present(self, seat: Seat) -> None:
        view, state = seat.view, seat.view.state
        tied = [state.units[id] for id in state.tied] if seat.survey.acting else []
        self.offers = tuple(
            Offer(
                each.name,
                portrait(view.kit(each).kind.id, each.side, 44, each.name),
                partial(seat.do, Choose(each.id)),
                unit_tip(view, each),
                point=partial(seat.inspect, each.hex),
            )
            for each in tied
        )
        self.visible = bool(tied)
        for slot, place in fill(self.get_node("%Slots"), Slot, "battle/hud/slot", range(len(tied))):
            slot.present(self.offers[place], place + 1, min(84, ROOM // len(tied)))
        rules: Choices = self.get_node("%Rules")
        rules.offer(
            TIE_RULES, rule := state.clock.rules[state.seat], lambda new: seat.do(SetTies(new)) if new != rule else None
        )
