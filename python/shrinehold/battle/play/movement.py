"""Where a unit can walk, and walking there. It may pass friends but not foes, and stop on neither."""

from functools import lru_cache

from msgspec import Struct

from shrinehold.battle.combat import health, placing
from shrinehold.battle.events import Moved
from shrinehold.battle.fields.field import Going
from shrinehold.battle.fields.masks import APART, BIT, HEXES, NOWHERE, Mask, disc, grown, hexes_in
from shrinehold.battle.play import reactions
from shrinehold.battle.state import Unit
from shrinehold.battle.world import MOST_MOVES, BattleWorld, Walkable
from shrinehold.core.hexes import Hex

Watchers = list[tuple[Unit, Mask]]
"""Foes that would react to a unit's leaving their attack range, each with that range."""


class Route(Struct, frozen=True, gc=False):
    path: tuple[Hex, ...]
    cost: int


def allowance(world: BattleWorld, unit: Unit) -> int:
    kit = world.kits[unit.id]
    if not (unit.statuses or kit.potent or world.stirred):
        return kit.move
    if (profile := world.profile(unit)).steady:
        return 0 if "move" in profile.banned else max(1, min(MOST_MOVES, kit.move + profile.move))
    return world.stat(unit, "move") if world.may(unit, "move") else 0


def moves_left(world: BattleWorld) -> int:
    state = world.state
    left = allowance(world, state.units[state.active]) - state.moved
    return left if left > 0 else 0


def watchers(world: BattleWorld, unit: Unit) -> Watchers:
    found = []
    for id in world.watchful:
        foe = world.state.units[id]
        if foe.side != unit.side and foe.charged and foe.hex != NOWHERE:
            reach = world.kit(foe).attack.range
            if APART[unit.hex][foe.hex] <= reach + 1 + allowance(world, unit):  # Or no walk comes near it.
                found.append((foe, world.field.in_range(foe.hex, reach)))
    if found and world.book.hinders_watch:
        return [each for each in found if world.may(each[0], "react", unit) and world.may(unit, "provoke", each[0])]
    return found


def going_for(world: BattleWorld, unit: Unit) -> Going:
    field = world.field
    if not (unit.statuses or world.stirred or world.kits[unit.id].potent) or not world.profile(unit).treads:
        return field.going
    if world.stirred:
        return _going(world, unit)._replace(halts=field.going.halts | _zones_of_control(world, unit))
    if (going := field.goings.get(sheet := world.sheet(unit))) is None:
        going = _going(world, unit)
        if all(each.aura.plain for each in sheet.changes.get("step_cost", ())):
            field.goings[sheet] = going
    return going


def walks(world: BattleWorld, unit: Unit, budget: int, foes: Mask, going: Going | None = None) -> tuple[Mask, ...]:
    """For each cost from 0 to the budget, the hexes that the unit can get to for no more."""
    open, rough, heavy, halts = going or going_for(world, unit)
    near = disc(unit.hex, budget) & open & ~foes
    return spread(BIT[unit.hex], budget, near, near & rough, heavy and near & heavy, halts and near & halts)


@lru_cache(maxsize=1024)
def spread(start: Mask, budget: int, open: Mask, rough: Mask, heavy: Mask = 0, halts: Mask = 0) -> tuple[Mask, ...]:
    within, smooth, onward, a_step_ago, two_steps_ago = [start], open ^ rough ^ heavy, start | ~halts, 0, 0
    for _ in range(budget):
        beside = grown(start & onward)
        start |= beside & smooth | a_step_ago & rough | two_steps_ago & heavy
        a_step_ago, two_steps_ago = beside, a_step_ago
        within.append(start)
    return tuple(within)


def stops(world: BattleWorld) -> Mask:
    """Where the active unit can still go this turn."""
    within, friends, _ = walkable(world)
    return within[-1] & ~friends


def walkable(world: BattleWorld) -> Walkable:
    """For the active unit."""
    unit = world.active
    friends, foes = world.sides(unit.side)
    going = going_for(world, unit)
    return walks(world, unit, moves_left(world), foes, going), friends, going


def routes(world: BattleWorld) -> dict[Hex, Route]:
    watching, ways = watchers(world, world.active), walkable(world)
    return {hex: found for hex in hexes_in(ways[0][-1]) if (found := route(ways, hex, watching))}


def route(ways: Walkable, end: Hex, watching: Watchers) -> Route | None:
    """The cheapest way there that provokes nobody, or failing that the cheapest."""
    within, friends, going = ways
    if not within[-1] & BIT[end] or friends & BIT[end]:
        return None
    found = _retrace(within, going, end, ())
    if watching and provoked(found, watching):
        ranges = tuple([mask for _, mask in watching])
        wary = _spread_warily(within[0], len(within) - 1, going._replace(open=within[-1]), ranges)
        found = _retrace(wary, going, end, ranges) if wary[-1] & BIT[end] else found
    return Route(found.path, len(within) - 1) if going.halts and going.halts & BIT[end] else found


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


