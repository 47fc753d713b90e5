"""A recruit's skills, second class, reaction and equipment. Any mode that has a purse can open it."""

from functools import partial

from godot import Label, TextureRect, exposed, signal
from scenes.battle.muster.wares import fill_shelves, stock_of
from scenes.battle.tips import numbers
from scenes.battle.words import calling, omen_fact
from scenes.content.shelf import shelf
from scenes.sound import speaker
from scenes.ui.amount import Amount
from scenes.ui.cutouts import emblem
from scenes.ui.dialog import Dialog
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from scenes.ui.ware import Stock
from shrinehold.battle.bands import outfitting
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.outfitting import Purse, Ware
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.skills import Item
from shrinehold.battle.definitions.units import Equipment
from shrinehold.core import Refused
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class UnitScreen(Dialog):
    changed = signal(recruit=object)  # The purse has been charged for it.
    dismissed = signal()

    def _ready(self) -> None:
        self.button("Done").pressed.connect(self.hide)
        self.button("Dismiss").pressed.connect(lambda: self.dismissed.emit())
        on_hover(self.get_node("%Numbers"), lambda: Tip(self._kit.name, numbers(self._kit)))

    def present(self, recruit: Recruit, purse: Purse, horoscope: Horoscope | None = None, side: int = 0) -> None:
        self.recruit, self._purse, self._horoscope, self._side = recruit, purse, horoscope, side
        self._refresh("")
        self.open(self._kit.name, focus=self.button("Done"))

    def _refresh(self, refusal: str) -> None:
        kit = self._kit = kit_of(shelf.content, self.recruit, self._horoscope)
        picture: TextureRect = self.get_node("%Picture")
        picture.texture = emblem(kit.kind.id, 150, self._side, self.recruit.name)
        for name, text in (("%Calling", calling(kit)), ("%Refusal", refusal)):
            label: Label = self.get_node(name)
            label.text = text
        list_facts(self.get_node("%Numbers"), [*numbers(kit), *map(omen_fact, kit.omens)])
        for amount, (resource, held) in fill(
            self.get_node("%Purse"), Amount, "ui/amount", list(self._purse.stores.items())
        ):
            amount.present(held, resource)
        fill_shelves(self, kit, self._stock)

    def _stock(self, ware: Ware) -> Stock:
        price = self._purse.price(outfitting.cost_of(ware))
        take, give_up = partial(self._change, ware, True), partial(self._change, ware, False)
        stock = stock_of(ware, self.recruit, price, self._purse.lacking(price), take, self._side, self._purse.stores)
        full = not isinstance(ware, Item) or len(self.recruit.items) >= rules_of(shelf.content).pockets
        return stock._replace(take=give_up if stock.in_use and full else take, give_up=give_up)

    def _change(self, ware: Ware, taking: bool) -> None:
        content = shelf.content
        try:
            if not (taking or self._purse.skirmish or isinstance(ware, Equipment | Item)):
                raise Refused(tr("What has been learned stays learned."))
            new = (outfitting.given if taking else outfitting.without)(content, self.recruit, ware)
            self._purse.pay(self._purse.bill(content, self.recruit, new))
        except Refused as refusal:
            speaker.play("ui_refuse")
            return self._refresh(str(refusal))
        speaker.play("unit_equip" if taking else "unit_disarm")
        self.recruit = new
        self.changed.emit(new)
        return self._refresh("")
