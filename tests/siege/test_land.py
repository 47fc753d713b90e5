from itertools import pairwise

import pytest

from shrinehold.core import BadSetup
from shrinehold.core.grid import apart
from shrinehold.siege.game import Siege
from shrinehold.siege.map.land import GRID
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import game_content


def opening(seed):
    return Siege.start(game_content(), SiegeSetup(seed=seed)).view()


def test_the_terrain_is_made_from_the_seed():
    assert (GRID.width, GRID.height) == (32, 18)
    assert opening(1).land == opening(1).land
    assert len({opening(seed).land.ground for seed in range(10)}) == 10


def test_on_every_map_the_first_road_winds_over_a_bridge_clear_of_the_hud():
    for view in map(opening, range(150)):
        road = view.road.trunk
        assert {view.land.terrain(cell) for cell in road} <= {"grass", "bridge"}
        assert sum(view.land.terrain(cell) == "bridge" for cell in road) == 1
        assert len(road) >= 1.5 * (road[-1][0] - road[0][0])
        assert all(3 <= y <= 12 for _, y in road)
        assert all(apart(one, other) == 1 for one, other in pairwise(view.land.river))
        assert view.road.gate not in view.influence


def test_every_resource_has_a_deposit_within_the_first_influence():
    for view in map(opening, range(60)):
        owned = {each.card.resource for each in view.placed("resource") if each.cell in view.influence}
        assert owned == {"food", "timber", "metal", "money"}


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (SiegeSetup(give=("watchtowr",)), "did you mean 'watchtower'"),
        (SiegeSetup(spawn=("watchtower",)), "no enemy 'watchtower'"),
        (SiegeSetup(difficulty="brutal"), "there are easy, hard, normal"),
    ],
)
def test_a_setup_that_names_something_unknown_says_what(setup, message):
    with pytest.raises(BadSetup, match=message):
        Siege.start(game_content(), setup)
