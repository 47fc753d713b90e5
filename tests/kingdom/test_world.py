"""The world that a seed makes."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shrinehold.campaign.game import Campaign
from shrinehold.core import BadSetup
from shrinehold.core.hexes import Hexes
from shrinehold.kingdom.charter import rules_of
from shrinehold.kingdom.map.worldmaking import make_world
from shrinehold.kingdom.setup import KingdomSetup


def world_of(content, size, seed):
    return make_world(content, rules_of(content), size, seed)


def check_world(world, size):
    land = world.land
    assert len(land) == size == len(world.from_capitals[0])
    assert sorted(hex for region in world.regions for hex in region.tiles) == list(land)
    assert all(land[hex].region == number for number, each in enumerate(world.regions) for hex in each.tiles)
    assert all(region.seat in region.tiles and region.seat not in world.capitals for region in world.regions)
    assert {region.kind for region in world.regions} == {"lair", "fort"} and world.coast
    assert len(set(world.capitals)) == (7 if world.wraps else 4)
    marked = {hex for hex, tile in land.items() if tile.landmark}
    assert marked and marked.isdisjoint((*world.capitals, *world.seats))
    assert all(marked.isdisjoint(world.links[hex]) for hex in marked)
    assert all(steps[each] >= 3 for steps in world.from_capitals for each in world.capitals if steps[each])
    for lane in world.lanes:
        assert [hex in land for hex in lane] == [True, *[False] * (len(lane) - 2), True]
        assert all(there in world.hexes.beside[here] for here, there in pairwise(lane))


@settings(max_examples=20)
@given(size=st.sampled_from([37, 61]), seed=st.integers(0, 2**63 - 1))
def test_a_small_world_is_connected_land_in_regions_with_four_capitals_well_apart(content, size, seed):
    world = world_of(content, size, seed)
    check_world(world, size)
    assert not world.wraps and len({tile.name for tile in world.land.values()}) == size


@settings(max_examples=3)
@given(size=st.integers(400, 900), seed=st.integers(0, 2**63 - 1))
def test_so_is_a_globe_and_it_needs_sea_lanes(content, size, seed):
    world = world_of(content, size, seed)
    check_world(world, size)
    assert world.wraps and world.lanes


@pytest.mark.slow
def test_thousands_of_seeds_make_sound_worlds(content):
    for size, seeds in ((37, 3000), (61, 1000), (400, 200), (4000, 3)):
        for seed in range(seeds):
            check_world(world_of(content, size, seed), size)


def test_a_globe_wraps_from_east_to_west_and_not_over_the_poles():
    hexes = Hexes(8, 5, wraps=True)
    assert hexes.at(0, 2) in hexes.beside[hexes.at(7, 2)] and hexes.at(0, 0) in hexes.beside[hexes.at(7, 1)]
    assert [len(hexes.beside[hexes.at(0, row)]) for row in range(5)] == [4, 6, 6, 6, 4]
    assert all(hex in hexes.beside[each] for hex in hexes.all for each in hexes.beside[hex])


def test_the_seed_makes_the_world(content):
    assert world_of(content, 37, 5) == world_of(content, 37, 5) != world_of(content, 37, 6)


def test_the_player_starts_from_one_settlement_against_three_different_rivals(content):
    view = Campaign.start(content, KingdomSetup(seed=4, hero="druid")).view()
    own, *rivals = view.realms()
    assert (own.tiles, own.hero, own.name) == (1, "druid", "Shrinehold")
    assert len({each.rival for each in rivals}) == 3 and "druid" not in [each.hero for each in rivals]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"size": 100}, "37 hexes, 61, or a globe of 400 to 4000, not 100"),
        ({"difficulty": "brutal"}, "no difficulty 'brutal'"),
        ({"realm": "atlantis"}, "no realm 'atlantis'"),
        ({"realm": "iron_march", "locked": ("iron_march",)}, "still locked"),
        ({"ladder": 99}, "levels, not 99"),
        ({"hero": "nobody"}, "no hero 'nobody'"),
        ({"opponent": "human"}, "must be a bot"),
    ],
)
def test_a_setup_that_makes_no_kingdom_is_refused_with_the_cause(content, setup, cause):
    with pytest.raises(BadSetup, match=cause):
        Campaign.start(content, KingdomSetup(**setup))
