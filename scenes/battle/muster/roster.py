"""A band: who is in it, and who could be hired or recruited."""

from functools import partial

from godot import Button, Control, GridContainer, Label, PanelContainer, Vector2, exposed, signal
from scenes.battle.muster.outfitter import Outfitter
from scenes.battle.muster.recruit_card import RecruitCard
from scenes.battle.tips import definition_tip, named_fact
from scenes.ui.amount import Amount
from scenes.ui.cutouts import portrait
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill, write
from scenes.ui.tooltip import on_hover, plain_tip
from scenes.ui.ware import Stock, WareButton
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.muster import Muster
from shrinehold.battle.bands.veterans import promotions_for
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.run.actions import Dismiss, Enlist, Hire, Suggest
from shrinehold.content.wording import phrase
from shrinehold.core.language import tr

CARD = "battle/muster/recruit_card"
OFFER = Vector2(124, 138)
# How many stand in a row, and the size of each.
LARGE, SMALL = (6, Vector2(140, 204)), (8, Vector2(103, 154))


@exposed
class Roster(PanelContainer):
    opened = signal(place=int)

    def open(self, outfitter: Outfitter, title: str, *, small: bool = False) -> None:
        self._outfitter, self._layout = outfitter, SMALL if small else LARGE
        write(self, "%Title", title)
        self.button("Suggest").pressed.connect(lambda: outfitter.do(Suggest()))
        self.button("Clear").pressed.connect(lambda: outfitter.do(*(Dismiss(0) for _ in outfitter.muster.recruits)))
        on_hover(self.get_node("%Money"), lambda: plain_tip(tr("Money"), self._about_money()))
        quarters = tr("Each unit takes one. Taming a monster needs one that is free.")
        on_hover(self.get_node("%Quarters"), partial(plain_tip, tr("Quarters"), quarters))

    def present(self, horoscope: Horoscope | None, side: int = 0) -> None:
        muster = self._outfitter.muster
        self._show_band(muster, horoscope, side)
        self._show_market(muster, horoscope, side)
        self.button("Suggest").visible = self.button("Clear").visible = muster.purse.refunds
        money: Amount = self.get_node("%Money")
        money.present(muster.money, "money")
        write(self, "%Quarters", tr("Quarters {used} of {all}", used=len(muster.recruits), all=muster.quarters))
        self.refuse(self._outfitter.refusal)

    def refuse(self, why: str) -> None:
        label: Label = self.get_node("%Refusal")
        label.text = why

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def _show_band(self, muster: Muster, horoscope: Horoscope | None, side: int) -> None:
        content, recruits, (columns, size) = muster.content, muster.recruits, self._layout
        rooms: GridContainer = self.get_node("%Rooms")
        cards: GridContainer = self.get_node("%Recruits")
        rooms.columns = cards.columns = columns
        for room, place in fill(rooms, Control, "battle/muster/room", range(muster.quarters)):
            room.custom_minimum_size = size
            room.get_child(0).set("visible", place >= len(recruits))
        for card, (place, recruit) in fill(cards, RecruitCard, CARD, list(enumerate(recruits))):
            card.present(kit_of(content, recruit, horoscope), side, size, partial(self.opened.emit, place))
            card.show_price(muster.refund(recruit) or None)
        due = ", ".join(each.name for each in recruits if promotions_for(content, each))
        usual = tr("Click a unit to choose its skills, second class, reaction and equipment, or to rename it.")
        write(self, "%Hint", tr("Click to promote: {units}.", units=due) if due else usual)
        self.get_node("%Hint").set("theme_type_variation", "GoldLabel" if due else "Muted")

    def _show_market(self, muster: Muster, horoscope: Horoscope | None, side: int) -> None:
        content, do = muster.content, self._outfitter.do
        self.get_node("%Mercenaries").set("visible", bool(muster.mercenaries))
        for card, (place, offer) in fill(self.get_node("%Offers"), RecruitCard, CARD, [*enumerate(muster.mercenaries)]):
            card.present(kit_of(content, offer.recruit, horoscope), side, OFFER, partial(do, Hire(place)))
            card.show_price(offer.price, short=offer.price > muster.money)
        for button, kind in fill(self.get_node("%Classes"), WareButton, "ui/ware", [*content.of(UnitClass).values()]):
            cost, picture = muster.purse.price(kind.cost), portrait(kind.id, side, 32)
            stock = Stock(kind.id, tr(kind.name), picture, cost, definition_tip(kind), partial(do, Enlist(kind.id)))
            lacking = cost if muster.purse.lacking(cost) else ()
            button.custom_minimum_size.x = 150
            button.present(stock._replace(short=muster.cannot_take(cost["money"]) is not None, lacking=lacking))
        finds = [named_fact(content[id]) for id in muster.stash if id in content]
        list_facts(self.get_node("%Stash"), [f._replace(text=phrase("Not worn: {find}", find=f.text)) for f in finds])

    def _about_money(self) -> str:
        if self._outfitter.muster.purse.refunds:
            return tr("What is left of the budget. Whatever you give up is paid back.")
        return tr("Battles and rewards bring more. Nothing that you give up is paid back.")
