"""The one way in which a player's click reaches the rules."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from shrinehold.core import Refused
from shrinehold.core.game import Action, Event


class Attempt(NamedTuple):
    done: list[Action]
    events: list[Event]


def attempt(
    apply: Callable[[Action], Sequence[Event]], actions: Iterable[Action], refused: Callable[[str], None]
) -> Attempt:
    """Stops at the first that the rules refuse, and tells the player why. Those before it stand."""
    made = Attempt([], [])
    try:
        for action in actions:
            made.events.extend(apply(action))
            made.done.append(action)
    except Refused as refusal:
        refused(str(refusal))
    return made
