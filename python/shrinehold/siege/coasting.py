"""Fills the time between two recorded states of a siege, where today's rules would not lead from one to the other."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.game import Event
from shrinehold.siege.combat.foes import fresh
from shrinehold.siege.events import GotThrough, Hurt, Killed, Spawned
from shrinehold.siege.map.track import STRIDE, cell_of
from shrinehold.siege.profiles import BLANK
from shrinehold.siege.state import Foe, State
from shrinehold.siege.traffic import TOP_SPEED
from shrinehold.siege.world import SiegeWorld

PLACES = 20  # Along a step, among which a newcomer is put on the one nearest to where it was seen.


def coast(world: SiegeWorld, events: Sequence[Event], later: State) -> None:
    """One tick, in which enemies only walk, and come and go as its events say."""
    state = world.state
    for foe in state.foes.values():
        if foe.id in later.foes:
            world.walk_from(foe, world.along_of(foe), _pace_towards(world, foe, later))
    state.tick += 1
    for foe in state.foes.values():
        _walk(world, foe, later.foes.get(foe.id, foe))
    for event in events:
        if isinstance(event, Spawned):
            _enter(world, event, later)
        elif isinstance(event, Hurt) and event.id in state.foes and event.id in later.foes:
            state.foes[event.id].armour = later.foes[event.id].armour
            world.looks.pop(event.id, None)
        elif isinstance(event, Killed | GotThrough) and event.id in state.foes:
            world.step_off(gone := state.foes.pop(event.id))
            world.forget(gone)


def _enter(world: SiegeWorld, event: Spawned, later: State) -> None:
    """One who is gone again by the next state is as its kind leaves the gate."""
    steps, point = world.chart.steps, (event.at[0] * STRIDE, event.at[1] * STRIDE)
    if coming := later.foes.get(event.id):
        foe = replace(coming, held_by=0)
    elif event.enemy in world.enemies:
        foe = fresh(world, event.id, event.enemy)
    else:
        return
    # Of several ways that share its cell, it is on the one where it is seen later.
    near = world.chart.steps_within(cell_of((round(point[0]), round(point[1]))), 1) or [foe.step]
    places = ((step, along) for step in near for along in range(0, STRIDE, STRIDE // PLACES))
    foe.step, along = min(
        places, key=lambda place: (math.dist(steps[place[0]].point(place[1]), point), abs(place[0] - foe.step))
    )
    world.state.foes[foe.id] = foe
    world.walk_from(foe, along, foe.speed)
    world.step_on(foe)
    foe.profile = BLANK
    world.enrol(foe)


def _pace_towards(world: SiegeWorld, foe: Foe, later: State) -> int:
    """It keeps its pace until its later one would bring it just to its later place. Failing that, it walks evenly."""
    goal, left = later.foes[foe.id], later.tick - world.state.tick
    distance, step = goal.along + goal.pace * (later.tick - goal.since) - world.along_of(foe), foe.step
    while step != goal.step:
        if distance > left * TOP_SPEED or (onward := _onward(world, step, goal)) is None:
            return foe.pace  # It was thrown back, or has leapt.
        distance, step = distance + STRIDE, onward
    if left < 1 or distance < 0:
        return foe.pace
    for pace in (foe.pace, goal.pace, foe.speed):
        slowest, fastest = sorted((pace, goal.pace))
        if slowest * (left - 1) <= distance - pace <= fastest * (left - 1):
            return pace
    return min(TOP_SPEED, distance // left)


def _onward(world: SiegeWorld, step: int, later: Foe) -> int | None:
    """A branch's steps are numbered after the trunk's, so the nearest number is the way that it took."""
    return min(world.chart.steps[step].onward, key=lambda each: abs(later.step - each), default=None)


def _walk(world: SiegeWorld, foe: Foe, later: Foe) -> None:
    along = world.along_of(foe)
    if along >= STRIDE and (onward := _onward(world, foe.step, later)) is not None:
        world.step_off(foe)
        foe.step, along = onward, along - STRIDE
        world.step_on(foe)
    world.walk_from(foe, min(along, STRIDE - 1), foe.pace)
