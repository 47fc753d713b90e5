"""The pause menu of every mode, with that mode's rules in brief and its keys."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from godot import Control, exposed
from scenes.modes import MenuPage
from scenes.settings.keys import HOTKEYS, key_name
from scenes.ui.dialog import Dialog
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill, write
from scenes.ui.ways import Way, Ways
from shrinehold.core import Setup
from shrinehold.core.language import later, tr

# Keys that differ only by a number or a direction share a line.
FAMILIES = {
    "speed": later("Set the speed"),
    "power": later("Use a power"),
    "pan": later("Pan; or drag the map"),
    "choose": later("Choose a card"),
}
# Where a mode has better words than those that must serve them all.
OWN_WORDS = {
    "kingdom": {"onward": later("End the round"), "choose": later("Choose by number")},
    "siege": {"onward": later("Start the day, or pause it"), "power": later("Use a temple or a spell")},
    "duel": {"onward": later("End the turn"), "power": later("Use an ability"), "pan": later("Face that way")},
    "battle": {"onward": later("End the turn"), "choose": later("Choose a skill or an item")},
}


@exposed
class Menu(Dialog):
    def _ready(self) -> None:
        self.ways: Ways = self.get_node("%Ways")

    def present(self, setup: Setup, page: MenuPage, ways: Sequence[Way], focus: str, *, saved: bool) -> None:
        self.ways.offer(ways)
        write(self, "%Setup", "\n".join(filter(None, [page.setup, tr("Seed {seed}", seed=setup.seed)])))
        self.get_node("%Kept").set("visible", saved)
        list_facts(self.get_node("%Rules"), page.rules)
        self.get_node("%Primer").set("visible", bool(page.rules))
        for row, (keys, does) in fill(
            self.get_node("%Keys"), Control, "pause/key_line", list(_keys(page.mode or setup.mode))
        ):
            write(row, "Cap", keys)
            write(row, "Does", does)
        self.open(tr("Paused"), focus=self.ways.button(focus), quick=True)


def _keys(mode: str) -> Iterator[tuple[str, str]]:
    yield key_name("ui_cancel"), tr("Put back, or open this menu")
    actions = (action for action, hotkey in HOTKEYS.items() if mode in hotkey.modes and key_name(action))
    words = FAMILIES | OWN_WORDS.get(mode, {})
    for family, members in groupby(actions, _family):
        keys = " ".join(map(key_name, members)).replace("1 2 3 4 5 6 7 8 9", "1–9")
        yield keys, tr(words[family]) if family in words else HOTKEYS[family].label


def _family(action: str) -> str:
    head = action.partition("_")[0]
    return head if head in FAMILIES else action
