"""All that a recruit brings to one battle: its numbers and abilities, with equipment and horoscope counted in."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from shrinehold.content.battle.effects import BattleEffect, Wound
from shrinehold.content.battle.horoscopes import Omen
from shrinehold.content.battle.skills import Aim, Item, Reaction, Skill, Usable
from shrinehold.content.battle.units import Equipment, Kind, Monster
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.language import later, tr

Term = tuple[str, int]
"""A part of a blow's damage, with its reason."""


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
    worn: Counter[str] = Counter()
    stars: Counter[str] = Counter()
    for id in recruit.equipment:
        worn.update(dict(content.of(Equipment)[id].gives.changes()))
    for omen in omens:
        stars.update(dict(omen.gives.changes()) if omen.touches(kind) else {})

    def ability(id: str | None, source: Usable) -> Ability:
        item, number = isinstance(source, Item), "magic" if source.style == "spell" else "damage"
        own, sky = (Counter[str](), Counter[str]()) if item else (worn, stars.copy())
        for omen in omens:
            if _touches(omen, source):
                sky.update({number: omen.gives.damage, "healing": omen.gives.healing, "range": omen.gives.range})
        stretches = id is None or (source.range > 1 and not source.leap)
        return Ability(
            id=id,
            source=source,
            target=source.target,
            range=max(1, source.range + own["range"] + sky["range"]) if stretches else source.range,
            radius=source.radius,
            leap=source.leap,
            effects=source.effects,
            hostile=any(each.hostile for each in source.effects) or source.target == "foe" or source.touches == "foes",
            item=item,
            cooldown=source.cooldown if isinstance(source, Skill) else 0,
            terms=tuple(term for term in (("equipment", own[number]), ("horoscope", sky[number])) if term[1]),
            healing=own["healing"] + sky["healing"],
        )

    def number(name: str, least: int) -> int:
        return max(least, int(getattr(kind, name)) + worn[name] + stars[name])

    innate = kind if isinstance(kind, Monster) else None
    known = (*(innate.skills if innate else ()), *recruit.skills, *recruit.items)
    sources = {None: _default_attack(kind)} | {id: content.of(Usable)[id] for id in known if id in content.of(Usable)}
    reaction = content.of(Reaction).get(recruit.reaction or (innate.reaction if innate else None) or "")
    cast = content.of(Skill)[reaction.cast] if reaction and reaction.cast else None
    felt = [*sources.values(), *([cast] if cast else [])]
    abilities = {id: ability(id, source) for id, source in sources.items()}
    return Kit(
        recruit=recruit,
        kind=kind,
        health=number("health", 1),
        move=number("move", 1),
        speed=number("speed", 10),
        interactions=number("interactions", 1),
        guard=number("guard", -99),
        ward=number("ward", -99),
        attack=abilities[None],
        punch=max(1, kind.attack.damage + sum(by for _, by in abilities[None].terms)) * number("interactions", 1),
        abilities=abilities,
        reaction=reaction,
        answer=ability(cast.id, cast) if cast else None,
        omens=tuple(omen for omen in omens if omen.touches(kind) or any(_touches(omen, each) for each in felt)),
    )


def _touches(omen: Omen, source: Usable) -> bool:
    return omen.skills is not None and omen.skills in (source.style, source.element) and not isinstance(source, Item)


def _default_attack(kind: Kind) -> Skill:
    attack = kind.attack
    return Skill(
        id="attack",
        name=later("Attack"),
        style=attack.style,
        element=attack.element,
        range=attack.range,
        cooldown=0,
        effects=(Wound(amount=attack.damage),),
    )
