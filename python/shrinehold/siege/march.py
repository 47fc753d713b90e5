"""Enemies come out of the gate and walk the road."""

from shrinehold.siege import foes
from shrinehold.siege.definitions.sites import Crossroads, EnemyBuilding, Pillage
from shrinehold.siege.field import Field
from shrinehold.siege.stage import Stage
from shrinehold.siege.state import SHRINE, Arrival, Foe, Placed
from shrinehold.siege.stores import add
from shrinehold.siege.track import STRIDE
from shrinehold.siege.walls import strike


def march(field: Field) -> None:
    """One tick."""
    state = field.state
    now, arrivals = state.tick, state.arrivals
    crossing, striking = [], []
    for foe in state.foes.values():
        foe.along += foe.pace
        if foe.along >= STRIDE:
            crossing.append(foe)
        if foe.slow_ends <= now:
            foes.set_pace(foe, now)
        if foe.strikes_at <= now:
            striking.append(foe)
    # Everyone is on a step again before any site acts, since its effects may reach the others.
    at_waypoints = [foe for foe in crossing if _step_on(field, foe)]
    for foe in at_waypoints:
        step = field.layout.steps[foe.step]
        if foe.armour.body and step.waypoint:
            _pass_through(field, foe, field.layout.at[step.cell])
    for foe in striking:
        if foe.id in state.foes:
            strike(field, foe)
    while arrivals and arrivals[-1].tick <= now:
        _arrive(field, arrivals.pop())


def _step_on(field: Field, foe: Foe) -> bool:
    """Returns whether the new step is a waypoint."""
    steps = field.layout.steps
    onward = steps[foe.step].onward
    foe.along -= STRIDE
    if not onward:
        foes.get_through(field, foe)
        return False
    turn = 0
    if len(onward) > 1:
        turn = field.state.turns.get(onward[0], 0)
        field.state.turns[onward[0]] = turn + 1
    field.step_off(foe)
    foe.step = onward[turn % len(onward)]
    field.step_on(foe)
    return steps[foe.step].waypoint


def _pass_through(field: Field, foe: Foe, site: Placed) -> None:
    card = field.cards[site.card]
    if site.id in foe.visited or not isinstance(card, Pillage | Crossroads):
        return
    foe.visited.append(site.id)
    site.tally.passed += 1
    stage = Stage(field, site, field.point_of(foe), [foe])
    if isinstance(card, Pillage):
        vaults = field.gift("pillage")
        add(foe.treasure, card.treasure, 1 + vaults)
        foe.xp += card.xp * (1 + vaults)
        if vaults:
            stage.strengthen((), vaults, 0)
    stage.perform(card.effects)


def _arrive(field: Field, arrival: Arrival) -> None:
    if arrival.source == SHRINE:
        foes.spawn(field, arrival.enemy)
        return
    den, road = field.state.placed[arrival.source], field.state.road
    card = field.cards[den.card]
    assert isinstance(card, EnemyBuilding)
    stop = next(stop for stop, waypoint in zip(road.stops, road.waypoints, strict=True) if waypoint.cell == den.cell)
    foes.spawn(field, arrival.enemy, stop, STRIDE // 2).xp += card.xp
    den.tally.passed += 1
