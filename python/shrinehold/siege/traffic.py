"""Where the enemies are on the road, how fast they walk, and when each must next be looked at."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING

from shrinehold.rules.world import World
from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.groups import BY_AGE, Positions
from shrinehold.siege.map.chart import Chart
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.track import STRIDE, Point, Spot, cell_of
from shrinehold.siege.state import Foe, Placed, State, Thing

if TYPE_CHECKING:
    from shrinehold.siege.definitions.rules import SiegeRules

TOP_SPEED = STRIDE // 2  # In a tick.
SLOWEST = 10  # Percent of its speed, for an enemy that is not stopped altogether.


class Traffic(World[Thing]):
    """The part of a `SiegeWorld` that keeps the crowd."""

    state: State
    chart: Chart
    rules: "SiegeRules"
    positions: Positions | None = None  # Of all foes, while auras are being settled.

    def set_alarms(self) -> None:
        self._alarms: dict[int, list[int]] = defaultdict(list)  # Ids, by tick. Some are no longer meant.
        for foe in self.state.foes.values():
            for tick in (foe.crosses_at, foe.wakes_at, foe.strikes_at):
                self.alarm(foe, tick)

    def find_foes(self) -> None:
        # Who is on each step, in no order that matters; and a bit for each step that has anyone.
        self.on_step: list[dict[int, Foe]] = [{} for _ in self.chart.steps]
        self.occupied = 0
        for foe in self.state.foes.values():
            self.step_on(foe)

    def step_on(self, foe: Foe) -> None:
        here = self.on_step[foe.step]
        if not here:
            self.occupied |= 1 << foe.step
        here[foe.id] = foe

    def step_off(self, foe: Foe) -> None:
        here = self.on_step[foe.step]
        del here[foe.id]
        if not here:
            self.occupied &= ~(1 << foe.step)

    def cross(self, foe: Foe, step: int) -> None:
        """From the end of its step to the next. A crowd does nothing more often, so it calls nothing."""
        id, pace, now, left, entered = foe.id, foe.pace, self.state.tick, self.on_step[foe.step], self.on_step[step]
        del left[id]
        if not left:
            self.occupied &= ~(1 << foe.step)
        if not entered:
            self.occupied |= 1 << step
        entered[id] = foe
        foe.along = along = foe.along + pace * (now - foe.since) - STRIDE
        foe.step, foe.since = step, now
        foe.crosses_at = tick = now - (along - STRIDE) // pace if pace else NEVER
        self._alarms[tick].append(id)

    def along_of(self, foe: Foe) -> int:
        return foe.along + foe.pace * (self.state.tick - foe.since)

    def walk_from(self, foe: Foe, along: int, pace: int) -> None:
        """The way to change how far through its step it is, or how fast it walks."""
        now = self.state.tick
        foe.along, foe.pace, foe.since = along, pace, now
        foe.crosses_at = now if along >= STRIDE else now - (along - STRIDE) // pace if pace else NEVER
        if pace:
            self._alarms[foe.crosses_at if along < STRIDE else now + 1].append(foe.id)

    def alarm(self, foe: Foe, tick: int) -> None:
        """Call with each new `wakes_at` or `strikes_at`. On other ticks nobody looks at it."""
        if tick != NEVER:
            self._alarms[max(tick, self.state.tick + 1)].append(foe.id)

    def alarmed(self) -> list[Foe]:
        """All who may have something to do on this tick, oldest first."""
        due = self._alarms.pop(self.state.tick, None)
        return [*filter(None, map(self.state.foes.get, sorted(set(due))))] if due else []

    def point_of(self, foe: Foe) -> Point:
        return self.chart.steps[foe.step].point(foe.along + foe.pace * (self.state.tick - foe.since))

    def spot_of(self, thing: Thing) -> Spot:
        if isinstance(thing, Placed):
            return thing.cell
        x, y = self.point_of(thing) if isinstance(thing, Foe) else self.place(thing)
        return x / STRIDE, y / STRIDE

    def foes_within(self, point: Point, radius: float) -> list[Foe]:
        """Oldest first."""
        (x, y), limit = point, round(radius * STRIDE) ** 2
        if self.positions:
            return self.positions.within(point, limit)
        found: list[Foe] = []
        steps, on_step, now, reach = self.chart.steps, self.on_step, self.state.tick, radius * STRIDE
        # The point may be at a corner of its cell, and a foe at the far end of a step's curve.
        for number in self.chart.steps_within(cell_of(point), radius + 1.6):
            if foes := on_step[number]:
                step = steps[number]
                apart = math.dist(step.middle, point) - reach
                if apart < -step.extent:
                    found += foes.values()
                elif apart <= step.extent:
                    for foe in foes.values():
                        foe_x, foe_y = step.point(foe.along + foe.pace * (now - foe.since))
                        if (foe_x - x) * (foe_x - x) + (foe_y - y) * (foe_y - y) <= limit:
                            found.append(foe)
        found.sort(key=BY_AGE)
        return found

    def to_go(self, thing: Thing) -> float:
        """The cells of road between it, or the road nearest to it, and the shrine."""
        if isinstance(thing, Foe):
            return self.chart.steps[thing.step].to_go + 1 - self.along_of(thing) / STRIDE
        return self.chart.steps[self.chart.nearest_step(cell_of(self.place(thing)))].to_go + 0.5

    def is_beside(self, thing: Thing, ground: str) -> bool:
        cells = GRID.disc(cell_of(self.place(thing)), 1.5)
        if ground == "road":
            return any(cell in self.chart.road_cells for cell in cells)
        return any(self.state.land.terrain(cell) == ground for cell in cells)

    def set_pace(self, foe: Foe) -> None:
        """Call after any change to what slows or stops it. It can be stopped only so long in all, so days end."""
        now, paced = self.state.tick, foe.profile.paced
        percent = self.changed(foe, "speed", 100) if paced else 100
        wakes_at = NEVER
        for held in foe.statuses:
            if 0 < held.until < wakes_at:
                wakes_at = held.until
        if foe.stopped_since != NEVER:
            foe.stopped, foe.stopped_since = foe.stopped + now - foe.stopped_since, NEVER
        halted = foe.held_by or percent <= 0 or ("move" in foe.profile.touched and not self.may(foe, "move"))
        if halted and (left := self.stop_left(foe)) > 0:
            pace, foe.stopped_since, wakes_at = 0, now, min(wakes_at, now + left)
        else:
            pace = foe.speed and max(1, min(TOP_SPEED, foe.speed * max(SLOWEST, percent) // 100))
        if wakes_at != foe.wakes_at:
            foe.wakes_at = wakes_at
            self.alarm(foe, wakes_at)
        if pace != foe.pace:
            self.walk_from(foe, self.along_of(foe), pace)

    def stop_left(self, foe: Foe) -> int:
        return ticks(self.rules.longest_stop) - foe.stopped
