"""A boss's phases, and the moves that it announces."""

import pytest

from shrinehold.battle.bands.bosses import boss_band, hero_boss, lair_boss
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.definitions.bosses import Boss, Phase
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import DefaultAttack, Monster
from shrinehold.battle.events import Hurt, MoveAnnounced, PhaseBegan
from shrinehold.battle.fields.masks import HEXES
from shrinehold.battle.verbs.health import Damage, Heal
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.kingdom.definitions.rivals import Rival
from tests.battle.arena import Arena, at, dummy, of, unit

BLAST = Skill(id="test_blast", name="Blast", target="hex", range=5, radius=1, effects=(Damage(amount=9),))
QUAKE = Skill(id="test_quake", name="Quake", target="self", radius=2, touches="foes", effects=(Damage(amount=4),))
PHASES = (
    Phase(name="Calm", moves=("test_blast",)),
    Phase(name="Cross", below=50, moves=("test_quake",), effects=(Heal(amount=3, to="self"),)),
    Phase(name="Wild", below=20, moves=("test_quake", "test_blast")),
)
OGRE = Monster(id="test_ogre", name="Ogre", health=100, attack=DefaultAttack(damage=1), boss=Boss(phases=PHASES))


@pytest.fixture(scope="module")
def lair(content):
    return Content([*content, BLAST, QUAKE, OGRE])


def announced(lair, *friends, health=100):
    """The boss has just ended a turn, and the first friend acts."""
    arena = Arena(lair, friends, [unit("test_ogre", 6, health=health, speed=60), dummy(11, 0, speed=999)])
    arena.until_turn_of(arena.units[-2])
    return arena, of(arena.end(), MoveAnnounced)


def test_a_move_is_aimed_at_the_most_foes_and_lands_on_whoever_is_there_a_turn_later(lair):
    arena, (told,) = announced(lair, dummy(2), dummy(2, 5, speed=999), dummy(6, 1, speed=999))
    assert sorted(told.hexes) == HEXES.disc(at(2), 1) == sorted(arena.view.intents()[0].hexes)
    arena.move(0)
    assert [(each.unit, each.amount) for each in of(arena.end(), Hurt)] == [(1, 9)]
    assert not arena.view.intents()


def test_nothing_is_announced_while_nobody_is_in_reach(lair):
    assert announced(lair, dummy(0))[1] == []


def test_a_boss_that_falls_takes_its_move_with_it(lair):
    arena, _ = announced(lair, dummy(5), health=1)
    arena.use(arena.units[1])
    assert not arena.view.intents() and not of(arena.end(), Hurt)


def test_a_phase_begins_once_at_its_share_of_health_and_brings_its_own_moves(lair):
    arena = Arena(lair, [dummy(5, speed=10)], [unit("test_ogre", 6, health=56)])
    boss = arena.units[1]
    assert (of(arena.use(boss), PhaseBegan), boss.health) == ([PhaseBegan(1, 1)], 53)
    arena.end()
    assert not of(arena.use(boss), PhaseBegan)
    arena.until_turn_of(boss)
    assert of(arena.end(), MoveAnnounced)[0].skill == "test_quake"


def test_one_great_blow_takes_a_boss_through_every_phase_that_it_passes(lair):
    arena = Arena(lair, [dummy(5)], [unit("test_ogre", 6, health=20)])
    assert [each.phase for each in of(arena.use(arena.units[1]), PhaseBegan)] == [1, 2]


def test_each_land_and_each_rivals_hero_has_a_boss_of_its_own(content):
    assert all(id in lair_boss(content, id).terrains for id in content.of(Terrain))
    heroes = {each.hero for each in content.of(Rival).values()}
    assert all(hero_boss(content, id).boss.hero == id for id in heroes)
    assert all(len(each.boss.phases) > 1 for each in content.of(Monster).values() if each.boss)


def test_a_boss_and_its_escort_grow_with_their_worth(content):
    small, large = (boss_band(content, content["ice_jotun"], "tundra", each, Dice(1)).recruits for each in (150, 400))
    assert small[0].kind == "ice_jotun" and small[0].xp < large[0].xp and len(small) < len(large)
    assert 360 <= sum(worth(content, each) for each in large) <= 400
