"""The plain way to find cheap walks on hexes, against which the game's quick ways are held."""

from heapq import heappop, heappush

from shrinehold.core.grid import BLOCKED
from shrinehold.core.hexes import FAR


def costs_to(hexes, costs, ends):
    """What the cheapest walk from each hex to one of these costs, or FAR. `costs` is for stepping onto a hex."""
    least = [FAR] * len(hexes.all)
    edge = [(0, each) for each in sorted(ends)]
    for _, each in edge:
        least[each] = 0
    while edge:
        spent, here = heappop(edge)
        spent += costs[here] or 1
        for step in hexes.beside[here]:
            if spent < least[step] and costs[step] != BLOCKED:
                least[step] = spent
                heappush(edge, (spent, step))
    return least
