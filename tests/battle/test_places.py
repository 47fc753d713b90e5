"""Battlefields, hazards, structures and reinforcements."""

import pytest
from msgspec.structs import replace

from shrinehold.battle.actions import Bench, EndTurn, Ready
from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import DefaultAttack, Monster, Structure
from shrinehold.battle.events import Arrived, Fell, Hurt
from shrinehold.battle.fields.masks import APART, HEXES, NOWHERE, flooded, hexes_in, mask_of
from shrinehold.battle.game import Battle
from shrinehold.battle.opening import terms_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.state import NEUTRAL
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Refused
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from tests.battle.arena import Arena, at, dummy, of, unit

WORKS = ("palisade_wall", "palisade_wall", "keep_tower")


def test_there_are_enough_places_of_differing_sizes(content):
    known = content.of(Battlefield).values()
    assert len(content.of(Terrain)) >= 6 and len({each.size for each in known}) >= 6
    assert sum("?" not in "".join(each.rows) for each in known) >= 12


@pytest.mark.parametrize("rounds", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_twelve_a_side_deploy_on_every_battlefield_and_can_reach_each_other(content, rounds):
    for seed, (id, battlefield) in enumerate([*content.of(Battlefield).items()] * rounds):
        defends = bool(Dice.seeded(seed).below(2))
        setup = BattleSetup(
            seed=seed, battlefield=id, goal="hold", budget=600, foes="mirror", works=WORKS, defends=defends
        )
        world = Battle.start(content, setup).world
        field, hexes = world.field, [each.hex for each in world.everyone()]
        assert len(world.fighters()) == 24 and len(set(hexes)) == len(hexes)
        assert not mask_of([field.banner, *hexes]) & ~flooded(mask_of(hexes[:1]), field.open), id
        assert world.terms.terrain.id in battlefield.terrains or not battlefield.terrains


def test_a_fort_has_walls_a_gate_and_towers_in_the_grounds_of_its_land(content):
    for site in ("fort", "capital"):
        terms = terms_of(content, BattleSetup(site=site, terrain="desert", goal="hold"))
        grounds = {each.id for each in terms.field.grounds}
        assert {"wall", "tower", "sand", "dune"} <= grounds and not {"grass", "hill"} & grounds
        assert ("fort_gate", 1) in {(each.monster, each.side) for each in terms.layout.fixtures}


def test_the_player_is_to_the_west_whether_attacking_or_defending(content):
    for defends in (False, True):
        terms = terms_of(content, BattleSetup(battlefield="stockade", goal="rout", defends=defends))
        own, theirs = ([HEXES.place(hex)[0] for hex in zone] for zone in terms.zones)
        assert max(own) < min(theirs) and {each.side for each in terms.layout.fixtures} >= {int(not defends)}


def test_what_the_defender_has_built_stands_on_any_field_and_is_no_part_of_its_band(content):
    game = Battle.start(content, BattleSetup(battlefield="clearing", terrain="woodland", defends=True, works=WORKS))
    built = [each for each in game.world.everyone() if each.summoned_as]
    assert sorted(each.summoned_as for each in built) == ["keep_tower", *["palisade_wall"] * 8]
    game.apply(Ready())
    with pytest.raises(Refused):
        game.apply(Bench(built[0].id))
    game.apply(Ready())
    assert {turn.kind for turn in game.view().coming(40)} & set(WORKS) == {"keep_tower"}


def test_a_hunted_leader_starts_at_the_rear_and_archers_man_the_towers(content):
    archers = Band(recruits=tuple(Recruit(name=name, kind="archer_class") for name in "ABC"))
    world = Battle.start(content, BattleSetup(battlefield="stockade", goal="leader", rival_band=archers)).world
    leader, *others = (each for each in world.fighters() if each.side)
    assert [world.field.has(each.hex, "tower") for each in (leader, *others)] == [False, True, True]
    assert all(
        APART[world.state.units[0].hex][leader.hex] > APART[world.state.units[0].hex][each.hex] for each in others
    )


def test_reinforcements_are_announced_and_come_at_their_time(content):
    game = Battle.start(content, BattleSetup(battlefield="stockade", goal="rout", foes="band", budget=240, ties="dice"))
    awaited, came = game.view().awaited(), []
    assert len(awaited) == 2 and all(each.hex == NOWHERE for each, _, _ in awaited)
    while not came:
        came = of(game.apply(Ready() if game.world.state.phase == "deploy" else EndTurn()), Arrived)
    assert [each.unit for each in came] == [each.id for each, _, _ in awaited]
    assert 0 <= game.world.state.clock.now - awaited[0][2] < 100


def test_a_gate_bars_the_attacker_and_not_its_own_side_and_keeps_nobody_in_the_battle(content):
    walls = {at(3, row): "wall" for row in range(8) if row != 4}
    arena = Arena(
        content, [dummy(2)], [unit("archer_class", 4, health=1), unit("fort_gate", 3, health=1)], grounds=walls
    )
    assert at(4, 3) not in arena.view.routes() and at(2, 3) in arena.view.threatened_by(arena.units[1])
    arena.until_turn_of(arena.units[1])
    assert at(2, 3) in arena.view.routes()
    alone = Arena(content, [dummy(2)], [unit("archer_class", 1, health=1), unit("fort_gate", 3)])
    alone.use(alone.units[1])
    assert alone.game.outcome == "win"


def test_a_keg_that_is_broken_hurts_all_around_it_and_sets_the_next_one_off(content):
    foes = [dummy(4, 3), unit("blast_keg", 3), unit("blast_keg", 4), dummy(5)]
    arena = Arena(content, [unit("archer_class", 0)], foes)
    arena.use(arena.units[2])
    assert [each.health for each in arena.units[1:]] == [90, 0, 0, 90]


@pytest.mark.parametrize(("ground", "left"), [("ravine", 0), ("lava", 82), ("stakes", 88), ("rock", 91)])
def test_a_shove_into_a_hazard_does_its_harm(content, ground, left):
    arena = Arena(content, [dummy(0, skills=("shield_slam",))], [dummy(1), dummy(9)], grounds={at(2): ground})
    events = arena.use(arena.units[1], "shield_slam")
    assert (arena.units[1].health, bool(of(events, Fell))) == (left, not left)


def test_a_walk_ends_on_a_hazard_so_nobody_slips_past_one(content):
    arena = Arena(content, [dummy(0)], [dummy(9)], grounds={at(1, row): "thorns" for row in range(8)})
    assert max(HEXES.place(hex)[0] for hex in arena.view.routes()) == 1
    assert (of(arena.move(1), Hurt)[0].amount, arena.view.moves_left) == (4, 0)


def test_nothing_is_aimed_or_laid_outside_the_field(content):
    arena = Arena(content, [dummy(11, skills=("wall_of_fire",))], [dummy(0)])
    assert {HEXES.place(each.hex)[0] for each in arena.game.legal() if hasattr(each, "hex")} <= set(range(12))
    arena.use(at(11, 1), "wall_of_fire")
    assert {each.hex for each in arena.state.laid} <= set(hexes_in(arena.view.field.inside))


@pytest.mark.parametrize("wrong", [{"battlefield": "x"}, {"boss": "harpy"}, {"side_goal": "x"}, {"works": ("harpy",)}])
def test_a_setup_that_names_what_is_not_there_is_refused_with_what_is(content, wrong):
    with pytest.raises(BadSetup, match="there are "):
        Battle.start(content, BattleSetup(**wrong))


@pytest.mark.parametrize("battlefield", ["open_field", "the_pit"])
def test_a_knight_with_a_spear_is_deployed_where_one_without_would_be(content, battlefield):
    def post(*equipment):
        band = Band(recruits=(Recruit(name="Aldric", kind="knight_class", equipment=equipment),))
        return Battle.start(content, BattleSetup(battlefield=battlefield, goal="rout", band=band)).world.state.units[0]

    assert post("boar_spear").hex == post().hex != NOWHERE


def test_a_hazard_says_what_happens_to_a_unit_on_it(content):
    text = plain(content["grounds/flames"].text(content))
    assert text == "Ends a walk. When a unit ends its turn here: deal 4 fire damage to it."


def test_a_pair_of_armed_structures_of_neither_side_never_acts_and_takes_no_part_in_a_tie(content):
    sentry = Monster(
        id="sentry", name="Sentry", health=9, attack=DefaultAttack(damage=1), structure=Structure(armed=True)
    )
    land = replace(content["grassland"], structures=("sentry",), structure_chance=100)
    game = Battle.start(Content([*content, sentry, land]), BattleSetup(terrain="grassland", battlefield="open_field"))
    assert [each.summoned_as for each in game.world.everyone() if each.side == NEUTRAL] == ["sentry"] * 2
    assert {turn.side for turn in game.view().coming(40)} == {0, 1}
