"""What a run is worth. A run is a siege, a campaign, a gauntlet or a road of battles."""

from typing import Any, NamedTuple

from shrinehold.core.game import Game
from shrinehold.core.language import later

LADDER_PERCENT = 10  # What each level of the ladder adds.


class ScoreLine(NamedTuple):
    label: str  # In English, marked with `later`.
    amount: int
    points: int  # For the whole amount.


def score_lines(game: Game[Any]) -> list[ScoreLine]:
    """A game that is no run has none. One that can be a run has a method `score`, which gives its own lines."""
    lines: list[ScoreLine] = [] if game.setup.scenario else getattr(game, "score", list)()
    if lines and (level := game.setup.ladder):
        return [*lines, ScoreLine(later("Ladder level"), level, total(lines) * level * LADDER_PERCENT // 100)]
    return lines


def total(lines: list[ScoreLine]) -> int:
    return max(0, sum(line.points for line in lines))
