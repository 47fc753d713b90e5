"""The road: the cheapest walk from the gate to the shrine through its waypoints, and the branches at its forks."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from shrinehold.core.game import Refused
from shrinehold.core.grid import BLOCKED, Cell, apart, within
from shrinehold.core.language import later
from shrinehold.core.stored import StoredValue
from shrinehold.siege.map.land import GRID

LURE_REACH = 3
LURE_GROWTH = 2

# Ground that the road has used costs more, so it loops through a waypoint where it can, and does not double back.
TRODDEN = 55
# So does ground beside the road for a branch, which then reads as a way of its own.
VERGE = 80

CUT = later("That would cut the road.")


class Waypoint(StoredValue, frozen=True):
    cell: Cell
    branches: int = 0
    span: int = 0


class Lure(StoredValue, frozen=True):
    """A pillage site that the road does not pass through yet. It reaches further with each reroute."""

    cell: Cell
    reach: int = LURE_REACH


class Branch(StoredValue, frozen=True):
    """Leaves the trunk at one of its steps and rejoins it at a later one. `cells` has both of those."""

    leaves: int
    rejoins: int
    cells: tuple[Cell, ...]


class Road(StoredValue, frozen=True):
    """The way from the first gate, which also holds those from the others. They may share cells."""

    trunk: tuple[Cell, ...]
    waypoints: tuple[Waypoint, ...] = ()
    stops: tuple[int, ...] = ()  # The step of the trunk at which it meets each waypoint.
    branches: tuple[Branch, ...] = ()
    lures: tuple[Lure, ...] = ()
    others: tuple["Road", ...] = ()

    @classmethod
    def of(cls, ways: Sequence["Road"]) -> "Road":
        return replace(ways[0], others=tuple(ways[1:]))

    @property
    def ways(self) -> tuple["Road", ...]:
        """One for each gate."""
        return (replace(self, others=()), *self.others) if self.others else (self,)

    @property
    def gates(self) -> list[Cell]:
        return [way.gate for way in self.ways]

    @property
    def length(self) -> int:
        """Of all its ways, without their branches."""
        return sum(len(way.trunk) for way in self.ways)

    @property
    def forks(self) -> int:
        return sum(len(way.branches) for way in self.ways)

    def runs_as(self, other: "Road") -> bool:
        return [(way.trunk, way.branches) for way in self.ways] == [(way.trunk, way.branches) for way in other.ways]

    def trunks(self) -> list[Cell]:
        """Each way's in turn, from its gate."""
        return list(dict.fromkeys(cell for way in self.ways for cell in way.trunk))

    @property
    def gate(self) -> Cell:
        return self.trunk[0]

    def cells(self) -> list[Cell]:
        branches = (cell for way in self.ways for branch in way.branches for cell in branch.cells)
        return list(dict.fromkeys([*self.trunks(), *branches]))

    def passes_within(self, cell: Cell, radius: float) -> bool:
        return any(within(cell, each, radius) for each in self.cells())

    def with_waypoint(self, waypoint: Waypoint) -> tuple[Waypoint, ...]:
        """The new one is visited where the road now comes nearest to it."""
        nearest = min(range(len(self.trunk)), key=lambda step: apart(self.trunk[step], waypoint.cell))
        place = sum(stop <= nearest for stop in self.stops)
        return (*self.waypoints[:place], waypoint, *self.waypoints[place:])


def lay(costs: Sequence[int], gate: Cell, shrine: Cell, waypoints: tuple[Waypoint, ...] = ()) -> Road:
    """Raises Refused if there is no such walk. A fork with no room gets fewer branches."""
    ground = list(costs)
    ground[GRID.index(shrine)] = BLOCKED
    ground[GRID.index(gate)] += TRODDEN
    trunk, stops = [gate], []
    for goal in (*(waypoint.cell for waypoint in waypoints), shrine):
        ground[GRID.index(goal)] = costs[GRID.index(goal)]
        leg = GRID.walk(ground, trunk[-1], goal)
        if leg is None:
            raise Refused(CUT)
        for cell in leg[1:]:
            ground[GRID.index(cell)] += TRODDEN
        trunk += leg[1:]
        stops.append(len(trunk) - 1)

    branches: list[Branch] = []
    for waypoint, (stop, next_stop) in zip(waypoints, pairwise(stops), strict=True):
        # All branches rejoin before the next waypoint, so that every enemy meets it.
        last = next_stop if next_stop == stops[-1] else next_stop - 1
        for _ in range(waypoint.branches):
            if branch := _branch(costs, trunk, branches, stop, last, waypoint.span):
                branches.append(branch)
    return Road(tuple(trunk), waypoints, tuple(stops[:-1]), tuple(branches))


def reroute(road: Road, costs: Sequence[int], gate: Cell, waypoints: tuple[Waypoint, ...]) -> Road:
    """Lays one way anew. If that moves it, far pillage sites pull harder, and draw it once it is within reach."""
    shrine = road.trunk[-1]
    new = lay(costs, gate, shrine, waypoints)
    if new.runs_as(road):
        return replace(new, lures=road.lures)
    far = []
    for lure in (Lure(each.cell, each.reach + LURE_GROWTH) for each in road.lures):
        if new.passes_within(lure.cell, lure.reach) and reachable(costs, new)[GRID.index(lure.cell)]:
            new = lay(costs, gate, shrine, new.with_waypoint(Waypoint(lure.cell)))
        else:
            far.append(lure)
    return replace(new, lures=tuple(far))


def reachable(costs: Sequence[int], road: Road) -> bytearray:
    """The cells that the road could be drawn through."""
    ground = list(costs)
    ground[GRID.index(road.trunk[-1])] = BLOCKED
    return GRID.flood(ground, [road.gate])


def _branch(
    costs: Sequence[int], trunk: list[Cell], others: list[Branch], leaves: int, last: int, span: int
) -> Branch | None:
    """The cheapest walk over fresh ground back to the trunk, as nearly `span` steps further on as it can be."""
    used = [GRID.index(cell) for cell in (*trunk, *(cell for other in others for cell in other.cells))]
    ground = list(costs)
    for index in used:
        for verge in GRID.beside[index]:
            ground[verge] = costs[verge] and costs[verge] + VERGE
    for index in used:
        ground[index] = BLOCKED
    for rejoins in sorted(range(leaves + 2, last + 1), key=lambda step: abs(step - leaves - span)):
        end = GRID.index(trunk[rejoins])
        if not any(ground[index] for index in GRID.beside[end]):
            continue
        ground[end] = 1
        walk = GRID.walk(ground, trunk[leaves], trunk[rejoins])
        ground[end] = BLOCKED
        if walk and len(walk) > 2:
            return Branch(leaves, rejoins, tuple(walk))
    return None
