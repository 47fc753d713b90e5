"""A scenario's goals and triggers at work. How far each has come is a tally, and so part of the game's state."""

from typing import Any

from shrinehold.content.definition import KeyPath
from shrinehold.core.game import Outcome
from shrinehold.rules.context import Context
from shrinehold.rules.effects import Effect, perform
from shrinehold.rules.tallies import Tallies


def tally_of(path: KeyPath) -> str:
    return f"game scenario {path[0]}.{path[1]}"


def times_at(tallies: Tallies, path: KeyPath) -> int:
    """How often the cue at that path, such as `("goals", 0)`, has been set off."""
    return tallies.get(tally_of(path), 0)


class Advance(Effect[Any], frozen=True, kw_only=True, tag="advance"):
    """What each of a scenario's cues does. No author writes it."""

    path: KeyPath
    needed: int
    effects: tuple[Effect[Any], ...]
    ends: Outcome | None
    after: tuple[tuple[KeyPath, int], ...] = ()  # What else must have happened for the game to end, and how often.

    def apply(self, context: Context[Any]) -> int:
        world = context.world
        world.count(tally_of(self.path))
        if times_at(world.tallies, self.path) >= self.needed and not world.decided:
            perform(self.effects, context)
            reached = all(times_at(world.tallies, path) >= needed for path, needed in self.after)
            if self.ends and reached and not world.decided:
                world.conclude(self.ends)
        return 1
