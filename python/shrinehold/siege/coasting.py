"""Fills the time between two recorded states of a siege, where today's rules would not lead from one to the other."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.game import Event
from shrinehold.siege.events import GotThrough, Hurt, Killed, Spawned
from shrinehold.siege.map.track import STRIDE
from shrinehold.siege.profiles import BLANK
from shrinehold.siege.state import Foe, State
from shrinehold.siege.world import SiegeWorld


def coast(world: SiegeWorld, events: Sequence[Event], later: State) -> None:
    """One tick, in which enemies only walk, and come and go as its events say."""
    state = world.state
    state.tick += 1
    for foe in state.foes.values():
        _walk(world, foe, later.foes.get(foe.id, foe))
    for event in events:
        if isinstance(event, Spawned) and (coming := later.foes.get(event.id)):
            along = max(0, coming.along - coming.pace * (coming.since - state.tick))
            state.foes[event.id] = foe = replace(coming)
            world.walk_from(foe, along, foe.pace)
            world.step_on(foe)
            foe.profile = BLANK
            world.enrol(foe)
        elif isinstance(event, Hurt) and event.id in state.foes and event.id in later.foes:
            state.foes[event.id].armour = later.foes[event.id].armour
            world.looks.pop(event.id, None)
        elif isinstance(event, Killed | GotThrough) and event.id in state.foes:
            world.step_off(gone := state.foes.pop(event.id))
            world.forget(gone)


def _walk(world: SiegeWorld, foe: Foe, later: Foe) -> None:
    along = world.along_of(foe)
    if along >= STRIDE and (onward := world.chart.steps[foe.step].onward):
        world.step_off(foe)
        # A branch's steps are numbered after the trunk's, so the nearest number is the way that it took.
        foe.step, along = min(onward, key=lambda step: abs(later.step - step)), along - STRIDE
        world.step_on(foe)
    world.walk_from(foe, min(along, STRIDE - 1), foe.pace)
