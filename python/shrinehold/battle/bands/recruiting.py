"""Bands and recruits that are made up from dice and a budget."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import cycle, filterfalse, islice, zip_longest
from string import ascii_uppercase

from msgspec.structs import replace

from shrinehold.battle.bands import outfitting
from shrinehold.battle.bands.levels import level_of
from shrinehold.battle.bands.outfitting import Ware, worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import Equipment, Monster, UnitClass
from shrinehold.battle.verbs.health import Damage
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_FIGHTERS, Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Refused

Shelf = list[tuple[Ware, int, str]]
"""The wares of one sort, each with its price and the place that it fills: its slot, or its own id."""

# What a made-up recruit spends on, in order, for as long as its share lasts.
_SHOPPING = (Skill, Reaction, Skill, Equipment, Item, UnitClass, Skill, Equipment, Skill, Equipment, Item, Skill)


def fresh_name(content: Content, dice: Dice, taken: Collection[str]) -> str:
    names = rules_of(content).names
    free = list(filterfalse({*taken}.__contains__, names))
    return dice.pick(free) if free else f"{dice.pick(names)} {len(taken) + 1}"


def trained(content: Content, recruit: Recruit, budget: int, dice: Dice) -> Recruit:
    """The recruit with more skills and gear, worth no more than the budget in all."""
    left, level = budget - worth(content, recruit), level_of(content, recruit)
    has = {*recruit.skills, *recruit.items, *[content.of(Equipment)[id].slot for id in recruit.equipment]}
    shelves, pockets = content.once(_shelves), rules_of(content).pockets
    for sort in _SHOPPING:
        if sort is Item and len(recruit.items) >= pockets:
            continue
        most = left if sort is not UnitClass else -1 if recruit.second else left // 2
        shelf = shelves(recruit.kind, recruit.second, recruit.promotion, level, sort)
        if options := [each for each in shelf if each[1] <= most and each[2] not in has]:
            if sort is Skill and not recruit.skills:  # Its first is one that it can use in any fight.
                options = [each for each in options if _hurts(each[0])] or options
            ware, price, place = dice.pick(options)
            has.add(place)
            recruit, left = outfitting.given(content, recruit, ware), left - price
    return recruit


def _hurts(ware: Ware) -> bool:
    return isinstance(ware, Skill) and ware.target != "empty" and isinstance(next(iter(ware.effects), None), Damage)


def _shelves(content: Content) -> Callable[[str, str | None, str | None, int, type], Shelf]:
    return lru_cache(maxsize=256)(partial(_shelf, content))


def _shelf(content: Content, kind: str, second: str | None, promotion: str | None, level: int, sort: type) -> Shelf:
    prices, wares = content.once(outfitting.price_list), outfitting.catalogue(content, kind, second, promotion)
    return [
        (ware, prices[id], ware.slot if isinstance(ware, Equipment) else id)
        for id, ware in wares.items()
        if type(ware) is sort and outfitting.is_for_sale(ware, level)
    ]


def raise_band(content: Content, budget: int, dice: Dice) -> Band:
    """One of each class before a second of any. It has at least one recruit, whatever the budget."""
    size = min(MOST_FIGHTERS, max(1, budget // rules_of(content).recruit_budget))
    classes = dice.shuffled(list(content.of(UnitClass)))
    recruits: list[Recruit] = []
    for index in range(size):
        name = fresh_name(content, dice, [each.name for each in recruits])
        recruit = Recruit(name=name, kind=classes[index % len(classes)])
        if worth(content, recruit) <= budget or not recruits:
            recruits.append(trained(content, recruit, budget // (size - index), dice))
            budget -= worth(content, recruits[-1])
    return Band(recruits=tuple(recruits))


def suggested_band(content: Content, budget: int, dice: Dice, most: int = MOST_FIGHTERS) -> Band:
    """One of each class before a second of any. They buy down their classes' outfits in turn, while the money lasts."""
    classes, prices = dice.shuffled(list(content.of(UnitClass).values())), content.once(outfitting.price_list)
    recruits: list[Recruit] = []
    for kind in islice(cycle(classes), min(most, max(1, budget // rules_of(content).suggested_budget))):
        if sum(kind.cost.values()) <= budget or not recruits:
            recruits.append(Recruit(name=fresh_name(content, dice, [each.name for each in recruits]), kind=kind.id))
            budget -= sum(kind.cost.values())
    for wishes in zip_longest(*(content.of(UnitClass)[each.kind].outfit for each in recruits)):
        for place, id in enumerate(wishes):
            ware = next((each for each in outfitting.wares(content, recruits[place]) if each.id == id), None)
            if ware and prices[id] <= budget:
                with suppress(Refused):  # Its pockets may be full.
                    old, recruits[place] = recruits[place], outfitting.given(content, recruits[place], ware)
                    budget -= worth(content, recruits[place]) - worth(content, old)
    for place, each in enumerate(recruits):
        recruits[place] = trained(content, each, worth(content, each) + budget // (len(recruits) - place), dice)
        budget -= worth(content, recruits[place]) - worth(content, each)
    return Band(recruits=tuple(recruits))


def renamed(content: Content, band: Band, taken: Collection[str]) -> Band:
    """The same band, sharing no name with those that are taken."""
    used = [*taken, *(each.name for each in band.recruits)]
    recruits = []
    for recruit in band.recruits:
        clashes = recruit.name in taken
        used.append(fresh_name(content, Dice.seeded(recruit.name), used) if clashes else recruit.name)
        recruits.append(replace(recruit, name=used[-1]))
    return replace(band, recruits=tuple(recruits))


def natives(content: Content, terrain: str) -> Sequence[Monster]:
    every = content.once(_wildlife)
    return [each for each in every if terrain in each.terrains or not each.terrains] or every


def _wildlife(content: Content) -> Sequence[Monster]:
    return [each for each in content.of(Monster).values() if each.is_wild] or list(content.of(Monster).values())


def gather_monsters(content: Content, terrain: str, budget: int, dice: Dice) -> Band:
    """The mightiest leads them."""
    prices = {each.id: sum(each.cost.values()) for each in natives(content, terrain)}
    kinds: list[str] = []
    while len(kinds) < MOST_FIGHTERS and (affordable := [id for id in prices if prices[id] <= budget]):
        kinds += dice.draw([(id, 60 // (1 + kinds.count(id))) for id in affordable])
        budget -= prices[kinds[-1]]
    kinds = sorted(kinds, key=lambda id: -prices[id]) or [min(prices, key=prices.__getitem__)]
    names = lettered([content[id].name for id in kinds])
    return Band(recruits=tuple(Recruit(name=name, kind=id) for name, id in zip(names, kinds, strict=True)), wild=True)


def lettered(names: Sequence[str]) -> list[str]:
    """Those that are alike get a letter each."""
    letters = [ascii_uppercase[names[:at].count(name) % 26] for at, name in enumerate(names)]
    return [f"{name} {letter}" if names.count(name) > 1 else name for name, letter in zip(names, letters, strict=True)]
