"""What the acting unit can spend an interaction on; or, during deployment, the band."""

from functools import partial

from godot import Label, PanelContainer, exposed
from scenes.battle.hud.slot import Offer, Slot
from scenes.battle.pictures import emblem, portrait
from scenes.battle.pointing import TAME
from scenes.battle.seat import Seat
from scenes.battle.words import ability_tip, unit_tip
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip
from shrinehold.battle.field import NOWHERE
from shrinehold.battle.state import Unit
from shrinehold.content.wording import count

ROOM, WIDEST, NARROWEST = 650, 96, 34
TAMING = "Try to win over a wild monster next to you that is below a third of its health. It needs free quarters."


@exposed
class ActionBar(PanelContainer):
    offers: tuple[Offer, ...] = ()
    _for: object = None

    def present(self, seat: Seat) -> None:
        if self._for == (now := (seat.survey, seat.chosen, seat.held)):
            return
        self._for, view, acting = now, seat.view, seat.survey.acting
        if acting and view.state.phase == "deploy":
            band = [each for each in view.state.units if each.side == view.state.seat]
            self.offers = tuple(_recruit(seat, each) for each in band)
            fighting = sum(each.hex != NOWHERE for each in band)
            words = f"{fighting} of {len(band)} will fight"
        elif view.active and (acting or seat.match.automatic):
            self.offers = _abilities(seat, view.active)
            words = f"{count(view.moves_left, 'move')} and {count(view.state.interactions, 'interaction')} left"
        else:
            self.offers, words = (), ""
        self.visible = bool(self.offers)
        label: Label = self.get_node("%Left")
        label.text = words
        width = max(NARROWEST, min(WIDEST, ROOM // max(1, len(self.offers)) - 2))
        for slot, (place, offer) in fill(
            self.get_node("%Slots"), Slot, "battle/hud/slot", list(enumerate(self.offers))
        ):
            slot.present(offer, place + 1, width)


def _recruit(seat: Seat, unit: Unit) -> Offer:
    picture, benched = portrait(seat.view.kit(unit).kind.id, unit.side, 44, unit.name), unit.hex == NOWHERE
    tip = unit_tip(seat.view, unit)
    return Offer(unit.name, picture, partial(seat.hold, unit.id), tip, seat.held == unit.id, benched, "Out" * benched)


def _abilities(seat: Seat, unit: Unit) -> tuple[Offer, ...]:
    view, offers = seat.view, []
    for id, ability in view.kit(unit).abilities.items():
        if ability.item and id not in unit.items:
            continue
        refusal, rest = view.unavailable(ability), unit.rest_left(id)
        mark = f"×{unit.items.count(ability.source.id)}" if ability.item else str(rest or "")
        tip, chosen = ability_tip(ability, refusal), seat.chosen == id and not refusal
        offers.append(
            Offer(ability.source.name, emblem(id, 38), partial(seat.choose, id), tip, chosen, bool(refusal), mark)
        )
    if any(each.side != unit.side and view.is_wild(each) for each in view.standing()):
        tip, dimmed = Tip("Tame", (Fact(None, TAMING),)), not seat.survey.aims(TAME)
        offers.append(Offer("Tame", icon("tame", 38), partial(seat.choose, TAME), tip, seat.chosen == TAME, dimmed))
    return tuple(offers)
