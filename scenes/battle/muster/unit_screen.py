"""One unit of a band: its name and record, its promotion, and its skills, second class, reaction and equipment."""

from functools import partial

from godot import TextureRect, exposed
from scenes.battle.muster.outfitter import Outfitter
from scenes.battle.muster.wares import fill_shelves, stock_of
from scenes.battle.popup import Popup
from scenes.battle.tips import numbers
from scenes.battle.veterans.promotion import PromotionDialog
from scenes.battle.veterans.veteran_sheet import VeteranSheet
from scenes.battle.words import calling, omen_fact
from scenes.content.shelf import shelf
from scenes.ui.amount import Amount
from scenes.ui.cutouts import emblem
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill, write
from scenes.ui.tooltip import Tip, on_hover
from scenes.ui.ware import Stock
from shrinehold.battle.bands import outfitting
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.outfitting import Ware
from shrinehold.battle.bands.veterans import promotions_for
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.skills import Item
from shrinehold.battle.definitions.units import Equipment
from shrinehold.battle.run.actions import Buy, Dismiss, MusterAction, Promote, Rename, Sell, Wear
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class UnitScreen(Popup):
    _unsure: MusterAction | None = None  # What cannot be taken back is done at the second click.

    def _ready(self) -> None:
        self.veteran: VeteranSheet = self.get_node("%Veteran")
        self.promotion: PromotionDialog = self.get_node("%Promotion")
        self.button("Done").pressed.connect(self.hide)
        self.button("Dismiss").pressed.connect(lambda: self._give_up(Dismiss(self._place)))
        self.veteran.renamed.connect(lambda name: self._do(Rename(self._place, name)))
        self.veteran.promotion_asked.connect(lambda: self.promotion.present(self.recruit, self._side))
        self.promotion.chosen.connect(lambda id: self._do(Promote(self._place, id)))
        on_hover(self.get_node("%Numbers"), lambda: Tip(self._kit.name, numbers(self._kit)))

    @property
    def recruit(self) -> Recruit:
        return self._outfitter.muster.recruits[self._place]

    def present(self, outfitter: Outfitter, place: int, horoscope: Horoscope | None = None, side: int = 0) -> None:
        self._outfitter, self._place, self._horoscope, self._side = outfitter, place, horoscope, side
        self._unsure = None
        self._refresh("")
        due = promotions_for(shelf.content, self.recruit)
        self.open(self._kit.name, focus=None if due else self.button("Done"))
        if due:
            self.promotion.present(self.recruit, side)

    def _refresh(self, refusal: str) -> None:
        muster, recruit = self._outfitter.muster, self.recruit
        kit = self._kit = kit_of(shelf.content, recruit, self._horoscope)
        picture: TextureRect = self.get_node("%Picture")
        picture.texture = emblem(kit.look, 190, self._side, recruit.name)
        for name, text in (("%Title", kit.name), ("%Calling", calling(kit)), ("%Refusal", refusal)):
            write(self, name, text)
        self.veteran.present(recruit)
        list_facts(self.get_node("%Numbers"), [*numbers(kit), *map(omen_fact, kit.omens)])
        for amount, (resource, held) in fill(
            self.get_node("%Purse"), Amount, "ui/amount", [*muster.purse.stores.items()]
        ):
            amount.present(held, resource)
        finds = [
            shelf.content.of(Equipment)[id] for id in muster.stash if outfitting.can_wear(muster.content, recruit, id)
        ]
        fill_shelves(self, kit, self._stock, finds)

    def _stock(self, ware: Ware) -> Stock:
        muster, recruit, place = self._outfitter.muster, self.recruit, self._place
        if ware.id in muster.stash and ware.id not in recruit.equipment:
            stock = stock_of(ware, recruit, {}, None, partial(self._do, Wear(place, ware.id)))
            return stock._replace(bar=tr("Found. Click to wear it."))
        purse, give_up = muster.purse, partial(self._give_up, Sell(place, ware.id))
        price, buy = purse.price(outfitting.cost_of(ware)), partial(self._do, Buy(place, ware.id))
        stock = stock_of(ware, recruit, price, purse.lacking(price), buy, self._side, purse.stores)
        full = not isinstance(ware, Item) or len(recruit.items) >= rules_of(shelf.content).pockets
        return stock._replace(take=give_up if stock.in_use and full else buy, give_up=give_up)

    def _give_up(self, action: Sell | Dismiss) -> None:
        rare = isinstance(action, Sell) and getattr(shelf.content.get(action.ware), "rare", False)
        if self._outfitter.muster.purse.refunds or rare or action == self._unsure:
            self._do(action)
        else:
            self._unsure = action
            self._refresh(tr("Nothing is paid back. Click again to do it."))

    def _do(self, action: MusterAction) -> None:
        self._unsure = None
        self._outfitter.do(action)
        if isinstance(action, Dismiss) and not self._outfitter.refusal:
            self.hide()
        else:
            self._refresh(self._outfitter.refusal)
