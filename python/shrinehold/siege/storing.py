"""A siege's state as bytes. Those from a file may be forged, so no number in them may set the rules endless work."""

from collections.abc import Iterator

import msgspec

from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.definitions.rules import HIGHEST_LEVEL, MOST_CARDS, MOST_PUSHED, MOST_STOPPED, MOST_SUMMONED
from shrinehold.siege.definitions.sites import MOST_BRANCHES
from shrinehold.siege.map.track import STRIDE
from shrinehold.siege.state import Foe, State

LONGEST_DAY = ticks(120_000)  # No rules that pass the check spread a wave over more.

Bound = tuple[str, int, int, int]  # What a number is, its least, the number, and its most.

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(State)


def encoded(state: State) -> bytes:
    return _encoder.encode(state)


def copied(state: State) -> State:
    return _decoder.decode(encoded(state))


def decoded(saved: bytes) -> State:
    """Raises msgspec.DecodeError."""
    state = _decoder.decode(saved)
    _check_links(state)
    for what, least, number, most in _bounds(state):
        if not least <= number <= most:
            raise msgspec.ValidationError(f"{what} is {number}, and must be from {least} to {most}")
    if not all(_walks_on(foe, state.tick) for foe in state.foes.values()):
        raise msgspec.ValidationError("an enemy would never get to the end of the road")
    return state


def _check_links(state: State) -> None:
    kept = (state.placed, state.foes, state.troopers)
    if not all(id == each.id <= state.last_id for things in kept for id, each in things.items()):
        raise msgspec.ValidationError("two things on the map share an id, or would")
    gates = len(state.first_roads)
    if gates != len(state.road.ways) or not all(0 <= each.gate < gates for each in state.arrivals):
        raise msgspec.ValidationError("it names a gate that the map does not have")
    held = sorted((id, trooper.id) for trooper in state.troopers.values() for id in trooper.holds)
    if held != sorted((foe.id, foe.held_by) for foe in state.foes.values() if foe.held_by):
        raise msgspec.ValidationError("its soldiers and its enemies disagree about who blocks whom")


def _bounds(state: State) -> Iterator[Bound]:
    """Of each number that counts the turns of a loop, is an exponent, or decides when a day ends."""
    yield "the day", 1, state.day, NEVER
    yield "the tick", 0, state.tick, NEVER // 2
    yield "the player's level", 1, state.level, NEVER
    yield "the number of lives", 0, state.lives, NEVER
    yield "the number of picks", 0, state.picks, MOST_CARDS
    yield "the number of enemies summoned", 0, state.today.summoned, MOST_SUMMONED
    for placed in state.placed.values():
        yield "a card's level", 1, placed.level, HIGHEST_LEVEL
        yield "a card's training", 0, placed.training, HIGHEST_LEVEL - placed.level
    for trooper in state.troopers.values():
        yield "a soldier's level", 1, trooper.level, HIGHEST_LEVEL
    for foe in state.foes.values():
        yield "how far an enemy was pushed", 0, foe.pushed, MOST_PUSHED
        yield "how long an enemy was stopped", 0, foe.stopped, 2 * ticks(MOST_STOPPED)
    yield "the wait for an enemy", 0, max([0, *(each.tick - state.tick for each in state.arrivals)]), LONGEST_DAY
    for way in state.road.ways:
        for waypoint in way.waypoints:
            yield "the number of a fork's branches", 0, waypoint.branches, MOST_BRANCHES
        for branch in way.branches:
            yield "the step at which a branch leaves", 1, branch.leaves, branch.rejoins - 1


def _walks_on(foe: Foe, now: int) -> bool:
    if foe.speed < 1 or foe.pace < 0 or foe.along < 0 or foe.since > now or now < foe.stopped_since != NEVER:
        return False
    return foe.crosses_at <= now + STRIDE if foe.pace else foe.wakes_at <= now + ticks(MOST_STOPPED)
