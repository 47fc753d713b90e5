"""Where a unit can walk, and walking there. It may pass friends but not foes, and stop on neither."""

from typing import NamedTuple

from shrinehold.battle import reactions
from shrinehold.battle.events import Moved
from shrinehold.battle.field import HEXES, NOWHERE, Mask
from shrinehold.battle.fight import Fight
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex

Walks = dict[Hex, tuple[int, Hex]]
"""For each hex that is reached, what that costs and the hex before it."""


class Route(NamedTuple):
    path: tuple[Hex, ...]
    cost: int


def allowance(fight: Fight, unit: Unit) -> int:
    if not unit.statuses:
        return fight.kits[unit.id].move
    return 0 if unit.has("rooted") else max(1, fight.kits[unit.id].move + unit.has("move"))


def moves_left(fight: Fight) -> int:
    return max(0, allowance(fight, fight.active) - fight.state.moved)


def watchers(fight: Fight, unit: Unit) -> list[tuple[Unit, Mask]]:
    """The foes that would react to its leaving their attack range, each with that range."""
    return [
        (foe, fight.field.in_range(foe.hex, fight.kits[foe.id].attack.range))
        for foe in fight.state.units
        if foe.side != unit.side and foe.hex != NOWHERE and reactions.waiting_for(fight, foe, "left")
    ]


def walks(fight: Fight, unit: Unit, budget: int, stay_in: tuple[Mask, ...] = (), ghost: Unit | None = None) -> Walks:
    """The cheapest walks that leave none of the ranges `stay_in`, and take no notice of `ghost`."""
    field, beside = fight.field, HEXES.beside
    costs = list(field.flying_costs if fight.kits[unit.id].kind.flies else field.costs)
    for other in fight.state.units:
        if other.side != unit.side and other.hex != NOWHERE and other is not ghost:
            costs[other.hex] = 0
    found = {unit.hex: (0, unit.hex)}
    rings: list[list[Hex]] = [[unit.hex], *[[] for _ in range(budget)]]
    for spent in range(budget):
        for here in rings[spent]:
            for step in beside[here]:
                # The cost is the hex's, not the step's, so the first way found to a hex is its cheapest.
                if step not in found and (cost := costs[step]) and (total := spent + cost) <= budget:
                    if stay_in and any(mask >> here & 1 > mask >> step & 1 for mask in stay_in):
                        continue
                    found[step] = (total, here)
                    rings[total].append(step)
    return found


def stops(fight: Fight, found: Walks) -> list[Hex]:
    taken = {unit.hex for unit in fight.state.units}
    return [each for each in found if each not in taken]


def routes(fight: Fight, only: Hex | None = None) -> dict[Hex, Route]:
    """The active unit's way to each hex where it can stop: one that provokes nobody if there is one."""
    unit, budget = fight.active, moves_left(fight)
    direct = walks(fight, unit, budget)
    ranges = tuple(mask for _, mask in watchers(fight, unit))
    safe = walks(fight, unit, budget, ranges) if ranges else direct
    ends = [each for each in stops(fight, direct) if only in (None, each)]
    return {each: _retrace(safe if each in safe else direct, each) for each in ends}


def walk(fight: Fight, route: Route) -> None:
    state, unit = fight.state, fight.active
    state.steps_back = (*state.steps_back, (unit.hex, state.moved))
    state.moved += route.cost
    path, shown = route.path, 0
    watching = watchers(fight, unit)
    for index in range(len(path) - 1 if watching else 0):
        for foe, mask in watching:
            if foe.charged and mask >> path[index] & 1 > mask >> path[index + 1] & 1:
                if index > shown:
                    fight.events.append(Moved(unit.id, path[shown : index + 1]))
                unit.hex, shown, state.steps_back = path[index], index, ()
                reactions.react(fight, foe, unit)
                if not unit.health:
                    return
    unit.hex = path[-1]
    fight.events.append(Moved(unit.id, path[shown:]))


def step_back(fight: Fight) -> None:
    state, unit = fight.state, fight.active
    hex, state.moved = state.steps_back[-1]
    fight.events.append(Moved(unit.id, (unit.hex, hex), "undo"))
    unit.hex, state.steps_back = hex, state.steps_back[:-1]


def _retrace(found: Walks, end: Hex) -> Route:
    path = [end]
    while (before := found[path[-1]][1]) != path[-1]:
        path.append(before)
    return Route(tuple(reversed(path)), found[end][0])
