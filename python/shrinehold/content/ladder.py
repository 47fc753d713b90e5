"""The ladder of harder levels. Each mode has a kind `MODE_ladder`, whose class adds what a level changes."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from msgspec import Meta

from shrinehold.content.definition import Definition
from shrinehold.core.game import BadSetup
from shrinehold.core.setup import MAX_LADDER, Setup


class Rung(Definition, frozen=True, kw_only=True):
    fewest = 0

    level: Annotated[
        int, Meta(description="It holds at this level of the ladder, and at every higher one.", ge=1, le=MAX_LADDER)
    ]


R = TypeVar("R", bound=Rung)


def top(rungs: Mapping[str, Rung]) -> int:
    return max((each.level for each in rungs.values()), default=0)


def climbed(rungs: Mapping[str, R], setup: Setup) -> list[R]:
    """Those that hold in a game, from the lowest. `rungs` is `content.of(...)` of the mode's class. Raises BadSetup."""
    if setup.ladder > top(rungs):
        raise BadSetup(f"the {setup.mode}'s ladder has {top(rungs)} levels, not {setup.ladder}")
    return sorted((each for each in rungs.values() if each.level <= setup.ladder), key=lambda each: each.level)
