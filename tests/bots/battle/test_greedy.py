import pytest
from msgspec.structs import replace

from shrinehold.battle.actions import EndTurn, Ready, Tame
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.events import Used
from shrinehold.battle.fields.layout import Laid
from shrinehold.battle.fields.masks import APART, HEXES
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.verbs.health import Damage
from shrinehold.bots.battle.greedy import BlindToGround, GreedyBot
from shrinehold.content.library import Content
from shrinehold.core.bands import Band, Recruit
from shrinehold.modes import start_match
from tests.battle.arena import Arena, at, dummy, of, unit


def take_turn(arena):
    actions, events = [], []
    while EndTurn() not in actions and not arena.game.over:
        actions.append(GreedyBot(0).choose(arena.view))
        events += arena.do(actions[-1])
    return actions, [each.ability for each in of(events, Used)]


@pytest.mark.parametrize("games", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_greedy_beats_random_in_nine_of_ten_even_battles(content, games):
    won = 0
    for seed in range(games):
        bots = ("greedy", "random")[:: 1 if seed % 2 else -1]
        match = start_match(content, BattleSetup(seed=seed, foes="mirror", opponent=bots[1]), bots[0])
        match.play_out()
        won += match.game.outcome == ("win" if seed % 2 else "loss")
    assert won >= 0.9 * games


def test_it_judges_a_skill_that_it_has_never_seen_by_what_it_does(content):
    for amount, used in ((30, "novel"), (1, None)):
        modded = Content([*content, Skill(id="novel", name="Novel", effects=(Damage(amount=amount),))])
        assert take_turn(Arena(modded, [unit("knight_class", 0, skills=("novel",))], [dummy(2)]))[1] == [used]


def test_it_heals_a_friend_who_is_near_death(content):
    friends = [unit("cleric_class", 0, skills=("healing_touch",)), unit("knight_class", 1, health=3)]
    assert take_turn(Arena(content, friends, [dummy(11)]))[1] == ["healing_touch"]


def test_it_does_not_run_onto_a_retaliation_that_would_kill_it(content):
    arena = Arena(content, [unit("knight_class", 0, health=3), dummy(0, 0)], [dummy(1, reaction="retaliate")])
    assert take_turn(arena)[1] == []


def test_it_does_not_leap_alone_among_foes_who_could_fell_it_together(content):
    def leaps(rows):
        foes = [unit("knight_class", 9, row) for row in rows]
        return "shadow_step" in take_turn(Arena(content, [unit("rogue_class", 0, skills=("shadow_step",))], foes))[1]

    assert leaps([4]) and not leaps(range(1, 8))


def test_it_tames(content):
    arena = Arena(content, [unit("rogue_class", 0)], [unit("cave_bear", 3, health=12), dummy(11)], wild=True)
    assert Tame(at(3)) in take_turn(arena)[0]


def test_a_monster_goes_for_the_banner_or_the_leader_when_that_is_the_goal(content):
    arena = Arena(content, [unit("timber_wolf", 5)], [dummy(11)], goal="hold", banner=at(1))
    take_turn(arena)
    assert arena.units[0].hex == at(1)
    arena = Arena(content, [unit("orc_reaver", 5)], [dummy(2), dummy(6, health=50)], goal="leader")
    take_turn(arena)
    assert arena.units[1].health < 100 and arena.units[2].health == 50


def test_a_defender_comes_out_to_a_band_that_only_waits(content):
    arena = Arena(content, [unit("rogue_class", 0), unit("rogue_class", 0, 3)], [unit("cave_bear", 11)])
    while not arena.game.over:
        arena.do(GreedyBot(0).choose(arena.view) if arena.game.seat else EndTurn())
    assert arena.state.ending == "rout"


def test_every_monster_uses_each_of_its_skills(content):
    unused = {}
    for monster in content.of(Monster).values():
        used = set()
        for apart, health in ((3, None), (1, monster.health // 3), (5, None), (7, None)):
            pack = [unit(monster.id, 4, health=health), dummy(4 + min(apart, 3), 5), dummy(3, 3), dummy(3, 5)]
            arena = Arena(content, pack, [dummy(4 + apart), dummy(4 + apart, 3), dummy(4 + apart, 2)])
            for _ in range(3):
                used.update(take_turn(arena)[1])
                while arena.state.active != 0:
                    arena.end()
        unused |= dict.fromkeys(set(monster.skills) - used, monster.id)
    assert not unused


def test_it_steps_out_of_a_move_that_a_boss_has_announced(content):
    arena = Arena(content, [unit("archer_class", 2, speed=130)], [unit("stone_colossus", 8, speed=100)])
    arena.until_turn_of(arena.units[1])
    arena.end()
    (move,) = arena.view.intents()
    assert arena.units[0].hex in move.hexes
    take_turn(arena)
    assert arena.units[0].hex not in move.hexes


def test_it_shoves_a_foe_into_a_ravine_where_a_bot_blind_to_the_ground_would_not(content):
    for bot, falls in ((GreedyBot, True), (BlindToGround, False)):
        foes = [dummy(1, speed=999), dummy(11, 0, speed=999)]
        arena = Arena(content, [unit("mage_class", 0, skills=("gust", "spark_bolt"))], foes, grounds={at(2): "ravine"})
        player = bot(0)
        while arena.state.interactions:
            arena.do(player.choose(arena.view))
        assert (arena.units[1].health == 0) == falls


@pytest.mark.parametrize(("gap", "strikes"), [(None, [None]), (3, [])])
def test_it_breaks_a_gate_only_if_no_way_round_is_near(content, gap, strikes):
    walls = {at(3, row): "wall" for row in range(8) if row not in (4, gap)}
    arena = Arena(content, [unit("knight_class", 2)], [dummy(11), unit("fort_gate", 3)], grounds=walls)
    assert take_turn(arena)[1] == strikes


def test_a_defender_waits_behind_its_gate(content):
    walls = {at(3, row): "wall" for row in range(8) if row != 4}
    friends = [unit("knight_class", 2), unit("fort_gate", 3)]
    arena = Arena(content, friends, [dummy(11)], grounds=walls, attacker=1)
    take_turn(arena)
    assert HEXES.place(arena.units[0].hex)[0] < 3


def test_it_goes_out_of_its_way_for_a_side_goal(content):
    arena = Arena(content, [dummy(3)], [dummy(11)], side_goal="open_the_chest")
    arena.state.laid = (Laid(at(0), "cache"),)
    arena.game.world.take_stock()
    take_turn(arena)
    assert arena.view.side_goal().state == "met" and not arena.state.laid


def test_a_defender_does_not_wait_behind_a_totem(content):
    def column(*built):
        arena = Arena(content, [unit("knight_class", 0), *built], [dummy(11)], attacker=1)
        take_turn(arena)
        return HEXES.place(arena.units[0].hex)[0]

    assert column(unit("war_totem", 0, 0)) == column() > 0


def test_an_escort_does_not_hang_back_once_its_boss_is_fighting(content):
    def gap(dealt):
        friends = [unit("orc_reaver", 2), unit("sand_wyrm", 0, 0)]
        arena = Arena(content, friends, [unit("archer_class", 11, row) for row in (3, 4, 5)], goal="leader", attacker=1)
        arena.game.world.terms = replace(arena.game.world.terms, leader=1)
        arena.units[1].dealt = dealt
        take_turn(arena)
        return min(APART[arena.units[0].hex][each.hex] for each in arena.units[2:])

    assert gap(8) < gap(0)


@pytest.mark.parametrize("foes", [{"foes": "mirror"}, {"boss": "boss_ilyra"}])
def test_a_forts_leader_keeps_off_the_towers_and_waits_in_the_yard_for_those_who_only_shoot_from_outside(content, foes):
    archers = Band(recruits=(Recruit(name="A", kind="archer_class", xp=999),))
    setup = BattleSetup(battlefield="stockade", terrain="grassland", goal="leader", band=archers, budget=30, **foes)
    game = Battle.start(content, setup)
    game.apply(Ready())
    game.apply(Ready())
    world = game.world
    archer, leader = world.state.units[0], world.state.units[world.terms.leader]
    archer.hex = at(5, 1)
    while leader.turns < 5 and not game.over:
        game.apply(GreedyBot(0).choose(game.view()) if game.seat else EndTurn())
        assert leader.hex in world.terms.zones[1] and not world.field.has(leader.hex, "tower")
    assert leader.turns
