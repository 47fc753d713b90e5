"""A siege as the player might picture it: all that they can see is as it is, and the rest is rolled anew."""

from msgspec.structs import replace

from shrinehold.core.dice import Dice
from shrinehold.siege.invasion.waves import gate_wave
from shrinehold.siege.storing import copied
from shrinehold.siege.world import SiegeWorld

FORESEEN = 2  # Days, as in the forecast.


def imagine(world: SiegeWorld, seed: int) -> SiegeWorld:
    """Only for a morning: once a wave has started, its order is hidden too."""
    assert world.state.stage == "morning"
    state = copied(world.state)
    state.setup, state.dice = replace(state.setup, seed=seed), Dice.seeded(seed, "cards")
    imagined = SiegeWorld(world.book, state)
    imagined.foreseen = {day: gate_wave(world, day) for day in range(state.day, state.day + FORESEEN)}
    return imagined
