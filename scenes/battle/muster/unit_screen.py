"""A recruit's skills, second class, reaction and equipment. Any mode that has a purse can open it."""

from functools import partial

from godot import Control, Label, TextureRect, exposed, signal
from scenes.battle.tips import definition_tip, numbers
from scenes.battle.words import calling, omen_fact
from scenes.content.shelf import shelf
from scenes.sound import speaker
from scenes.ui.amount import Amount
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.dialog import Dialog
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from scenes.ui.ware import Stock, WareButton
from shrinehold.battle import outfitting
from shrinehold.battle.kit import kit_of
from shrinehold.battle.outfitting import POCKETS, Purse, Ware
from shrinehold.content.battle.horoscopes import Omen
from shrinehold.content.battle.skills import Item, Reaction, Skill
from shrinehold.content.battle.units import SLOTS, Equipment, UnitClass
from shrinehold.core import Refused
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr, trn

SHELVES = {"Classes": UnitClass, "Skills": Skill, "Reactions": Reaction, "Equipment": Equipment, "Items": Item}
SLOT_NAMES = {"weapon": later("Weapon"), "garb": later("Garb"), "charm": later("Charm")}


@exposed
class UnitScreen(Dialog):
    changed = signal(recruit=object)  # The purse has been charged for it.
    dismissed = signal()

    def _ready(self) -> None:
        self.button("Done").pressed.connect(self.hide)
        self.button("Dismiss").pressed.connect(lambda: self.dismissed.emit())
        on_hover(self.get_node("%Numbers"), lambda: Tip(self._kit.name, numbers(self._kit)))

    def present(self, recruit: Recruit, purse: Purse, omens: tuple[Omen, ...] = (), side: int = 0) -> None:
        self.recruit, self._purse, self._omens, self._side = recruit, purse, omens, side
        self._refresh("")
        self.open(self._kit.name, focus=self.button("Done"))

    def ware_button(self, id: str) -> WareButton:
        buttons = [each for name in SHELVES for each in self.get_node(f"%{name}").get_children()]
        return next(each for each in buttons if isinstance(each, WareButton) and each.stock.id == id)

    def _refresh(self, refusal: str) -> None:
        content, kit = shelf.content, kit_of(shelf.content, self.recruit, self._omens)
        self._kit = kit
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
        innate: list[Ware] = [content.of(Skill)[id] for id in kit.abilities if id and id in content.of(Skill)]
        wares = outfitting.wares(content, self.recruit) or [*innate, *([kit.reaction] if kit.reaction else [])]
        wares.sort(key=lambda each: SLOTS.index(each.slot) if isinstance(each, Equipment) else 0)
        for name, sort in SHELVES.items():
            shown = [each for each in wares if isinstance(each, sort)]
            section: Control = self.get_node(f"%{name}").get_parent()
            section.visible = bool(shown)
            for button, ware in fill(self.get_node(f"%{name}"), WareButton, "ui/ware", shown):
                button.present(self._stock(ware))

    def _stock(self, ware: Ware) -> Stock:
        content, recruit = shelf.content, self.recruit
        innate = recruit.kind not in content.of(UnitClass)
        has = outfitting.owned(recruit).count(ware.id) or innate
        price = self._purse.price(outfitting.cost_of(ware))
        slot = tr(SLOT_NAMES[ware.slot]) if isinstance(ware, Equipment) else ""
        lacking = None if has else self._purse.lacking(price)
        tip = definition_tip(ware, slot)
        picture, state, in_use = emblem(ware.id, 32), tr("Learned"), bool(has)
        if isinstance(ware, UnitClass):
            taught = ", ".join(tr(content[id].name) for id in (*ware.skills, *ware.reactions))
            told = tr("As a second class it teaches {skills}. Its equipment stays its own.", skills=taught)
            tip = tip._replace(facts=(Fact(None, told),))
            picture, state = portrait(ware.id, self._side, 32), tr("Second class")
        elif isinstance(ware, Reaction):
            in_use = recruit.reaction == ware.id or innate
            state = tr("Set") if in_use else tr("Learned, not set")
        elif isinstance(ware, Equipment | Item):
            state = trn("Carries {n}", "Carries {n}", has) if isinstance(ware, Item) else slot
        give_up = partial(self._change, ware, False)
        full = not isinstance(ware, Item) or len(recruit.items) >= POCKETS
        take = give_up if in_use and full else partial(self._change, ware, True)
        tip = tip._replace(facts=(*tip.facts, Fact("warning", lacking))) if lacking else tip
        state = state if has else ""
        return Stock(ware.id, tr(ware.name), picture, price, tip, take, give_up, state, bool(lacking), in_use)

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
