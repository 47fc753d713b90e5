"""Enemies come out of the gate and walk the road."""

from typing import NamedTuple

from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.combat import attacks, foes, hits
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.combat.melee import melee_of
from shrinehold.siege.definitions.armour import Layer
from shrinehold.siege.definitions.effects.helping import Strengthen
from shrinehold.siege.definitions.sites import Crossroads, EnemyBuilding, Pillage
from shrinehold.siege.economy.stores import add
from shrinehold.siege.events import AssaultBegan
from shrinehold.siege.invasion.weariness import WEARY
from shrinehold.siege.map.track import STRIDE, centre
from shrinehold.siege.profiles import PRIORITY
from shrinehold.siege.state import SHRINE, Arrival, Foe, Placed, Thing
from shrinehold.siege.world import SiegeWorld


class Errands(NamedTuple):
    """Who has something to do on this tick."""

    waking: list[Foe]
    at_waypoints: list[Foe]
    striking: list[Foe]


def walk(world: SiegeWorld) -> Errands:
    """The first thing in a tick, so that everyone is on a step before anything acts."""
    state, steps, now = world.state, world.chart.steps, world.state.tick
    due = waking, at_waypoints, striking = Errands([], [], [])
    steps_watched, cross = world.indexes.get("moved"), world.cross
    for foe in world.alarmed():
        if foe.wakes_at <= now:
            waking.append(foe)
        if foe.strikes_at <= now:
            striking.append(foe)
        if foe.crosses_at > now:
            continue
        onward = steps[foe.step].onward
        if len(onward) == 1:
            number = onward[0]
        elif onward:
            turn = state.turns.get(onward[0], 0)
            number, state.turns[onward[0]] = onward[turn % len(onward)], turn + 1
        else:
            foes.get_through(world, foe)
            continue
        cross(foe, number)
        step = steps[number]
        if steps_watched or "moved" in foe.profile.hears:
            world.announce("moved", foe)
        if step.tiring and WEARY not in (sheet := foe.profile.sheet).stacks and WEARY not in sheet.immune:
            world.give(foe, WEARY, world.difficulty.weariness, None, state.shrine)
        if step.waypoint:
            at_waypoints.append(foe)
    return due


def act(world: SiegeWorld, due: Errands) -> None:
    """Statuses run out, sites act on those who pass, enemies strike, and new ones come."""
    state = world.state
    now, arrivals = state.tick, state.arrivals
    waking, at_waypoints, striking = due
    for foe in waking:
        if foe.id in state.foes:
            _wake(world, foe)
    settle(world)
    for foe in at_waypoints:
        step = world.chart.steps[foe.step]
        if foe.id in state.foes and step.waypoint and (site := world.chart.at.get(step.cell)):
            _pass_through(world, foe, site)
    for foe in striking:
        if foe.id in state.foes:
            _strike(world, foe)
    while arrivals and arrivals[-1].tick <= now:
        _arrive(world, arrivals.pop())
    settle(world)


def _wake(world: SiegeWorld, foe: Foe) -> None:
    statuses = foe.statuses
    world.expire(foe, world.state.tick)
    if foe.statuses is statuses:
        world.set_pace(foe)


def _strike(world: SiegeWorld, foe: Foe) -> None:
    """An enemy that is ready hits the soldier who blocks it, or else the nearest in its range, without stopping."""
    now, holder = world.state.tick, world.state.troopers.get(foe.held_by)
    attack = melee_of(world, foe.enemy) if holder else world.enemies[foe.enemy].attack
    if attack is None:
        foe.strikes_at = NEVER
        return
    near = [holder] if holder else _in_range(world, foe, hits.in_cells(world, foe, "range", attack.range))
    if near and world.may(foe, "attack") and (targets := attacks.in_sight(world, foe, attack, near)):
        target = targets[0]
        if world.indexes[PRIORITY]:
            target = max(targets, key=lambda each: world.changed(each, "priority", 0, foe))
        foe.strikes_at = now + max(1, attacks.hastened(world, foe, ticks(attack.cooldown)))
        world.alarm(foe, foe.strikes_at)
        attacks.deliver(world, foe, attack, [target], world.place(target))
    else:
        foe.strikes_at = now + attacks.LOOKS_AGAIN_AFTER
        world.alarm(foe, foe.strikes_at)


def _in_range(world: SiegeWorld, foe: Foe, reach: float) -> list[Thing]:
    """The nearest first."""
    cell = world.chart.steps[foe.step].cell
    near: list[Thing] = [each for each in world.chart.buildings_within(cell, reach) if not each.wrecked]
    if world.state.troopers:
        (x, y), limit = centre(cell), (reach * STRIDE) ** 2
        if soldiers := [
            it for it in world.state.troopers.values() if (it.at[0] - x) ** 2 + (it.at[1] - y) ** 2 <= limit
        ]:
            return sorted([*near, *soldiers], key=lambda each: world.distance((x, y), world.place(each)))
    return near


def _pass_through(world: SiegeWorld, foe: Foe, site: Placed) -> None:
    card = world.cards[site.card]
    if site.id in foe.visited or not isinstance(card, Pillage | Crossroads):
        return
    if isinstance(card, Pillage) and site.tally.passed == card.enough_for:
        return
    foe.visited.append(site.id)
    site.tally.passed += 1
    context = Context(world, site, [foe], world.point_of(foe), (card.type, card.id, *card.tags))
    if isinstance(card, Pillage):
        vaults = world.gift("pillage")
        add(foe.treasure, card.treasure, 1 + vaults)
        foe.xp += card.xp * (1 + vaults)
        if vaults:
            Strengthen(armour=(Layer(pieces=vaults),)).apply(context)
    perform(card.effects, context)
    settle(world)


def _arrive(world: SiegeWorld, arrival: Arrival) -> None:
    today = world.state.today
    if arrival.assault > today.assault:
        today.assault = arrival.assault
        world.events.append(AssaultBegan(today.assault, today.assaults))
    if arrival.source == SHRINE:
        foes.spawn(world, arrival.enemy, world.chart.starts[arrival.gate])
        return
    den = world.state.placed[arrival.source]
    card = world.cards[den.card]
    assert isinstance(card, EnemyBuilding)
    foes.spawn(world, arrival.enemy, world.chart.stop_at(den.cell), STRIDE // 2).xp += card.xp
    den.tally.passed += 1
