"""Plays a coming wave out against the defence, by the real rules, to see how much of it would be stopped."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from shrinehold.core.game import Action
from shrinehold.siege import days, legality
from shrinehold.siege.field import Field
from shrinehold.siege.state import Foe
from shrinehold.siege.view import SiegeView

SLICE = 25  # Ticks between two chances for a window to draw.
LONGEST = 2400  # ticks
WOUNDED = 0.5  # What an enemy that gets through all but dead counts for, beside one that is killed.


class Verdict(NamedTuple):
    stopped: float  # Pieces and body points.
    brought: float
    ticks: int


def trial(view: SiegeView, seed: int, plays: Sequence[Action], day: int) -> Generator[None, None, Verdict]:
    """After those plays, with no spells and no end to the shrine's lives. The seed rolls what is hidden."""
    field = view.imagine(seed)
    for play in plays:
        legality.permit(field, play)()
    _skip_to(field, day)
    state, began = field.state, field.state.tick
    days.start_day(field)
    met: dict[int, tuple[Foe, int]] = {}
    while state.stage == "day" and state.tick - began < LONGEST:
        last_id = state.last_id
        days.tick(field)
        for id in range(last_id + 1, state.last_id + 1):
            if foe := state.foes.get(id):
                met[id] = (foe, foe.armour.strength())
        if state.tick % SLICE == 0:
            field.events.clear()
            yield
    stopped = sum(
        WOUNDED * max(0, full - foe.armour.strength()) if foe.armour.body else full for foe, full in met.values()
    )
    return Verdict(stopped, sum(full for _, full in met.values()), state.tick - began)


def _skip_to(field: Field, day: int) -> None:
    state = field.state
    state.day, state.picks, state.lives = day, 0, 10**6
