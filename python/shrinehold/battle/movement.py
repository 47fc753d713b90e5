"""Where a unit can walk, and walking there. It may pass friends but not foes, and stop on neither."""

from functools import lru_cache

from msgspec import Struct

from shrinehold.battle import reactions
from shrinehold.battle.events import Moved
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import BIT, EVERYWHERE, HEXES, NOWHERE, Mask, disc, grown, hexes_in
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex

Watchers = list[tuple[Unit, Mask]]
"""Foes that would react to a unit's leaving their attack range, each with that range."""


class Route(Struct, frozen=True, gc=False):
    path: tuple[Hex, ...]
    cost: int


def allowance(fight: Fight, unit: Unit) -> int:
    if not unit.statuses:
        return fight.kits[unit.id].move
    return 0 if unit.has("rooted") else max(1, fight.kits[unit.id].move + unit.has("move"))


def moves_left(fight: Fight) -> int:
    state = fight.state
    left = allowance(fight, state.units[state.active]) - state.moved
    return left if left > 0 else 0


def watchers(fight: Fight, unit: Unit) -> Watchers:
    found = []
    for id in fight.terms.watchful:
        foe = fight.state.units[id]
        if foe.side != unit.side and foe.charged and foe.hex != NOWHERE:
            found.append((foe, fight.field.in_range(foe.hex, fight.kits[id].attack.range)))
    return found


def rough_for(fight: Fight, unit: Unit) -> Mask:
    return 0 if fight.kits[unit.id].kind.flies else fight.field.rough


def walks(fight: Fight, unit: Unit, budget: int, foes: Mask) -> tuple[Mask, ...]:
    """For each cost from 0 to the budget, the hexes that the unit can get to for no more."""
    field = fight.field
    near = disc(unit.hex, budget) & field.open & ~foes
    return spread(BIT[unit.hex], budget, near, 0 if fight.kits[unit.id].kind.flies else near & field.rough)


@lru_cache(maxsize=1024)
def spread(start: Mask, budget: int, open: Mask, rough: Mask) -> tuple[Mask, ...]:
    within, smooth, a_step_ago = [start], open ^ rough, 0
    for _ in range(budget):
        beside = grown(start)
        start |= beside & smooth | a_step_ago & rough
        a_step_ago = beside
        within.append(start)
    return tuple(within)


def stops(fight: Fight) -> Mask:
    """Where the active unit can still go this turn."""
    friends, foes = fight.sides(fight.active.side)
    return walks(fight, fight.active, moves_left(fight), foes)[-1] & ~friends


def routes(fight: Fight) -> dict[Hex, Route]:
    watching = watchers(fight, fight.active)
    return {hex: found for hex in hexes_in(stops(fight)) if (found := route(fight, hex, watching))}


def route(fight: Fight, end: Hex, watching: Watchers) -> Route | None:
    """The active unit's cheapest way there that provokes nobody, or failing that its cheapest."""
    state = fight.state
    unit = state.units[state.active]
    budget = allowance(fight, unit) - state.moved
    if budget <= 0:
        return None
    friends, foes = fight.sides(unit.side)
    within, rough = walks(fight, unit, budget, foes), rough_for(fight, unit)
    if not within[-1] & BIT[end] or friends & BIT[end]:
        return None
    direct = _retrace(within, rough, end, ())
    if not (watching and provoked(direct, watching)):
        return direct
    ranges = tuple([mask for _, mask in watching])
    wary = _spread_warily(BIT[unit.hex], budget, within[-1], within[-1] & rough, ranges)
    return _retrace(wary, rough, end, ranges) if wary[-1] & BIT[end] else direct


def provoked(route: Route, watching: Watchers) -> tuple[int, ...]:
    """The foes whose range it leaves."""
    found: tuple[int, ...] = ()
    for foe, mask in watching:
        entered = False
        for hex in route.path:
            if mask & BIT[hex]:
                entered = True
            elif entered:
                found += (foe.id,)
                break
    return found


def walk(fight: Fight, route: Route, watching: Watchers) -> None:
    state = fight.state
    unit = state.units[state.active]
    state.steps_back += ((unit.hex, state.moved),)
    state.moved += route.cost
    path, shown = route.path, 0
    for index in range(len(path) - 1 if watching and provoked(route, watching) else 0):
        for foe, mask in watching:
            if mask & BIT[path[index]] and not mask & BIT[path[index + 1]] and foe.charged:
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


def _leaves(ranges: tuple[Mask, ...], here: Hex, step: Hex) -> bool:
    return any(mask & BIT[here] and not mask & BIT[step] for mask in ranges)


@lru_cache(maxsize=64)
def _spread_warily(start: Mask, budget: int, open: Mask, rough: Mask, ranges: tuple[Mask, ...]) -> tuple[Mask, ...]:
    """As `spread`, but no step leaves one of the ranges."""
    zones = [(open, EVERYWHERE)]  # Hexes that lie in the same ranges, and where a step from them may end.
    for mask in ranges:
        zones = [each for zone, ends in zones for each in ((zone & mask, ends & mask), (zone & ~mask, ends)) if each[0]]
    within, a_step_ago = [start], 0
    for _ in range(budget):
        beside = 0
        for zone, ends in zones:
            beside |= grown(within[-1] & zone) & ends
        within.append(within[-1] | beside & open & ~rough | a_step_ago & rough)
        a_step_ago = beside
    return tuple(within)


def _retrace(within: tuple[Mask, ...], rough: Mask, here: Hex, ranges: tuple[Mask, ...]) -> Route:
    cost = 1
    while not within[cost] & BIT[here]:
        cost += 1
    path, left = [here], cost
    while left:
        left -= 2 if rough & BIT[here] else 1
        earlier = within[left]
        for before in HEXES.beside[here]:
            if earlier & BIT[before] and not (ranges and _leaves(ranges, before, here)):
                break
        path.append(here := before)
    return Route(tuple(path[::-1]), cost)
