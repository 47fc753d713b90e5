from itertools import pairwise

import pytest

from shrinehold.core import BadSetup
from shrinehold.core.grid import apart
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.game import Siege
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.making import land_for
from shrinehold.siege.map.road import lay
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import define, game_content

LAYOUTS = game_content().of(SiegeLayout)
DRAWN = [each for each in LAYOUTS.values() if each.rows]


def opening(seed, layout="river_valley"):
    return Siege.start(game_content(), SiegeSetup(seed=seed, layout=layout)).view()


def test_the_terrain_is_made_from_the_seed():
    assert (GRID.width, GRID.height) == (32, 18)
    assert opening(1).land == opening(1).land
    assert len({opening(seed).land.ground for seed in range(10)}) == 10


def test_in_every_river_valley_the_first_road_winds_over_a_bridge_clear_of_the_hud():
    for view in map(opening, range(40)):
        road = view.road.trunk
        assert {view.land.terrain(cell) for cell in road} <= {"grass", "bridge"}
        assert sum(view.land.terrain(cell) == "bridge" for cell in road) == 1
        assert len(road) >= 1.5 * (road[-1][0] - road[0][0])
        assert all(3 <= y <= 12 for _, y in road)
        assert all(apart(one, other) == 1 for one, other in pairwise(view.land.river))
        assert view.road.gate not in view.influence


@pytest.mark.parametrize("layout", DRAWN, ids=lambda each: each.id)
def test_a_layout_is_mirrored_and_grown_over_by_the_seed_and_keeps_its_roads(layout):
    lands = [land_for(game_content(), layout, None, seed) for seed in range(24)]
    lengths = {sum(len(lay(land.costs, gate, land.shrine).trunk) for gate in land.first_gates) for land in lands}
    assert len(lengths) == 1
    assert len({frozenset(land.keeps) for land in lands}) >= 2 and len({land.floor for land in lands}) >= 3
    assert len({land.ground for land in lands}) > 12


def test_a_layout_that_would_not_work_upside_down_is_an_error():
    rows = ["." * 32] * 18
    rows[1], rows[8], rows[15] = "..G" + "." * 29, "." * 28 + "S...", "..K" + "." * 29
    (problem,) = define("siege_layouts", "x", rows=rows).problems(game_content())
    assert problem.message == "upside down, the keep has no room"


def test_the_seed_draws_among_all_but_what_is_locked():
    def drawn(**setup):
        lines = [Siege.start(game_content(), SiegeSetup(seed=seed, **setup)).summary() for seed in range(40)]
        return [{line[key] for line in lines} for key in ("layout", "faction", "commander")]

    layouts, factions, commanders = drawn()
    assert len(layouts) >= 6 and len(factions) >= 4 and len(commanders) >= 4
    locked = (min(layouts), min(factions), min(commanders))
    assert not set(locked) & set().union(*drawn(locked=locked))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_resource_has_a_deposit_within_the_first_influence(layout):
    for view in (opening(seed, layout) for seed in range(8)):
        owned = {each.card.resource for each in view.placed("resource") if each.cell in view.influence}
        assert owned == {"food", "timber", "metal", "money"}


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (SiegeSetup(give=("watchtowr",)), "did you mean 'watchtower'"),
        (SiegeSetup(spawn=("watchtower",)), "no enemy 'watchtower'"),
        (SiegeSetup(layout="twin_gate"), "did you mean 'twin_gates'"),
        (SiegeSetup(faction="goblin"), "no faction 'goblin'"),
        (SiegeSetup(commander="nobody"), "no commander 'nobody'"),
        (SiegeSetup(ladder=99), "not 99"),
        (SiegeSetup(difficulty="brutal"), "there are easy, hard, normal"),
    ],
)
def test_a_setup_that_names_something_unknown_says_what(setup, message):
    with pytest.raises(BadSetup, match=message):
        Siege.start(game_content(), setup)