def walk(world: BattleWorld, route: Route, watching: Watchers) -> bool:
    """Says whether it has set anything off. It then cannot be undone."""
    state, events = world.state, world.events
    unit = state.units[state.active]
    state.steps_back += ((unit.hex, state.moved),)
    state.moved += route.cost
    path = route.path
    if not (watching and provoked(route, watching)) or (path := _run_gauntlet(world, unit, path, watching)):
        unit.hex = path[-1]
        events.append(Moved(unit.id, path))
        if world.book.notes_walks or world.due or world.harmed or world.book.refits:
            before = (len(events), state.dice, state.tallies)
            world.announce("moved", unit, amount=len(route.path) - 1)
            world.announce("enter", unit, by=("walk",))
            reactions.resolve(world)
            if before != (len(events), state.dice, state.tallies):
                state.steps_back = ()
    if world.stirred and "max_health" in world.book.touched and health.keep_within_maximum(world):
        state.steps_back = ()
    return not state.steps_back


def step_back(world: BattleWorld) -> None:
    state, unit = world.state, world.active
    hex, state.moved = state.steps_back[-1]
    world.events.append(Moved(unit.id, (unit.hex, hex), "undo"))
    unit.hex, state.steps_back = hex, state.steps_back[:-1]


def _run_gauntlet(world: BattleWorld, unit: Unit, path: tuple[Hex, ...], watching: Watchers) -> tuple[Hex, ...]:
    """Lets each foe react whose range it leaves. Gives the rest of the path, or nothing if the unit is stopped."""
    shown = 0
    for index, here in enumerate(path[:-1]):
        for foe, mask in watching:
            if mask & BIT[here] and not mask & BIT[path[index + 1]] and foe.charged:
                if index > shown:
                    world.events.append(Moved(unit.id, path[shown : index + 1]))
                unit.hex, shown, world.state.steps_back = here, index, ()
                reactions.react(world, foe, unit)
                if unit.hex != here or not (allowance(world, unit) and world.is_free(path[-1])):
                    placing.make_room(world, unit)
                    return ()
    return path[shown:]


def _going(world: BattleWorld, unit: Unit) -> Going:
    by_cost, tags = [0] * 4, world.tags(unit)
    for patch in world.field.patches:
        if cost := patch.cost or any(tag in tags for tag in patch.ground.open_to):
            by = tuple([word for layer in patch.layers for word in (layer.id, *layer.tags)])
            by_cost[max(1, min(3, world.changed(unit, "step_cost", cost, by=by)))] |= patch.mask
    return Going(sum(by_cost), by_cost[2], by_cost[3], world.field.going.halts)


def _zones_of_control(world: BattleWorld, unit: Unit) -> Mask:
    mask = 0
    for foe in world.everyone() if "control" in world.book.touched else ():
        if (
            foe.side != unit.side
            and world.may(unit, "be_stopped", foe)
            and (radius := world.stat(foe, "control", unit))
        ):
            mask |= disc(foe.hex, radius)
    return mask


def _leaves(ranges: tuple[Mask, ...], here: Hex, step: Hex) -> bool:
    return any(mask & BIT[here] and not mask & BIT[step] for mask in ranges)


@lru_cache(maxsize=64)
def _spread_warily(start: Mask, budget: int, going: Going, ranges: tuple[Mask, ...]) -> tuple[Mask, ...]:
    """As `spread`, but no step leaves one of the ranges."""
    open, rough, heavy, halts = going
    zones = [(open & ~halts | start, open)]  # Hexes that lie in the same ranges, and where a step from them may end.
    for mask in ranges:
        zones = [each for zone, ends in zones for each in ((zone & mask, ends & mask), (zone & ~mask, ends)) if each[0]]
    within, a_step_ago, two_steps_ago = [start], 0, 0
    for _ in range(budget):
        beside = 0
        for zone, ends in zones:
            beside |= grown(within[-1] & zone) & ends
        within.append(within[-1] | beside & ~rough & ~heavy | a_step_ago & rough | two_steps_ago & heavy)
        a_step_ago, two_steps_ago = beside, a_step_ago
    return tuple(within)


def _retrace(within: tuple[Mask, ...], going: Going, here: Hex, ranges: tuple[Mask, ...]) -> Route:
    cost, bit, (_, rough, heavy, halts) = 1, BIT[here], going
    while not within[cost] & bit:
        cost += 1
    path, left, onward = [here], cost, within[0] | ~halts
    while left:
        left -= 2 if rough & bit else 3 if heavy & bit else 1
        earlier = within[left] & onward
        for before in HEXES.beside[here]:
            if earlier & (bit := BIT[before]) and not (ranges and _leaves(ranges, before, here)):
                break
        path.append(here := before)
    return Route(tuple(path[::-1]), cost)
