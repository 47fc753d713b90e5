"""Where a unit can walk, and walking there. It may pass friends but not foes, and stop on neither."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from shrinehold.battle.combat import health, placing
from shrinehold.battle.events import Moved
from shrinehold.battle.fields.field import StepCosts
from shrinehold.battle.fields.masks import (
    APART,
    BIT,
    DOWN,
    LAST,
    NOWHERE,
    UP,
    Mask,
    disc,
    discs,
    grown,
    hexes_in,
    mask_of,
)
from shrinehold.battle.play import reactions
from shrinehold.battle.play.stance import Stance, Watchers
from shrinehold.battle.state import Unit
from shrinehold.battle.world import MOST_MOVES, BattleWorld, Walkable
from shrinehold.core.hexes import Hex

_BESIDE = tuple(mask ^ bit for mask, bit in zip(discs(1), BIT, strict=False))


class Route(Struct, frozen=True, gc=False):
    path: tuple[Hex, ...]
    cost: int


def allowance(world: BattleWorld, unit: Unit) -> int:
    kit = world.kits[unit.id]
    if not (unit.statuses or kit.powered or world.influenced):
        return kit.move
    if (profile := world.profile(unit)).steady:
        return 0 if "move" in profile.banned else max(1, min(MOST_MOVES, kit.move + profile.move))
    return world.stat(unit, "move") if world.may(unit, "move") else 0


def stance_of(world: BattleWorld, unit: Unit, sides: tuple[Mask, Mask] | None = None) -> Stance:
    kit, (friends, foes), free = world.kits[unit.id], sides or world.sides(unit.side), not world.book.guards_aims
    others = friends ^ BIT[unit.hex]
    if not (unit.statuses or kit.powered or world.influenced):
        return Stance(kit, kit.move, world.field.step_costs, others, foes, True, free)
    if not (profile := world.profile(unit)).steady:
        return Stance(world.kit(unit), allowance(world, unit), step_costs_of(world, unit), others, foes, False, False)
    moves = 0 if "move" in profile.banned else max(1, min(MOST_MOVES, kit.move + profile.move))
    step_costs = step_costs_of(world, unit) if profile.own_steps else world.field.step_costs
    return Stance(world.kit(unit), moves, step_costs, others, foes, True, free and not profile.banned)


def moves_left(world: BattleWorld) -> int:
    state = world.state
    left = allowance(world, state.units[state.active]) - state.moved
    return left if left > 0 else 0


def watchers(world: BattleWorld, unit: Unit, moves: int) -> Watchers:
    """The foes whose reaction a walk of that many moves could provoke."""
    found = []
    for id in world.watchful:
        foe = world.state.units[id]
        if foe.side != unit.side and foe.charged and foe.hex != NOWHERE:
            reach = world.kit(foe).attack.range
            if APART[unit.hex][foe.hex] <= reach + (reach > 1) + moves - 1:  # Or no walk can enter it and leave again.
                found.append((foe, world.field.in_range(foe.hex, reach)))
    if found and world.book.hinders_watch:
        return [each for each in found if world.may(each[0], "react", unit) and world.may(unit, "provoke", each[0])]
    return found


def step_costs_of(world: BattleWorld, unit: Unit) -> StepCosts:
    field = world.field
    if not (unit.statuses or world.influenced or world.kits[unit.id].powered) or not world.profile(unit).own_steps:
        return field.step_costs
    if world.influenced:
        return _step_costs(world, unit)._replace(halts=field.step_costs.halts | _zones_of_control(world, unit))
    if (step_costs := field.other_step_costs.get(sheet := world.sheet(unit))) is None:
        step_costs = _step_costs(world, unit)
        if all(each.aura.plain for each in sheet.changes.get("step_cost", ())):
            field.other_step_costs[sheet] = step_costs
    return step_costs


def walks(world: BattleWorld, unit: Unit, budget: int, foes: Mask, step_costs: StepCosts | None = None) -> list[Mask]:
    """For each cost from 0 to the budget, the hexes that the unit can get to for no more."""
    return spread(BIT[unit.hex], budget, step_costs or step_costs_of(world, unit), foes)


def spread(start: Mask, budget: int, step_costs: StepCosts, barred: Mask = 0) -> list[Mask]:
    open, rough, heavy, halts = step_costs
    open ^= open & barred
    rough &= open
    within, smooth, a_step_ago = [start], open ^ rough, 0
    if not (heavy or halts):  # As on most fields.
        for _ in range(budget):
            beside = start | start << 1  # This is `grown`, whose call would take as long as its work.
            beside |= beside << DOWN
            beside |= beside >> UP
            start |= beside & smooth | a_step_ago & rough
            a_step_ago = beside
            within.append(start)
        return within
    heavy &= open
    smooth, onward, two_steps_ago = smooth ^ heavy, start | open & ~halts, 0
    for _ in range(budget):
        beside = grown(start & onward)
        start |= beside & smooth | a_step_ago & rough | two_steps_ago & heavy
        a_step_ago, two_steps_ago = beside, a_step_ago
        within.append(start)
    return within


def stops(world: BattleWorld) -> Mask:
    """Where the active unit can still go this turn."""
    within, friends, _ = walkable(world)
    return within[-1] & ~friends


def walkable(world: BattleWorld) -> Walkable:
    """For the active unit."""
    unit = world.active
    friends, foes = world.sides(unit.side)
    step_costs = step_costs_of(world, unit)
    return walks(world, unit, moves_left(world), foes, step_costs), friends, step_costs


def routes(world: BattleWorld) -> dict[Hex, Route]:
    watching, ways = watchers(world, world.active, moves_left(world)), walkable(world)
    return {hex: found for hex in hexes_in(ways[0][-1]) if (found := route(ways, hex, watching))}


def route(ways: Walkable, end: Hex, watching: Watchers) -> Route | None:
    """The cheapest way there that provokes nobody, or failing that the cheapest."""
    within, friends, step_costs = ways
    if not within[-1] & (bit := BIT[end]) or friends & bit or bit == within[0]:
        return None
    found = Route((LAST[within[0].bit_length()], end), 1) if within[1] & bit else _retrace(within, step_costs, end, ())
    if watching and provoked(found, watching) and (wary := wary_walks(ways, watching))[-1] & bit:
        found = _retrace(wary, step_costs, end, [mask for _, mask in watching])
    return Route(found.path, len(within) - 1) if step_costs.halts & bit else found


def wary_walks(ways: Walkable, watching: Watchers) -> Sequence[Mask]:
    """For each cost, the hexes that can be walked to without provoking any of those foes."""
    within, _, step_costs = ways
    return _spread_warily(within[0], within[-1], len(within) - 1, step_costs, tuple([mask for _, mask in watching]))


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
    if not (watching and provoked(route, watching)) or (path := _walk_past(world, unit, path, watching)):
        unit.hex = path[-1]
        events.append(Moved(unit.id, path))
        if (book := world.book).refits or world.due or world.harmed or (book.notes_walks and _is_noticed(world, unit)):
            before = (len(events), state.dice, state.tallies)
            world.announce("moved", unit, amount=len(route.path) - 1)
            world.announce("enter", unit, by=("walk",))
            reactions.resolve(world)
            if before != (len(events), state.dice, state.tallies):
                state.steps_back = ()
    if world.influenced and "max_health" in world.book.touched and health.keep_within_maximum(world):
        state.steps_back = ()
    return not state.steps_back


def _is_noticed(world: BattleWorld, unit: Unit) -> bool:
    """Mostly only a hazard listens, and only to whoever ends a walk on it."""
    own = unit.statuses or world.kits[unit.id].powered or world.field.powered & BIT[unit.hex]
    return bool(own or world.influenced or world.book.script or world.book.remembered)


def step_back(world: BattleWorld) -> None:
    state, unit = world.state, world.active
    hex, state.moved = state.steps_back[-1]
    world.events.append(Moved(unit.id, (unit.hex, hex), "undo"))
    unit.hex, state.steps_back = hex, state.steps_back[:-1]


def _walk_past(world: BattleWorld, unit: Unit, path: tuple[Hex, ...], watching: Watchers) -> tuple[Hex, ...]:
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


def _step_costs(world: BattleWorld, unit: Unit) -> StepCosts:
    by_cost, tags = [0] * 4, world.tags(unit)
    for patch in world.field.patches:
        if cost := patch.cost or any(tag in tags for tag in patch.ground.open_to):
            by = tuple([word for layer in patch.layers for word in (layer.id, *layer.tags)])
            by_cost[max(1, min(3, world.changed(unit, "step_cost", cost, by=by)))] |= patch.mask
    return StepCosts(sum(by_cost), by_cost[2], by_cost[3], world.field.step_costs.halts)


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


def _leaves(ranges: Sequence[Mask], here: Hex, step: Hex) -> bool:
    return any(mask & BIT[here] and not mask & BIT[step] for mask in ranges)


@lru_cache(maxsize=64)
def _spread_warily(
    start: Mask, open: Mask, budget: int, step_costs: StepCosts, ranges: tuple[Mask, ...]
) -> Sequence[Mask]:
    """As `spread` over the open hexes, but no step leaves one of the ranges."""
    _, rough, heavy, halts = step_costs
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


def _retrace(within: Sequence[Mask], step_costs: StepCosts, here: Hex, ranges: Sequence[Mask]) -> Route:
    cost, bit, (_, rough, heavy, halts) = 1, BIT[here], step_costs
    while not within[cost] & bit:
        cost += 1
    path, left = [here], cost
    while left := left - (2 if rough & bit else 3 if heavy and heavy & bit else 1):
        earlier = within[left] & _BESIDE[here]
        if halts:
            earlier &= within[0] | ~halts
        if ranges:
            earlier = mask_of(each for each in hexes_in(earlier) if not _leaves(ranges, each, here))
        bit = BIT[here := LAST[earlier.bit_length()]]
        path.append(here)
    path.append(LAST[within[0].bit_length()])
    return Route(tuple(path[::-1]), cost)
