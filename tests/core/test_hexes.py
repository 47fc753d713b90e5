from shrinehold.core.hexes import Hexes
from tests.core.walks import costs_to

BOARD = Hexes(7, 6)


def test_the_distance_between_hexes_is_the_shortest_walk():
    for one in BOARD.all:
        assert list(BOARD.apart[one]) == costs_to(BOARD, [1] * 42, [one])


def test_a_line_along_an_edge_passes_on_either_side():
    assert sorted(BOARD.lines(BOARD.at(2, 0), BOARD.at(2, 2))) == [[BOARD.at(1, 1)], [BOARD.at(2, 1)]]


def test_away_goes_straight_on():
    middle = BOARD.at(3, 3)
    for side, neighbour in enumerate(BOARD.around[middle]):
        assert BOARD.away(middle, neighbour) == BOARD.around[neighbour][side]
