"""What a recruit may learn, wear and carry, and paying for it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import get_args

from msgspec.structs import replace

from shrinehold.battle.bands.levels import is_raw, level_of, veteran_worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import Equipment, Kind, UnitClass
from shrinehold.battle.definitions.veterans import Promotion, Trait
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES, Resource, spell_out
from shrinehold.core.bands import Recruit
from shrinehold.core.game import Refused
from shrinehold.core.language import tr

Ware = UnitClass | Skill | Reaction | Equipment | Item
"""What can be bought for a recruit. A class is bought as its second."""

Cost = dict[Resource, int]


def classes_of(content: Content, recruit: Recruit) -> list[UnitClass]:
    return [content.of(UnitClass)[id] for id in (recruit.kind, recruit.second) if id and id in content.of(UnitClass)]


def wares(content: Content, recruit: Recruit) -> list[Ware]:
    """All that it can buy now: both classes' skills and reactions, but only the first one's equipment."""
    level = level_of(content, recruit)
    return [each for each in _catalogue_of(content, recruit).values() if is_for_sale(each, level)]


def is_for_sale(ware: Ware, level: int) -> bool:
    return ware.level <= level if isinstance(ware, Skill) else not (isinstance(ware, Equipment) and ware.rare)


def out_of_reach(content: Content, recruit: Recruit) -> list[tuple[Skill, str]]:
    """The deep skills that it has yet to reach, each with what it takes."""
    level, known = level_of(content, recruit), content.of(Skill)
    deep = [each for each in _catalogue_of(content, recruit).values() if isinstance(each, Skill) and each.level > level]
    found = [(each, tr("Needs level {n}.", n=each.level)) for each in deep if each.id not in recruit.skills]
    for promotion in () if recruit.promotion else content.of(Promotion).values():
        for skill in (known[id] for id in promotion.teaches if promotion.promotes == recruit.kind):
            found.append(
                (
                    skill,
                    tr("Needs level {n} and promotion to {promotion}.", n=skill.level, promotion=tr(promotion.name)),
                )
            )
    return found


def catalogue(content: Content, kind: str, second: str | None, promotion: str | None = None) -> Mapping[str, Ware]:
    """All that a unit with those classes may ever have, by id."""
    return content.once(_catalogues)(kind, second, promotion)


def _catalogue_of(content: Content, recruit: Recruit) -> Mapping[str, Ware]:
    return catalogue(content, recruit.kind, recruit.second, recruit.promotion)


def _catalogues(content: Content) -> Callable[[str, str | None, str | None], Mapping[str, Ware]]:
    """The content keeps them, so that they are freed with it."""
    return lru_cache(maxsize=256)(partial(_compile, content))


def _compile(content: Content, kind: str, second: str | None, promotion: str | None) -> Mapping[str, Ware]:
    classes = classes_of(content, Recruit(name="", kind=kind, second=second))
    promoted = content.of(Promotion).get(promotion or "")
    found: list[Ware] = [
        *(each for each in content.of(UnitClass).values() if each.id != kind),
        *(content.of(Skill)[id] for each in classes for id in (*each.skills, *each.teaches)),
        *(content.of(Skill)[id] for id in (promoted.teaches if promoted else ())),
        *(content.of(Reaction)[id] for each in classes for id in each.reactions),
        *(each for each in content.of(Equipment).values() if kind in each.classes or not each.classes),
        *content.of(Item).values(),
    ]
    return {each.id: each for each in found} if classes else {}


def can_wear(content: Content, recruit: Recruit, id: str) -> bool:
    return isinstance(_catalogue_of(content, recruit).get(id), Equipment) and id not in recruit.equipment


def wearing(content: Content, recruit: Recruit, id: str) -> tuple[Recruit, str | None]:
    """With a piece that was found, and the rare piece that it took off for it, if any. Raises Refused."""
    if not can_wear(content, recruit, id):
        raise Refused(tr("{unit} cannot wear that.", unit=recruit.name))
    dressed = given(content, recruit, content.of(Equipment)[id])
    return dressed, next(iter(rare_pieces_lost(content, recruit, dressed)), None)


def rare_pieces_lost(content: Content, old: Recruit, new: Recruit) -> list[str]:
    return [id for id in old.equipment if id not in new.equipment and content.of(Equipment)[id].rare]


def best_wearer(content: Content, recruits: Sequence[Recruit], id: str) -> int | None:
    """The place of the one whose worth that piece adds most to, and of several the most experienced."""
    gains = {
        place: (worth(content, wearing(content, each, id)[0]) - worth(content, each), each.xp)
        for place, each in enumerate(recruits)
        if can_wear(content, each, id)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best is not None and gains[best][0] > 0 else None


def owned(recruit: Recruit) -> tuple[str, ...]:
    return (*([recruit.second] if recruit.second else []), *recruit.skills, *recruit.equipment, *recruit.items)


def given(content: Content, recruit: Recruit, ware: Ware) -> Recruit:
    """It takes the place of whatever was in its slot. A reaction is also set. Raises Refused."""
    if ware.id not in _catalogue_of(content, recruit):
        raise Refused(tr("{unit} cannot use {ware}.", unit=recruit.name, ware=tr(ware.name)))
    if isinstance(ware, UnitClass):
        return _retrained(content, recruit, ware.id)
    if isinstance(ware, Equipment):
        kept = [id for id in recruit.equipment if content.of(Equipment)[id].slot != ware.slot]
        return replace(recruit, equipment=(*kept, ware.id))
    if isinstance(ware, Item):
        if len(recruit.items) >= (most := rules_of(content).pockets):
            raise Refused(tr("{unit} can carry only {most} items.", unit=recruit.name, most=most))
        return replace(recruit, items=(*recruit.items, ware.id))
    skills = tuple(dict.fromkeys((*recruit.skills, ware.id)))
    return replace(recruit, skills=skills, reaction=ware.id if isinstance(ware, Reaction) else recruit.reaction)


def without(content: Content, recruit: Recruit, ware: Ware) -> Recruit:
    def less(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id for id in ids if id != ware.id)

    if ware.id == recruit.second:
        return _retrained(content, recruit, None)
    reaction = None if recruit.reaction == ware.id else recruit.reaction
    skills, equipment, items = less(recruit.skills), less(recruit.equipment), less(recruit.items)
    return replace(recruit, skills=skills, reaction=reaction, equipment=equipment, items=items)


def faults(content: Content, recruit: Recruit) -> Iterator[str]:
    """For a recruit that comes from outside, as in a replay."""
    if recruit.kind not in content.of(Kind):
        yield f"there is no class or monster {recruit.kind!r}"
        return
    promotion = content.of(Promotion).get(recruit.promotion or "")
    if recruit.promotion and not (promotion and promotion.promotes == recruit.kind):
        yield f"{recruit.name} cannot have the promotion {recruit.promotion!r}"
    yield from (f"there is no trait {id!r}" for id in (*recruit.traits, *recruit.scars) if id not in content.of(Trait))
    allowed = _catalogue_of(content, recruit)
    second = (recruit.second,) if recruit.second else ()
    held = (
        (second, UnitClass),
        (recruit.skills, Skill | Reaction),
        (recruit.equipment, Equipment),
        (recruit.items, Item),
    )
    for ids, sort in held:
        yield from (f"{recruit.name} cannot have {id!r}" for id in ids if not isinstance(allowed.get(id), sort))
    if recruit.reaction and not (recruit.reaction in recruit.skills and recruit.reaction in content.of(Reaction)):
        yield f"{recruit.name} has not learned the reaction {recruit.reaction!r}"
    slots = {content.of(Equipment)[id].slot for id in recruit.equipment if id in content.of(Equipment)}
    if len(slots) < len(recruit.equipment) or len(recruit.items) > rules_of(content).pockets:
        yield f"{recruit.name} has more than it can wear or carry"


def cost_of(ware: Ware) -> Cost:
    return ware.second_cost if isinstance(ware, UnitClass) else ware.cost


def worth(content: Content, recruit: Recruit) -> int:
    """The recruit and all that it has, in money."""
    prices = content.once(price_list)
    bought = sum(content.of(Kind)[recruit.kind].cost.values()) + sum([prices.get(id, 0) for id in owned(recruit)])
    return bought if is_raw(recruit) else max(1, bought + veteran_worth(content, recruit))


def price_list(content: Content) -> Mapping[str, int]:
    """What each ware costs, in money."""
    return {id: sum(cost_of(ware).values()) for sort in get_args(Ware) for id, ware in content.of(sort).items()}


@dataclass
class Purse:
    stores: Cost
    # Before a skirmish, every price is asked in money, and what is given up is paid back.
    skirmish: bool = False
    refunds: bool = True  # Once a run has set out, nothing is paid back.

    def price(self, cost: Cost) -> Cost:
        return {"money": sum(cost.values())} if self.skirmish else cost

    def bill(self, content: Content, old: Recruit, new: Recruit) -> Cost:
        before, after = Counter(owned(old)), Counter(owned(new))
        bought, sold = _total(content, (after - before).elements()), _total(content, (before - after).elements())
        return {"money": sum(bought.values()) - sum(sold.values()) * self.refunds} if self.skirmish else bought

    def lacking(self, bill: Cost) -> str | None:
        short = {each: due - self.stores.get(each, 0) for each, due in bill.items() if due > self.stores.get(each, 0)}
        return tr("You are {amounts} short.", amounts=spell_out(short)) if short else None

    def pay(self, bill: Cost) -> None:
        """Raises Refused."""
        if lacking := self.lacking(bill):
            raise Refused(lacking)
        for resource, due in bill.items():
            self.stores[resource] = self.stores.get(resource, 0) - due


def _total(content: Content, ids: Iterable[str]) -> Cost:
    wares = (content[id] for id in ids)
    costs = [cost_of(ware) for ware in wares if isinstance(ware, Ware) and not getattr(ware, "rare", False)]
    return {each: total for each in RESOURCES if (total := sum(cost.get(each, 0) for cost in costs))}


def _retrained(content: Content, recruit: Recruit, second: str | None) -> Recruit:
    """What only its former second class taught is lost."""
    recruit = replace(recruit, second=second)
    skills = tuple(filter(_catalogue_of(content, recruit).__contains__, recruit.skills))
    return replace(recruit, skills=skills, reaction=recruit.reaction if recruit.reaction in skills else None)
