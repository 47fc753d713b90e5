"""What a recruit has and could have, on the five shelves of a skirmish's unit screen or a kingdom's army."""

from collections.abc import Callable, Sequence

from godot import Control, Node
from scenes.battle.tips import definition_tip
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.rules_text import as_text
from scenes.ui.ware import Stock, WareButton
from shrinehold.battle.bands import outfitting
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.bands.outfitting import Cost, Ware
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import SLOTS, Equipment, UnitClass
from shrinehold.content.wording import sentence
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr, trn

# By the unique name of its container.
SHELVES = {"Classes": UnitClass, "Skills": Skill, "Reactions": Reaction, "Equipment": Equipment, "Items": Item}
WARE_WIDTH = 200
SLOT_NAMES = {"weapon": later("Weapon"), "garb": later("Garb"), "charm": later("Charm")}


def fill_shelves(sheet: Node, kit: Kit, stock: Callable[[Ware], Stock], finds: Sequence[Equipment] = ()) -> None:
    """Deep skills stand locked among the others. Rare equipment is there while it is worn, or one of `finds`."""
    content, recruit = shelf.content, kit.recruit
    wares = outfitting.wares(content, recruit) or _innate(kit)
    held = (content.get(id) for id in (*recruit.skills, *recruit.equipment))
    wares += [each for each in held if isinstance(each, Skill | Equipment) and each not in wares]
    wares += {each.id: each for each in finds if each not in wares}.values()
    deep = {skill.id: (skill, why) for skill, why in outfitting.out_of_reach(content, recruit)}
    skills = content.of(Skill)
    lent = [skills[id] for id in kit.abilities if id and id in skills and skills[id] not in wares]
    fixed = {id: _locked(*each) for id, each in deep.items()} | {each.id: _lent(each) for each in lent}
    wares = [*lent, *wares, *(skill for skill, _ in deep.values() if skill not in lent)]
    wares.sort(key=lambda each: SLOTS.index(each.slot) if isinstance(each, Equipment) else 0)
    for name, sort in SHELVES.items():
        shown: Sequence[Ware] = [each for each in wares if isinstance(each, sort)]
        section: Control = sheet.get_node(f"%{name}").get_parent()
        section.visible = bool(shown)
        for button, ware in fill(sheet.get_node(f"%{name}"), WareButton, "ui/ware", shown):
            button.size_flags_horizontal = Control.SIZE_EXPAND_FILL if len(shown) > 3 else Control.SIZE_FILL
            button.custom_minimum_size.x = WARE_WIDTH
            button.present(fixed.get(ware.id) or stock(ware))
            button.disabled = ware.id in fixed


def stock_of(
    ware: Ware,
    recruit: Recruit,
    price: Cost,
    refusal: str | None,
    take: Callable[[], None],
    side: int = 0,
    stores: Cost | None = None,
) -> Stock:
    """`refusal` is why it cannot be bought now. With `stores`, its price marks what is lacking."""
    innate = recruit.kind not in shelf.content.of(UnitClass)
    has = outfitting.owned(recruit).count(ware.id) or innate
    slot = tr(SLOT_NAMES[ware.slot]) if isinstance(ware, Equipment) else ""
    tip, state, in_use = definition_tip(ware, slot), slot or tr("Learned"), bool(has)
    text = as_text(tip.facts[0].text)
    if isinstance(ware, UnitClass):
        taught = ", ".join(tr(shelf.content[id].name) for id in (*ware.skills, *ware.reactions))
        told = tr("As a second class it teaches {skills}. Its equipment stays its own.", skills=taught)
        tip, state = tip._replace(facts=(Fact(None, told),)), tr("Second class")
        text = sentence(", ".join(tr(shelf.content[id].name) for id in ware.skills))
    elif isinstance(ware, Reaction):
        in_use = recruit.reaction == ware.id or innate
        state = tr("Set") if in_use else tr("Learned, not set")
    elif isinstance(ware, Item):
        state = trn("Carries {n}", "Carries {n}", has)
    if refusal and not has:
        tip = tip._replace(facts=(*tip.facts, Fact("warning", refusal)))
    picture = portrait(ware.id, side, 32) if isinstance(ware, UnitClass) else emblem(ware.id, 32)
    state, short = state if has else "", bool(refusal)
    lacking = [each for each, due in price.items() if stores is not None and stores.get(each, 0) < due]
    return Stock(ware.id, tr(ware.name), picture, price, tip, take, None, state, short, in_use, text, lacking)


def _locked(skill: Skill, why: str) -> Stock:
    tip, text = definition_tip(skill, "", Fact("lock", why)), skill.text(shelf.content)
    return Stock(skill.id, tr(skill.name), emblem(skill.id, 32), {}, tip, lambda: None, short=True, text=text, bar=why)


def _lent(skill: Skill) -> Stock:
    """It comes with a promotion or with equipment."""
    return _locked(skill, "")._replace(tip=definition_tip(skill), state=tr("Granted"), short=False)


def _innate(kit: Kit) -> list[Ware]:
    """A monster buys nothing, so its shelves show what it was born with."""
    skills = shelf.content.of(Skill)
    return [
        *(skills[id] for id in kit.abilities if id and id in skills),
        *kit.passives,
        *([kit.reaction] if kit.reaction else []),
    ]
