"""A square grid, and the cheapest walks across it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush

Cell = tuple[int, int]

BLOCKED = 0


def within(one: Cell, other: Cell, radius: float) -> bool:
    return apart(one, other) <= radius * radius


def apart(one: Cell, other: Cell) -> int:
    """The square of the distance, which is a whole number."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


class Grid:
    """Whatever is kept for every cell is a flat sequence, row by row; `index` gives a cell's place in it.

    `costs` says what it costs to step onto each cell, or BLOCKED. Steps are never diagonal.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells: tuple[Cell, ...] = tuple((x, y) for y in range(height) for x in range(width))
        self.beside = tuple(tuple(map(self.index, self.neighbours(cell))) for cell in self.cells)
        self.rim = tuple(cell for cell in self.cells if self.on_rim(cell))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def on_rim(self, cell: Cell) -> bool:
        return cell[0] in (0, self.width - 1) or cell[1] in (0, self.height - 1)

    def neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell
        return [each for each in ((x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)) if each in self]

    def disc(self, centre: Cell, radius: float) -> list[Cell]:
        (cx, cy), reach = centre, int(radius)
        rows = range(max(0, cy - reach), min(self.height, cy + reach + 1))
        columns = range(max(0, cx - reach), min(self.width, cx + reach + 1))
        return [(x, y) for y in rows for x in columns if (x - cx) ** 2 + (y - cy) ** 2 <= radius * radius]

    def flood(self, costs: Sequence[int], starts: Iterable[Cell]) -> bytearray:
        """Marks each cell that can be walked to from one of these."""
        reached = bytearray(len(self.cells))
        edge = [index for index in map(self.index, starts) if costs[index]]
        for index in edge:
            reached[index] = 1
        while edge:
            for step in self.beside[edge.pop()]:
                if costs[step] and not reached[step]:
                    reached[step] = 1
                    edge.append(step)
        return reached

    def walks(self, costs: Sequence[int], start: Cell, wanted: Callable[[int], object]) -> Iterator[list[Cell]]:
        """The cheapest walk to each wanted index, cheapest first. No walk passes through a wanted cell."""
        first = self.index(start)
        came_from = {first: first}
        edge = [(0, first)]
        beside = self.beside
        while edge:
            spent, here = heappop(edge)
            if wanted(here):
                yield self._retrace(came_from, here)
                continue
            for step in beside[here]:
                # The cost is the cell's, not the step's, so the first way found to a cell is its cheapest.
                if step not in came_from and (cost := costs[step]):
                    came_from[step] = here
                    heappush(edge, (spent + cost, step))

    def walk(self, costs: Sequence[int], start: Cell, end: Cell) -> list[Cell] | None:
        """The cheapest walk, with both its ends, if there is one."""
        return next(self.walks(costs, start, self.index(end).__eq__), None)

    def _retrace(self, came_from: dict[int, int], here: int) -> list[Cell]:
        walk = [self.cells[here]]
        while came_from[here] != here:
            here = came_from[here]
            walk.append(self.cells[here])
        return walk[::-1]
