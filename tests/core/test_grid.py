from hypothesis import given
from hypothesis import strategies as st

from shrinehold.core.grid import Grid

GRID = Grid(5, 4)


@given(st.lists(st.integers(0, 9), min_size=19, max_size=19))
def test_a_walk_is_the_cheapest_there_is(rest):
    costs = [1, *rest]
    cheapest = {(0, 0): 0}
    for _ in GRID.cells:
        for cell, spent in list(cheapest.items()):
            for step in GRID.neighbours(cell):
                if cost := costs[GRID.index(step)]:
                    cheapest[step] = min(cheapest.get(step, 999), spent + cost)
    for cell in GRID.cells:
        walk = GRID.walk(costs, (0, 0), cell)
        assert (walk and sum(costs[GRID.index(step)] for step in walk[1:])) == cheapest.get(cell)
        assert GRID.flood(costs, [(0, 0)])[GRID.index(cell)] == (cell in cheapest)
