"""The army, unit by unit: its experience and record, its skills and equipment, and its wounds."""

from functools import partial

from godot import TextureRect, exposed
from scenes.battle.muster.wares import fill_shelves, stock_of
from scenes.battle.veterans.promotion import PromotionDialog
from scenes.battle.veterans.veteran_sheet import VeteranSheet
from scenes.battle.words import calling
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import called, definition_tip, name_of, spell_out, standing, unit_portrait
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover
from scenes.ui.ware import Stock
from shrinehold.battle.bands.kit import Kit, kit_of
from shrinehold.battle.bands.outfitting import Ware
from shrinehold.battle.definitions.units import Equipment
from shrinehold.content.resources import RESOURCES
from shrinehold.content.wording import phrase
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Deploy, Dismiss, Outfit, Promote, Rename, Tend
from shrinehold.kingdom.views.sights import UnitSight


@exposed
class Roster(Sheet):
    unit = -1
    _sure = False  # One more click dismisses it.

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Tend").pressed.connect(lambda: seat.do(Tend(self.unit)))
        self.button("Recall").pressed.connect(lambda: seat.do(Deploy(self.unit)))
        self.button("Advise").pressed.connect(lambda: seat.do(Outfit(self.unit, self._advised or "")))
        self.button("TendAll").pressed.connect(lambda: seat.do(*(Tend(each) for each in self._wounded())))
        self.button("AdviseAll").pressed.connect(self._advise_all)
        self.button("Dismiss").pressed.connect(self._dismiss)
        self.veteran: VeteranSheet = self.get_node("%Veteran")
        self.promotion: PromotionDialog = self.get_node("%Promotion")
        self.veteran.renamed.connect(self._rename)
        self.veteran.promotion_asked.connect(lambda: self.promotion.present(self._recruit))
        self.promotion.chosen.connect(lambda id: seat.do(Promote(self.unit, id)))
        self.hidden.connect(self.promotion.hide)
        on_hover(self.button("Advise"), lambda: definition_tip(self._advised) if self._advised else None)
        on_hover(self.get_node("%Numbers"), lambda: Tip(self._name, tuple(self._numbers)))

    def present(self, unit: int | None = None) -> None:
        self.unit, self._sure = self.unit if unit is None else unit, False
        self.unfold(tr("Army"))

    def refresh(self) -> None:
        super().refresh()
        units = self.seat.survey.units
        shown = next((each for each in units if each.id == self.unit), units[0] if units else None)
        self.unit = shown.id if shown else -1
        show_offers(self.get_node("%Units"), [self._entry(each) for each in units], {}, 40)
        self.get_node("%Sheet").set("visible", shown is not None)
        self.get_node("%Nobody").set("visible", shown is None)
        self.button("TendAll").disabled = not self._wounded()
        self.button("AdviseAll").disabled = not any(self.seat.view.advised_ware(each.id) for each in units)
        if shown:
            self._show_unit(shown)

    def _entry(self, unit: UnitSight) -> Terms:
        health = tr("{health} of {most} health", health=unit.health, most=unit.most_health)
        due = tr("Can be promoted") if self.seat.view.promotions(unit.id) else standing(self.seat.view, unit)
        text = f"{due}\n{health}"
        pick = partial(self._pick, unit.id)
        return Terms(
            unit.id, called(unit.recruit), pick, unit_portrait(unit.recruit), text, chosen=unit.id == self.unit
        )

    def _show_unit(self, unit: UnitSight) -> None:
        view = self.seat.view
        kit = kit_of(view.content, unit.recruit)
        figure: TextureRect = self.get_node("%Figure")
        figure.texture = emblem(kit.look, 96, 0, unit.recruit.name)
        self._name, self._numbers, self._advised = kit.name, _numbers(unit, kit), view.advised_ware(unit.id)
        self._recruit = unit.recruit
        self.veteran.present(unit.recruit)
        write(self, "%Calling", calling(kit))
        list_facts(self.get_node("%Numbers"), self._numbers)
        tend, advise = self.button("Tend"), self.button("Advise")
        tend.visible, tend.text = (
            unit.recruit.wounds > 0,
            tr("Heal: {price}", price=spell_out(view.option(Tend(unit.id)).price)),
        )
        advise.visible, advise.text = bool(self._advised), tr("Advised: {ware}", ware=name_of(self._advised or ""))
        self.button("Recall").visible = unit.post is not None
        self.button("Dismiss").text = tr("Really dismiss?") if self._sure else tr("Dismiss")
        finds = [view.content.of(Equipment)[id] for id in view.wares(unit.id) if id in view.state.stash]
        fill_shelves(self, kit, partial(self._stock, unit), finds)

    def _stock(self, unit: UnitSight, ware: Ware) -> Stock:
        option = self.seat.view.option(Outfit(unit.id, ware.id))

        def take() -> None:
            if not self.take(option):
                self.refresh()  # The button has toggled itself.

        price = {each: option.price[each] for each in RESOURCES if each in option.price}
        stores = {each: self.seat.view.stores[each] for each in RESOURCES}
        stock = stock_of(ware, unit.recruit, price, option.refusal, take, stores=stores)
        needed = None if stock.state else self.seat.view.building_needed(unit.id, ware.id)
        return stock._replace(bar=tr("First build: {building}.", building=name_of(needed))) if needed else stock

    def _wounded(self) -> list[int]:
        """Those who would fight come first, in case the food runs out."""
        units = sorted(self.seat.survey.units, key=lambda unit: not unit.fights)
        return [unit.id for unit in units if unit.recruit.wounds]

    def _advise_all(self) -> None:
        """One purchase each. The advice is asked for anew each time, as the stores shrink."""
        for unit in sorted(self.seat.survey.units, key=lambda unit: not unit.fights):
            if (ware := self.seat.view.advised_ware(unit.id)) and not self.seat.do(Outfit(unit.id, ware)):
                break

    def _rename(self, name: str) -> None:
        if not self.seat.do(Rename(self.unit, name)):
            self.refresh()

    def _pick(self, unit: int) -> None:
        self.unit, self._sure = unit, False
        self.refresh()

    def _dismiss(self) -> None:
        self._sure = not self._sure
        if not self._sure:
            self.seat.do(Dismiss(self.unit))
        self.refresh()


def _numbers(unit: UnitSight, kit: Kit) -> list[Fact]:
    return [
        Fact("heart", phrase("Health {health} of {most}", health=unit.health, most=unit.most_health)),
        Fact("attack", phrase("Attack {damage}, range {range}", damage=kit.attack_damage, range=kit.attack.range)),
        Fact("armour", phrase("[Guard|guard] {guard}, [ward] {ward}", guard=kit.guard, ward=kit.ward)),
        Fact("move", phrase("Move {move}, wait {wait}", move=kit.move, wait=kit.speed)),
        Fact("star", phrase("[Strength|strength] {strength}", strength=unit.strength)),
    ]
