"""A new player's way through the four games: what they have tried, and what is worth trying next.

The title asks this before the content is loaded, so it goes by modes, and never by the ids of tutorials.
"""

from typing import Literal, NamedTuple

from scenes.settings.current import settings
from shrinehold.core import Setup, places
from shrinehold.core.language import later

# A mode is "met" once any game of it has begun, its "tutorial" is finished or skipped, and a real "game" has begun.
Stage = Literal["met", "tutorial", "game", "scenarios"]

# The campaign is made of the other three, so it is learned last.
ORDER = ("siege", "battle", "duel", "kingdom")
TRACES_OF_PLAY = ("saves", "replays", "profile.json")


class Suggestion(NamedTuple):
    mode: str
    stage: Stage
    label: str
    reason: str


TUTORIALS = {
    mode: Suggestion(mode, "tutorial", label, reason)
    for mode, label, reason in (
        ("siege", later("Learn to hold a siege"), later("A short siege, with a coach who shows you how.")),
        ("battle", later("Learn to fight a skirmish"), later("Another kind of game: lead a small band, turn by turn.")),
        ("duel", later("Learn to duel"), later("Another kind of game: one hero and a deck, on a small board.")),
        ("kingdom", later("Found a realm"), later("The campaign joins sieges, skirmishes and duels in one world.")),
    )
}
GAMES = {
    mode: Suggestion(mode, "game", label, reason)
    for mode, label, reason in (
        ("siege", later("Play an easy siege"), later("A whole siege has many more cards, and bosses with relics.")),
        ("battle", later("Fight an easy skirmish"), later("Raise a band of your own. If it wins, it can march on.")),
        ("duel", later("Play a whole duel"), later("Choose one of the heroes. Their duels earn them new cards.")),
        ("kingdom", later("Begin an easy campaign"), later("Choose your realm, and a world of any size.")),
    )
}
SCENARIOS = Suggestion("", "scenarios", later("Play a story"), later("Each of the four games has stories to play."))


def has_tried(mode: str, stage: Stage) -> bool:
    return f"{mode}/{stage}" in settings.tried


def has_met(mode: str) -> bool:
    return any(each.startswith(f"{mode}/") for each in settings.tried)


def is_led() -> bool:
    """Whoever has played without being led, with an earlier release or by flags, needs no leading."""
    if settings.tried:
        return True
    return not (settings.tutorials_done or any((places.data() / name).exists() for name in TRACES_OF_PLAY))


def note(mode: str, stage: Stage) -> None:
    if is_led() and not has_tried(mode, stage):
        settings.add("tried", f"{mode}/{stage}")


def note_start(setup: Setup) -> None:
    note(setup.mode, "met" if setup.scenario else "game")


def suggestion() -> Suggestion | None:
    """A game of a mode that has just been learned comes before the next tutorial."""
    if not is_led():
        return None
    unplayed = [mode for mode in ORDER if not has_tried(mode, "game")]
    ahead = [*(GAMES[each] for each in unplayed if has_tried(each, "tutorial")), *map(TUTORIALS.get, unplayed)]
    return next(iter(ahead), None if has_tried(SCENARIOS.mode, "scenarios") else SCENARIOS)
