"""Which scene shows each mode, and what `main.py` expects of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from godot import Node, signal
from scenes.ui.line import Fact
from scenes.ui.ways import Way
from shrinehold.core import Match


class Entry(NamedTuple):
    label: str  # On the title screen.
    screen: str  # A scene whose root is a ModeScreen.
    # A scene that the title opens first, such as a deck builder. It emits `started(setup)` or `closed`.
    lobby: str | None = None


MODES = {
    "siege": Entry("Begin a siege", "siege/siege"),
    "duel": Entry("Duel", "duel/duel", lobby="duel/lobby"),
    "battle": Entry("Skirmish", "battle/battle", lobby="battle/muster/skirmish"),
}


class MenuPage(NamedTuple):
    """What a mode adds to the pause menu."""

    setup: str = ""  # Shown above the seed.
    rules: Sequence[Fact] = ()  # In brief.
    ways: Sequence[Way] = ()  # Such as giving up. The menu closes before one is taken.


class ModeScreen(Node):
    played_out = signal()  # A bot or a replay has come to its end.
    derailed = signal(error=object)  # The game has gone otherwise than its replay says: a BadReplay.
    restarted = signal(same_seed=bool)
    continued = signal(setup=object)  # The player goes on to another game.
    left = signal()
    menu_asked = signal()  # The player wants the pause menu.

    # Set before `begin` if the game is one of a campaign's encounters. Its end then offers only `left`, the way back.
    in_campaign = False

    def begin(self, match: Match[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        """Called once it is in the tree. `hurried` plays as fast as it can, for a run that nobody sees."""
        raise NotImplementedError

    def put_back(self) -> bool:
        """Esc was pressed. Drops what the player holds or closes a panel; if there was none, the pause menu opens."""
        return True

    def menu_page(self) -> MenuPage:
        return MenuPage()

    def take_up_content(self) -> None:
        """`shelf.content` has changed while the game runs."""
