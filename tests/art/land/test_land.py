import itertools
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from shrinehold.art import CELL
from shrinehold.art.land import bridges, ground, influence, road, scenery
from shrinehold.art.land.borders import rings
from shrinehold.art.land.floors import FLOORS
from tests.art.land.maps import LAND, ROAD, walked
from tests.art.studio import STUDIO, elements

cell_sets = st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)))


def test_a_reroute_leaves_the_rest_of_the_road_as_it_was():
    def verge(cells):
        return elements(road([walked(cells)]))[2][1]["d"].split("Z")

    assert verge(ROAD)[:20] == verge([*ROAD[:8], (9, 3), (10, 3)])[:20]


@given(cell_sets)
def test_a_border_encloses_just_its_cells(cells):
    edges = [pair for ring in rings(cells) for pair in itertools.pairwise([*ring, ring[0]])]
    assert sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) == 2 * len(cells)
    assert elements(influence(cells))


def test_the_seed_fixes_the_ground_and_the_scenery():
    assert (ground(LAND), scenery(LAND)) == (ground(replace(LAND)), scenery(replace(LAND)))
    assert ground(LAND) != ground(replace(LAND, seed=8))


def test_the_country_goes_on_past_the_edge():
    picture = ground(LAND)
    assert (picture.anchor, picture.width) == ((5 * CELL, 5 * CELL), 22 * CELL)
    assert [LAND.at(cell) for cell in [(5, -1), (5, 6), (-3, 2), (14, 2)]] == ["water", "water", "blight", "woods"]


def test_trees_and_rocks_on_the_map_stand_on_just_the_cells_of_woods_and_rock():
    kinds = {"tree": "woods", "pine": "woods", "dead": "woods", "rock": "rock"}
    placed = {(each.cell, kinds.get(each.name[8:12])) for each in scenery(LAND) if LAND.holds(each.cell)}
    expected = {(cell, LAND.at(cell)) for cell in LAND.cells() if LAND.holds(cell) and LAND.at(cell) in kinds.values()}
    assert {each for each in placed if each[1]} == expected


def test_scenery_comes_back_to_front_and_uses_every_drawing():
    placements = [scenery(replace(LAND, seed=seed, floor=floor)) for floor in FLOORS for seed in range(4)]
    assert all([each.y for each in one] == sorted(each.y for each in one) for one in placements)
    assert {each.name for one in placements for each in one} >= {n for n in STUDIO.names() if n.startswith("scenery/")}


def test_a_bridge_spans_its_cell():
    [bridge] = bridges(LAND, STUDIO)
    left, top = -bridge.anchor[0], -bridge.anchor[1]
    assert left < 6 * CELL < 7 * CELL < left + bridge.width < 7.5 * CELL
    assert top < 3.1 * CELL < 3.9 * CELL < top + bridge.height


def test_a_bridge_over_a_river_that_runs_east_lies_from_north_to_south():
    rows = [
        ["grass"] * 5,
        ["water", "water", "bridge", "water", "water"],
        ["water", "water", "bridge", "water", "water"],
        ["grass"] * 5,
    ]
    [bridge] = bridges(replace(LAND, rows=rows), STUDIO)
    assert bridge.height > 2 * CELL > bridge.width


def test_each_land_has_a_ground_and_scenery_of_its_own_and_an_unknown_one_is_grass():
    lands = [replace(LAND, floor=floor) for floor in FLOORS]
    assert len({ground(land).svg for land in lands}) == len(FLOORS)
    assert len({frozenset(each.name for each in scenery(land)) for land in lands}) == len(FLOORS)
    assert ground(replace(LAND, floor="lava")) == ground(LAND)
