"""What the acting unit can spend an interaction on; or, during deployment, the band."""

from functools import partial

from godot import Control, GridContainer, PanelContainer, Rect2, exposed
from scenes.battle.hud.hints import hint
from scenes.battle.hud.slot import NAMED, NARROWEST, TOLD, Offer, Slot
from scenes.battle.pointing import TAME
from scenes.battle.seat import Seat
from scenes.battle.tips import ability_tip, unit_tip
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.nodes import fill, write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Unit
from shrinehold.content.wording import phrase
from shrinehold.core.language import later, tr, trn

WIDEST, WIDEST_TOLD, FRAME = 84, 168, 28
TAMING = later("Try to win over a wild monster beside you that is below {share} of its health. It needs free quarters.")
LEFT = later("A hex costs 1 move, or more if it is rough. An [interaction] can come before, between or after moves.")


@exposed
class ActionBar(PanelContainer):
    offers: tuple[Offer, ...] = ()
    _for: object = None
    _in_turn = False

    def _ready(self) -> None:
        self._room: Control = self.get_parent().get_parent()
        self._room.resized.connect(self._fit)
        on_hover(self.get_node("%Left"), lambda: plain_tip(tr("This turn"), phrase(LEFT)) if self._in_turn else None)

    def box_of(self, id: str) -> Rect2 | None:
        slots = [each for each in self.get_node("%Slots").get_children() if isinstance(each, Slot) and self.visible]
        return next((slot.button.get_global_rect() for slot in slots if slot.offer.id == id), None)

    def present(self, seat: Seat) -> None:
        if self._for == (now := (seat.survey, seat.chosen, seat.held)):
            return
        self._for, view, acting = now, seat.view, seat.survey.acting
        if acting and view.state.phase == "deploy":
            band = [each for each in view.state.units if each.side == view.state.seat]
            band = [each for each in band if not view.terms.is_fixed(each.id)]
            self.offers = tuple(_recruit(seat, each) for each in band)
            fighting = sum(each.hex != NOWHERE for each in band)
            words = tr("{fighting} of {band} will fight", fighting=fighting, band=len(band))
        elif view.active and (acting or seat.match.automatic):
            self.offers = _abilities(seat, view.active)
            moves = trn("{n} move", "{n} moves", view.moves_left)
            interactions = trn("{n} interaction", "{n} interactions", view.state.interactions)
            words = tr("{moves} and {interactions} left", moves=moves, interactions=interactions)
        else:
            self.offers, words = (), ""
        self.visible, self._in_turn = bool(self.offers), view.active is not None
        write(self, "%Left", words)
        write(self, "%Hint", hint(seat))
        self._fit()

    def _fit(self) -> None:
        """Skills get what room the others can spare, to say what they do. Too many for one row take several."""
        room, count = self._room.size.x - FRAME, max(1, len(self.offers))
        slots: GridContainer = self.get_node("%Slots")
        slots.columns = max(1, min(count, int(room // (NARROWEST + 2))))
        plain = told = max(NARROWEST, min(WIDEST, room // slots.columns - 2))
        skills = sum(bool(each.text) for each in self.offers)
        for rest in (NAMED, NARROWEST) if skills else ():
            if (share := (room - (count - skills) * (rest + 2)) // skills - 2) >= TOLD:
                plain, told = rest, min(WIDEST_TOLD, share)
                break
        for slot, place in fill(slots, Slot, "battle/hud/slot", range(len(self.offers))):
            slot.present(offer := self.offers[place], place + 1, told if offer.text else plain)


def _recruit(seat: Seat, unit: Unit) -> Offer:
    picture, benched = portrait(seat.view.kit(unit).look, unit.side, 44, unit.name), unit.hex == NOWHERE
    tip = unit_tip(seat.view, unit)
    name, mark = seat.view.kit(unit).name, tr("Out") if benched else ""
    return Offer(name, picture, partial(seat.hold, unit.id), tip, seat.held == unit.id, benched, mark)


def _abilities(seat: Seat, unit: Unit) -> tuple[Offer, ...]:
    view, offers = seat.view, []
    for id, ability in view.kit(unit).abilities.items():
        if ability.item and id not in unit.items:
            continue
        refusal, rest = view.unavailable(ability), unit.rest_left(id)
        mark = f"×{unit.items.count(ability.source.id)}" if ability.item else str(rest or "")
        tip, chosen = ability_tip(ability, refusal), seat.chosen == id and not refusal
        name, choose = tr(ability.source.name), partial(seat.choose, id)
        text = view.as_wielded(unit, ability).text(view.terms.book.content) if id and not ability.item else ()
        offers.append(Offer(name, emblem(id, 38), choose, tip, chosen, bool(refusal), mark, id=id, text=text))
    if any(each.side != unit.side and view.is_wild(each) for each in view.standing()):
        tip, dimmed = plain_tip(tr("Tame"), tr(TAMING, share=view.taming_share)), not seat.survey.aims(TAME)
        choose = partial(seat.choose, TAME)
        offers.append(Offer(tr("Tame"), icon("tame", 38), choose, tip, seat.chosen == TAME, dimmed, id=TAME))
    return tuple(offers)
