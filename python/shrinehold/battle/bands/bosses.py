"""The boss of a lair or a capital, and the band that it leads."""

from msgspec.structs import replace

from shrinehold.battle.bands import recruiting
from shrinehold.battle.bands.levels import xp_for
from shrinehold.battle.bands.outfitting import worth as worth_of
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.units import Monster
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_FIGHTERS, Band, Recruit
from shrinehold.core.dice import Dice


def bosses(content: Content, *, heroes: bool) -> list[Monster]:
    """Those of capitals, or those of lairs."""
    return [each for each in content.of(Monster).values() if each.boss and bool(each.boss.hero) == heroes]


def lair_boss(content: Content, terrain: str) -> Monster | None:
    """A terrain that has none of its own gets another's."""
    every = bosses(content, heroes=False)
    return _one([each for each in every if terrain in each.terrains] or every, terrain)


def hero_boss(content: Content, hero: str) -> Monster | None:
    """A hero who is none sends another."""
    every = bosses(content, heroes=True)
    return _one([each for each in every if each.boss and each.boss.hero == hero] or every, hero)


def boss_recruit(content: Content, boss: Monster, worth: int) -> Recruit:
    """At the level at which it is nearest to that worth."""
    each = boss.boss.level_worth if boss.boss else rules_of(content).experience.level_worth
    level = 1 + round((worth - sum(boss.cost.values())) / each)
    return Recruit(name=boss.name, kind=boss.id, xp=xp_for(content, level))


def boss_band(content: Content, boss: Monster, terrain: str, worth: int, dice: Dice) -> Band:
    """A hero leads people, and any other boss the terrain's monsters."""
    leader = boss_recruit(content, boss, worth * rules_of(content).boss_percent // 100)
    left = worth - worth_of(content, leader)
    if boss.boss and boss.boss.hero:
        escort = recruiting.raise_band(content, left, dice)
    else:
        escort = recruiting.gather_monsters(content, terrain, left, dice)
    paid = [each for each in escort.recruits if worth_of(content, each) <= left]
    return replace(escort, recruits=(leader, *paid)[:MOST_FIGHTERS])


def _one(options: list[Monster], key: str) -> Monster | None:
    return Dice.seeded("boss", key).pick(options) if options else None
