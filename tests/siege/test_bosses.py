"""Phases, and the relics that bosses drop."""

import pytest

from shrinehold.siege.actions import Command, TakeBonus
from shrinehold.siege.definitions.bonuses import RELIC, Bonus
from shrinehold.siege.events import PhaseBegan
from shrinehold.siege.invasion.muster import Group
from shrinehold.siege.stats import body_of
from tests.siege.arena import RULES, Arena, card, enemy, game_content

RELICS = [id for id, each in game_content().of(Bonus).items() if RELIC in each.tags]
CALL = [{"do": "summon", "enemy": "walker"}]
TITAN = enemy(
    "titan",
    boss=True,
    body=10,
    phases=[{"name": "Angry", "at": 70, "effects": CALL}, {"name": "Furious", "at": 30, "effects": CALL}],
    triggers=[{"when": "death", "effects": [{"do": "reward", "tag": RELIC}]}],
)
RAM = enemy("ram", body=500, speed=4, keywords=["flying"], attack={"range": 3})
SMITE = card("smite", "spell", effects=[{"do": "hit", "power": 4, "to": {"who": "enemies", "type": "boss"}}])


def test_each_phase_begins_once_when_the_body_has_fallen_that_far():
    arena = Arena(TITAN, SMITE)
    arena.start()
    foe = arena.stand("titan", 20)
    assert arena.view.bosses()[0][2:] == (10, 10, 0, (70, 30), "")
    arena.cast("smite")
    foe.armour.body = 10
    arena.cast("smite")
    assert (arena.view.bosses()[0].phase_name, len(arena.state.foes)) == ("Angry", 2)
    arena.cast("smite")
    assert ([each.name for each in arena.seen(PhaseBegan)], len(arena.state.foes)) == (["Angry", "Furious"], 3)


def test_a_boss_that_is_killed_offers_three_relics_that_are_of_use_and_not_locked():
    wanted = ("storm_bottle", "horn_of_plenty", "spell_quill")
    arena = Arena(TITAN, SMITE, locked=tuple(id for id in RELICS if id not in (*wanted, "trappers_glove")))
    arena.start()
    arena.stand("titan", 20).armour.body = 1
    arena.cast("smite")
    assert {(each.id, each.relic) for each in arena.view.choices} == {(id, True) for id in wanted}
    arena.do(TakeBonus("spell_quill"))
    assert arena.game.running


def test_on_the_last_day_no_relic_is_offered_that_works_only_in_the_morning():
    wanted = ("storm_bottle", "horn_of_plenty", "spell_quill", "dawn_glass")
    arena = Arena(TITAN, SMITE, days=1, locked=tuple(id for id in RELICS if id not in wanted))
    arena.start()
    arena.stand("titan", 20).armour.body = 1
    arena.cast("smite")
    assert [each.id for each in arena.view.choices] == ["storm_bottle"]


def test_a_factions_boss_grows_with_the_day_on_which_it_comes():
    world = Arena().world
    boss = world.enemies[world.terms.faction.bosses[0]]
    before, own, after = (body_of(world, boss, boss.first_day + days) for days in (-1, 0, 2))
    assert before < own == boss.body and after == int(own * (1 + RULES.boss_growth / 100) ** 2)


def two_days_with(relic):
    """With something for each relic to act on. It gives all that the player could notice."""
    arena = Arena(TITAN, RAM, commander="marshal_edda")
    arena.set_terrain([(14, 6)], 2, 0)
    posts = ["brazier", "tide_caller", "hammer_guard", "crossbow_post", "catapult", "guard_post"]
    for id, cell in zip(posts, [(15, 7), (16, 7), (16, 6), (19, 9), (24, 7), (21, 7)], strict=True):
        arena.put(id, cell).garrison = True
    arena.put("snare", (13, 8))
    if relic:
        arena.take(relic)
    for day in (1, 2):
        arena.state.lives = 6
        arena.start("titan", "ram", "sapper", "orc_brute", *["raider", "goblin", "skeleton"] * 4, "runner", gap=1.6)
        arena.do(Command((18, 8)))
        arena.state.arrivals.pop(0)
        while arena.state.stage == "day":
            arena.state.xp, arena.state.choices, arena.state.rewards = 0, [], []
            arena.wait(0.5)
        arena.events.append(arena.view.command.cooldown)
        arena.world.foreseen[day + 1] = [Group("walker", 1)]
        arena.sleep()
    return arena.events, arena.state.picks, len(arena.state.offer)


@pytest.mark.slow
def test_every_relic_changes_what_happens():
    without = two_days_with(None)
    assert [id for id in RELICS if two_days_with(id) == without] == []
