"""Fills the time between two recorded states of a siege, where today's rules would not lead from one to the other."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.game import Event
from shrinehold.siege.events import GotThrough, Hurt, Killed, Spawned
from shrinehold.siege.field import Field
from shrinehold.siege.state import Foe, State
from shrinehold.siege.track import STRIDE


def coast(field: Field, events: Sequence[Event], later: State) -> None:
    """One tick, in which enemies only walk, and come and go as its events say."""
    state = field.state
    state.tick += 1
    for foe in state.foes.values():
        _walk(field, foe, later.foes.get(foe.id, foe))
    for event in events:
        if isinstance(event, Spawned) and (coming := later.foes.get(event.id)):
            along = max(0, coming.along - coming.pace * (later.tick - state.tick))
            state.foes[event.id] = foe = replace(coming, along=along)
            field.step_on(foe)
        elif isinstance(event, Hurt) and event.id in state.foes and event.id in later.foes:
            state.foes[event.id].armour = later.foes[event.id].armour
            field.looks.pop(event.id, None)
        elif isinstance(event, Killed | GotThrough) and event.id in state.foes:
            field.step_off(state.foes.pop(event.id))


def _walk(field: Field, foe: Foe, later: Foe) -> None:
    foe.along += foe.pace
    if foe.along >= STRIDE and (onward := field.layout.steps[foe.step].onward):
        field.step_off(foe)
        # A branch's steps are numbered after the trunk's, so the nearest number is the way that it took.
        foe.step, foe.along = min(onward, key=lambda step: abs(later.step - step)), foe.along - STRIDE
        field.step_on(foe)
    foe.along = min(foe.along, STRIDE - 1)
