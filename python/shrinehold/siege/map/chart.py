"""What follows from where things stand."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from shrinehold.core.grid import BLOCKED, Cell, apart, within
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.invasion.weariness import cells_added
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import Step, steps_of
from shrinehold.siege.state import Placed, State

if TYPE_CHECKING:
    from shrinehold.siege.definitions.card import SiegeCard

IN_THE_WAY = 160  # What it costs the road to run over a deposit or a marker, so that it goes round if it can.


class Chart:
    """Made anew whenever something is placed or removed."""

    def __init__(self, state: State, cards: Mapping[str, "SiegeCard"], before: "Chart | None" = None) -> None:
        self._state, self._cards = state, cards
        self._course: tuple[Road, tuple[int, ...]] = state.road, state.first_roads
        # What follows from the road alone outlasts a change beside it.
        self._of_road: dict[object, Any] = before._of_road if before and before._course == self._course else {}
        self.at: dict[Cell, Placed] = {each.cell: each for each in state.placed.values()}
        self.of_type: dict[CardType, list[Placed]] = {}
        for placed in state.placed.values():
            self.of_type.setdefault(cards[placed.card].type, []).append(placed)
        self.road_cells = dict.fromkeys(state.road.cells())
        self.memo: dict[object, Any] = {}

    @cached_property
    def steps(self) -> list[Step]:
        if "steps" not in self._of_road:
            self._of_road["steps"], added = steps_of(self._course[0]), cells_added(self._state, self._course[0])
            for step in self._of_road["steps"]:
                step.tiring = 0 < step.to_go <= added[step.way]
        steps: list[Step] = self._of_road["steps"]
        return steps

    @cached_property
    def starts(self) -> list[int]:
        """The step at each gate."""
        ways = [step.way for step in self.steps]
        return [ways.index(way) for way in range(ways[-1] + 1)]

    def stop_at(self, cell: Cell) -> int:
        """The step at which the road meets the waypoint there."""
        return next(number for number, step in enumerate(self.steps) if step.waypoint and step.cell == cell)

    @cached_property
    def costs(self) -> list[int]:
        costs = list(self._state.land.costs)
        for cell, placed in self.at.items():
            if placed.armour:
                costs[GRID.index(cell)] = BLOCKED
            elif self._cards[placed.card].type in ("resource", "influence"):
                costs[GRID.index(cell)] += IN_THE_WAY
        return costs

    def steps_within(self, cell: Cell, radius: float) -> list[int]:
        """Nearest the shrine first."""
        found: list[int] | None = self._of_road.get(key := ("steps", cell, radius))
        if found is None:
            near = [number for number, step in enumerate(self.steps) if within(step.cell, cell, radius)]
            found = self._of_road[key] = sorted(near, key=lambda number: self.steps[number].to_go)
        return found

    def mask_within(self, cell: Cell, radius: float) -> int:
        """A bit for each of those steps, as in the world's `occupied`."""
        key = ("mask", cell, radius)
        if key not in self._of_road:
            self._of_road[key] = sum(1 << step for step in self.steps_within(cell, radius))
        mask: int = self._of_road[key]
        return mask

    def buildings_within(self, cell: Cell, radius: float) -> list[Placed]:
        """Nearest first, wrecks too."""
        key = ("buildings", cell, radius)
        if key not in self.memo:
            near = [each for each in self._state.placed.values() if each.armour and within(each.cell, cell, radius)]
            self.memo[key] = sorted(near, key=lambda each: apart(each.cell, cell))
        found: list[Placed] = self.memo[key]
        return found

    def nearest_step(self, cell: Cell) -> int:
        """Of those that are as near, the one that is furthest from the shrine. It is never the shrine's own."""
        key = ("nearest", cell)
        if key not in self._of_road:
            steps = [(apart(step.cell, cell), -step.to_go, n) for n, step in enumerate(self.steps) if step.onward]
            self._of_road[key] = min(steps)[2]
        found: int = self._of_road[key]
        return found
