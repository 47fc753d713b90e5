"""Drawing a battle's horoscope. It depends only on the seed and the terrain, so it is known before a band commits."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from shrinehold.battle.bands.recruiting import natives
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.horoscopes import Horoscope, Omen
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.state import Sign
from shrinehold.battle.verbs.health import Damage, Heal, Sacrifice
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice


def horoscope_for(content: Content, seed: int, terrain: str) -> Horoscope | None:
    return with_signs(*draw(content, seed, terrain))


def draw(content: Content, seed: int, terrain: str) -> tuple[Horoscope | None, tuple[Sign, ...]]:
    """A constellation, and if it is shuffled, a buff and a debuff for some units, and the same for some skills."""
    dice = Dice.seeded(seed, "horoscope")
    horoscope = dice.pick(list(content.of(Horoscope).values()) or [None])
    if not (horoscope and horoscope.shuffled):
        return horoscope, ()
    omens, signs = rules_of(content).omens, []
    classes, monsters = list(content.of(UnitClass)), [each.id for each in natives(content, terrain)]
    for sense in (1, -1) if omens.units else ():
        if kinds := (*_taken(classes, 1, dice), *_taken(monsters, 1, dice)):
            signs.append(Sign(kinds, (), _signed(dice.pick(omens.units), sense)))
    named: tuple[str, ...] = ()
    for sense in (1, -1) if omens.skills else ():
        for gives in (_signed(each, sense) for each in dice.shuffled(omens.skills)):
            if open := [id for id in content.once(_skills)(tuple(gives)) if id not in named]:
                signs.append(Sign((), named := _taken(open, omens.skills_touched, dice), gives))
                break
    return horoscope, tuple(signs)


def with_signs(horoscope: Horoscope | None, signs: tuple[Sign, ...]) -> Horoscope | None:
    """The horoscope of one battle."""
    if not (horoscope and (signs or horoscope.shuffled)):
        return horoscope
    omens = tuple([Omen(kinds=each.kinds, named_skills=each.skills, gives=Stats(**each.gives)) for each in signs])
    return replace(horoscope, omens=omens or horoscope.omens, shuffled=False)


def _taken(ids: list[str], count: int, dice: Dice) -> tuple[str, ...]:
    """They are taken out of the list."""
    return tuple([ids.pop(dice.below(len(ids))) for _ in range(min(count, len(ids)))])


def _signed(buff: Stats, sense: int) -> dict[str, int]:
    """Nobody can have fewer interactions than its kind."""
    return {name: amount * sense for name, amount in buff.changes() if sense > 0 or name != "interactions"}


def _skills(content: Content) -> Callable[[tuple[str, ...]], list[str]]:
    return lru_cache(maxsize=32)(partial(_skills_with, content))


def _skills_with(content: Content, numbers: tuple[str, ...]) -> list[str]:
    """The skills of classes that have all of those numbers, and that any recruit can buy."""
    taught = {id for each in content.of(UnitClass).values() for id in each.skills}
    skills = [each for each in content.of(Skill).values() if each.id in taught and each.level == 1]
    return [each.id for each in skills if all(_has(each, number) for number in numbers)]


def _has(skill: Skill, number: str) -> bool:
    if number == "range":
        return skill.range > 2 and not skill.leap
    verbs = {"damage": (Damage, Sacrifice), "healing": (Heal,)}.get(number, ())
    return any(isinstance(each, verbs) for each in skill.effects)
