"""Which scene shows each mode, and what `main.py` expects of it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from godot import Node, signal
from scenes.ui.line import Fact
from scenes.ui.ways import Way
from shrinehold.core import Match, Playable, Setup
from shrinehold.core.language import later
from shrinehold.core.mode import all_modes


class Entry(NamedTuple):
    label: str  # On the title screen.
    icon: str
    pitch: str
    screen: str  # A scene whose root is a ModeScreen.
    lobby: str  # A scene that the title opens first. It emits `started(setup)` or `closed`.
    run: str  # What its records are of.
    fills_screen: bool = True  # Its lobby is laid out for 1280 by 720, and is no dialog.
    run_screen: str = ""  # The ModeScreen of a run that holds its fights, if that is not `screen`.


MODES = {
    "kingdom": Entry(
        later("Campaign"),
        "crown",
        later("From one settlement to an empire."),
        "kingdom/kingdom",
        "kingdom/lobby",
        later("Campaign"),
    ),
    "siege": Entry(
        later("Siege"),
        "lives",
        later("Build with cards, and hold the road."),
        "siege/siege",
        "siege/lobby",
        later("Siege"),
        fills_screen=False,
    ),
    "duel": Entry(
        later("Duel"),
        "cards",
        later("One hero, one deck, a living board."),
        "duel/duel",
        "duel/lobby",
        later("Gauntlet"),
        run_screen="duel/gauntlet/gauntlet",
    ),
    "battle": Entry(
        later("Skirmish"),
        "sword",
        later("Raise a band, and lead it into battle."),
        "battle/battle",
        "battle/muster/skirmish",
        later("March"),
        run_screen="battle/run/run",
    ),
}


def screen_for(setup: Setup) -> str:
    entry, run = MODES[setup.mode], all_modes()[setup.mode].run
    is_run = all(getattr(setup, field) == value for field, value in run.items())
    return entry.run_screen if entry.run_screen and run and is_run else entry.screen


class MenuPage(NamedTuple):
    """What a mode adds to the pause menu."""

    setup: str = ""  # Shown above the seed.
    rules: Sequence[Fact] = ()  # In brief.
    ways: Sequence[Way] = ()  # Such as giving up. The menu closes before one is taken.
    mode: str = ""  # Whose keys are listed, if not those of the game itself, as in a campaign's encounter.


class NextUp(NamedTuple):
    """What an end screen suggests to a player who is still learning."""

    reason: str
    way: Way
    gold: bool  # It outshines the mode's own ways.


class ModeScreen(Node):
    played_out = signal()  # A bot or a replay has come to its end.
    derailed = signal(error=object)  # The game has gone otherwise than its replay says: a BadReplay.
    restarted = signal(same_seed=bool)
    continued = signal(setup=object)  # The player goes on to another game.
    left = signal()
    lobby_asked = signal()  # The player wants to set up another game of this mode.
    menu_asked = signal()  # The player wants the pause menu.

    # Set before `begin` if the game is one of a campaign's encounters. Its end then offers only `left`, the way back.
    in_campaign = False
    # A scenario's last word. It is given the end screen's tale and ways, and a function that shows them.
    epilogue: Callable[..., None] | None = None
    next_up: NextUp | None = None

    def begin(self, match: Match[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        """Called once it is in the tree. `hurried` plays as fast as it can, for a run that nobody sees."""
        raise NotImplementedError

    def put_back(self) -> bool:
        """Esc was pressed. Drops what the player holds or closes a panel; if there was none, the pause menu opens."""
        return True

    def menu_page(self) -> MenuPage:
        return MenuPage()

    def take_up_content(self) -> None:
        """`shelf.content` has changed, and the running game has taken it up."""


class FightScreen(ModeScreen):
    """The screen of one battle, siege or duel, which a campaign or a run may host."""

    def begin(self, match: Playable[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        raise NotImplementedError
