"""The lobby's band: who is in it, and who could be hired or recruited."""

from collections.abc import Callable
from functools import partial

from godot import Control, VBoxContainer, exposed
from scenes.battle.muster.recruit_card import RecruitCard
from scenes.battle.tips import definition_tip
from scenes.ui.cutouts import portrait
from scenes.ui.nodes import fill
from scenes.ui.ware import Stock, WareButton
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.muster import QUARTERS, Muster
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.language import tr

CARD = "battle/muster/recruit_card"
CARDS_IN_A_ROW, CARD_HEIGHT = 6, 204

Attempt = Callable[[Callable[[], object], str], None]
"""Makes a change that may be refused, with its sound."""


@exposed
class Roster(VBoxContainer):
    def present(
        self, muster: Muster, horoscope: Horoscope | None, side: int, open: Callable[[int], None], attempt: Attempt
    ) -> None:
        content, recruits = muster.content, muster.recruits
        # Mercenaries take the place of a row that stands empty.
        rooms = CARDS_IN_A_ROW if muster.mercenaries and len(recruits) <= CARDS_IN_A_ROW else QUARTERS
        for room, place in fill(self.get_node("%Rooms"), Control, "battle/muster/room", range(rooms)):
            room.get_child(0).set("visible", place >= len(recruits))
        for card, place in fill(self.get_node("%Recruits"), RecruitCard, CARD, range(len(recruits))):
            kit, price = kit_of(content, recruits[place], horoscope), worth(content, recruits[place])
            card.present(kit, side, price, partial(open, place), height=CARD_HEIGHT)
        self.get_node("%Mercenaries").set("visible", bool(muster.mercenaries))
        for card, offer in fill(self.get_node("%Offers"), RecruitCard, CARD, muster.mercenaries):
            hire, short = partial(attempt, partial(muster.hire, offer), "unit_recruit"), offer.price > muster.money
            card.present(kit_of(content, offer.recruit, horoscope), side, offer.price, hire, short=short)
        classes = list(content.of(UnitClass).values())
        for button, kind in fill(self.get_node("%Classes"), WareButton, "ui/ware", classes):
            cost, take = muster.purse.price(kind.cost), partial(attempt, partial(muster.recruit, kind), "unit_recruit")
            picture, short = portrait(kind.id, side, 32), muster.cannot_take(cost["money"]) is not None
            stock = Stock(kind.id, tr(kind.name), picture, cost, definition_tip(kind), take, short=short)
            button.present(stock._replace(lacking=cost if muster.purse.lacking(cost) else ()))
