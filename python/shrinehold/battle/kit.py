"""All that a recruit brings to one battle: its numbers and abilities, with equipment and horoscope counted in."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from shrinehold.battle.definitions.effects import BattleEffect, Wound
from shrinehold.battle.definitions.horoscopes import Omen
from shrinehold.battle.definitions.skills import Aim, Item, Reaction, Skill, Usable
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.units import DefaultAttack, Equipment, Kind, Monster
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr

Term = tuple[str, int]
"""A part of a blow's damage, with its reason."""

_NOTHING = Stats()


class Ability(Struct, frozen=True):
    """The default attack, a skill or an item, in this unit's hands."""

    id: str | None  # None is the default attack.
    source: Usable
    target: Aim
    range: int
    radius: int
    leap: bool
    effects: tuple[BattleEffect, ...]
    hostile: bool
    item: bool
    cooldown: int
    terms: tuple[Term, ...]
    healing: int


class Kit(Struct, frozen=True):
    recruit: Recruit
    kind: Kind
    health: int
    move: int
    speed: int
    interactions: int
    guard: int
    ward: int
    attack: Ability
    punch: int  # What its default attacks deal in a turn, before guard and ground.
    abilities: dict[str | None, Ability]  # The default attack too.
    farthest: int  # No foe further off than this can be aimed at, even from a hill.
    needing_no_foe: tuple[Ability, ...]
    reaction: Reaction | None
    answer: Ability | None  # What its reaction casts.
    omens: tuple[Omen, ...]  # Those that touch it or any of its abilities.

    @property
    def name(self) -> str:
        return shown_name(self.recruit, self.kind)


def shown_name(recruit: Recruit, kind: Kind) -> str:
    """A monster is named for its kind, as in Timber Wolf B, and that part is translated."""
    rest = recruit.name.removeprefix(kind.name)
    return recruit.name if rest == recruit.name else tr(kind.name) + rest


def kit_of(content: Content, recruit: Recruit, omens: Iterable[Omen] = ()) -> Kit:
    kind, omens = content.of(Kind)[recruit.kind], tuple(omens)
    worn = _summed([content.of(Equipment)[id].gives for id in recruit.equipment])
    stars = _summed([omen.gives for omen in omens if omen.touches(kind)])
    innate = kind if isinstance(kind, Monster) else None
    known, usables = (*(innate.skills if innate else ()), *recruit.skills, *recruit.items), content.of(Usable)
    sources = {None: _default_attack(kind.attack)} | {id: usables[id] for id in known if id in usables}
    abilities = {id: _ability(id, source, worn, stars, omens) for id, source in sources.items()}
    reaction = content.of(Reaction).get(recruit.reaction or (innate.reaction if innate else None) or "")
    cast = content.of(Skill)[reaction.cast] if reaction and reaction.cast else None
    felt = [*sources.values(), *([cast] if cast else [])]
    interactions = kind.interactions + worn.interactions + stars.interactions
    return Kit(
        recruit=recruit,
        kind=kind,
        health=max(1, kind.health + worn.health + stars.health),
        move=max(1, kind.move + worn.move + stars.move),
        speed=max(10, kind.speed + worn.speed + stars.speed),
        interactions=interactions,
        guard=kind.guard + worn.guard + stars.guard,
        ward=kind.ward + worn.ward + stars.ward,
        attack=abilities[None],
        punch=max(1, kind.attack.damage + sum([by for _, by in abilities[None].terms])) * interactions,
        abilities=abilities,
        farthest=max([each.range + (each.range > 1) for each in abilities.values() if each.target == "foe"]),
        needing_no_foe=tuple([each for each in abilities.values() if each.target != "foe"]),
        reaction=reaction,
        answer=_ability(cast.id, cast, worn, stars, omens) if cast else None,
        omens=tuple([omen for omen in omens if omen.touches(kind) or any(_touches(omen, each) for each in felt)]),
    )


def _ability(id: str | None, source: Usable, worn: Stats, stars: Stats, omens: tuple[Omen, ...]) -> Ability:
    """`stars` is what the horoscope gives its user."""
    item, spell = isinstance(source, Item), source.style == "spell"
    if item:
        worn = stars = _NOTHING
    gear, sky = (worn.magic, stars.magic) if spell else (worn.damage, stars.damage)
    healing, stretch = worn.healing + stars.healing, worn.range + stars.range
    for omen in omens:
        if _touches(omen, source):
            sky, healing, stretch = sky + omen.gives.damage, healing + omen.gives.healing, stretch + omen.gives.range
    stretches = id is None or (source.range > 1 and not source.leap)
    return Ability(
        id=id,
        source=source,
        target=source.target,
        range=max(1, source.range + stretch) if stretches else source.range,
        radius=source.radius,
        leap=source.leap,
        effects=source.effects,
        hostile=source.target == "foe" or source.touches == "foes" or any(each.hostile for each in source.effects),
        item=item,
        cooldown=source.cooldown if isinstance(source, Skill) else 0,
        terms=tuple([term for term in (("equipment", gear), ("horoscope", sky)) if term[1]]),
        healing=healing,
    )


def _summed(changes: list[Stats]) -> Stats:
    if len(changes) <= 1:
        return changes[0] if changes else _NOTHING
    return Stats(**dict(zip(Stats.__struct_fields__, map(sum, zip(*map(astuple, changes), strict=True)), strict=True)))


def _touches(omen: Omen, source: Usable) -> bool:
    return omen.skills is not None and omen.skills in (source.style, source.element) and not isinstance(source, Item)


@lru_cache(maxsize=256)
def _default_attack(attack: DefaultAttack) -> Skill:
    return Skill(
        id="attack",
        name=later("Attack"),
        style=attack.style,
        element=attack.element,
        range=attack.range,
        cooldown=0,
        effects=(Wound(amount=attack.damage),),
    )
