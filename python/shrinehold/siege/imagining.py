"""A siege as the player might picture it: all that they can see is as it is, and the rest is rolled anew."""

import msgspec
from msgspec.structs import replace

from shrinehold.core.dice import Dice
from shrinehold.siege.field import Field
from shrinehold.siege.state import State
from shrinehold.siege.waves import gate_wave

FORESEEN = 2  # Days, as in the forecast.

_decoder = msgspec.msgpack.Decoder(State)


def imagine(field: Field, seed: int) -> Field:
    """Only for a morning: once a wave has started, its order is hidden too."""
    assert field.state.stage == "morning"
    state = _decoder.decode(msgspec.msgpack.encode(field.state))
    state.setup, state.dice = replace(state.setup, seed=seed), Dice.seeded(seed, "cards")
    imagined = Field(field.content, state)
    imagined.foreseen = {day: gate_wave(field, day) for day in range(state.day, state.day + FORESEEN)}
    return imagined
