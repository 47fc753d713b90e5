"""The end screen of every mode: the run's story, its figures and its seed."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Button, Control, DisplayServer, Node, Texture2D, TextureRect, exposed
from scenes.modes import ModeScreen
from scenes.ui.dialog import Dialog
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.tally import Tally, list_tallies
from scenes.ui.ways import Way, Ways
from shrinehold.core.language import tr


class Tale(NamedTuple):
    title: str
    summary: str  # How it ended, in a sentence.
    seed: int
    lost: bool = False
    picture: Texture2D | None = None  # Shown 120 high.
    tallies: Sequence[Tally] = ()
    story: Sequence[Fact] = ()  # Its turning points, in order.
    setup: str = ""  # What else it takes to play the same game again, such as the difficulty.
    sound: str = ""  # If not that of a victory or a defeat.


@exposed
class Ending(Dialog):
    def _ready(self) -> None:
        self.ways: Ways = self.get_node("%Ways")
        self._suggested: Ways = self.get_node("%Suggested")
        self.extras: Control = self.get_node("%Extras")  # For a mode's own: cards that were won, mercenaries.
        self.get_node("%Seed").connect("pressed", self._copy_seed)

    def tell(self, tale: Tale, ways: Sequence[Way]) -> None:
        """The first way is the gold one."""
        if (screen := _screen_of(self)) and screen.epilogue:
            screen.epilogue(tale, ways, self._present)
        else:
            self._present(tale, ways)

    def _present(self, tale: Tale, ways: Sequence[Way]) -> None:
        self.tale = tale
        picture: TextureRect = self.get_node("%Picture")
        picture.texture, picture.visible = tale.picture, tale.picture is not None
        write(self, "%Summary", tale.summary)
        write(self, "%Setup", tale.setup)
        list_tallies(self.get_node("%Tallies"), tale.tallies)
        list_facts(self.get_node("%Story"), tale.story)
        self.get_node("%Well").set("visible", bool(tale.tallies))
        self.get_node("%Story").set("visible", bool(tale.story))
        self.extras.visible = self.extras.get_child_count() > 0
        self.button("Seed").text = tr("Seed {seed}", seed=tale.seed)
        # The seed is of no use to the player where the kingdom or a scenario made the rest of the setup.
        screen = _screen_of(self)
        self.button("Seed").visible = not (screen and (screen.in_campaign or screen.epilogue))
        next_up = screen.next_up if screen else None
        outshone = bool(next_up and next_up.gold)
        self.ways.offer(ways, first_is_gold=not outshone)
        self.get_node("%NextUp").set("visible", next_up is not None)
        if next_up:
            write(self, "%Reason", next_up.reason)
            self._suggested.offer([next_up.way], first_is_gold=outshone)
        first = next_up.way if next_up and outshone else ways[0]
        sound = tale.sound or ("end_defeat" if tale.lost else "end_victory")
        self.open(tale.title, danger=tale.lost, focus=self.button(first.name), sound=sound)

    def button(self, name: str) -> Button:
        row = next((each for each in (self.ways, self._suggested) if each.has_node(name)), None)
        return row.button(name) if row else super().button(name)

    def _copy_seed(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(str(self.tale.seed))
            self.button("Seed").text = tr("Seed {seed}, copied", seed=self.tale.seed)


def _screen_of(node: Node | None) -> ModeScreen | None:
    return node if node is None or isinstance(node, ModeScreen) else _screen_of(node.get_parent())
