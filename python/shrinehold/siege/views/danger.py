"""How dangerous a wave is, found by playing it out on a copy in which the player only watches."""

from collections.abc import Generator
from typing import NamedTuple

from shrinehold.core.language import later, tr
from shrinehold.siege import days
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.state import Today
from shrinehold.siege.world import SiegeWorld

DANGER_NAMES = (later("Calm"), later("Low"), later("Even"), later("High"), later("Deadly"))
CALM, LOW, EVEN, HIGH, DEADLY = range(len(DANGER_NAMES))
NEAR = 5  # Cells from the shrine. On a calm day no enemy comes so close.
RETRIEVABLE = 4  # The lives that a commander and a spell can be expected to save.


class Danger(NamedTuple):
    rating: int  # Its place in DANGER_NAMES.
    lives: int  # That would be lost.
    got_through: tuple[tuple[Enemy, int], ...]

    @property
    def warnings(self) -> list[str]:
        told = later("Would get through: {n} × {enemy}.")
        return [tr(told, n=number, enemy=tr(enemy.name)) for enemy, number in self.got_through]


def rehearse(imagined: SiegeWorld, day: int) -> Generator[None, None, Danger]:
    """It uses that copy of a morning up. It yields after each tick, as a late day takes longer than a frame."""
    state = imagined.state
    state.day, state.picks, state.today, came_near = day, 0, Today(), False
    near = sum(1 << number for number, step in enumerate(imagined.chart.steps) if step.to_go < NEAR)
    days.start_day(imagined)
    while state.stage == "day":
        days.tick(imagined)
        imagined.events.clear()
        came_near = came_near or bool(imagined.occupied & near)
        yield
    got_through = sorted(state.today.got_through.items(), key=lambda each: -each[1])
    lives = state.today.lives_lost
    if state.stage == "lost":
        rating = DEADLY
    elif got_through:
        rating = HIGH if lives > RETRIEVABLE else EVEN
    else:
        rating = LOW if came_near else CALM
    return Danger(rating, lives, tuple((imagined.enemies[id], number) for id, number in got_through))
