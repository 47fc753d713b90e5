"""A round's summary. It has the tile panel's place until a tile is chosen, and never has to be clicked away."""

from collections.abc import Sequence

from godot import PanelContainer, ScrollContainer, exposed
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write

MOST_LINES = 30  # On a globe, the steward and the rivals do far more in a round than anybody would read.


@exposed
class News(PanelContainer):
    facts: Sequence[Fact] = ()

    def _ready(self) -> None:
        self.get_node("%Close").connect("pressed", self.hide)

    def tell(self, title: str, facts: Sequence[Fact]) -> None:
        """The weightiest come first."""
        scroll: ScrollContainer = self.get_node("%Scroll")
        self.facts, self.visible, scroll.scroll_vertical = facts[:MOST_LINES], bool(facts), 0
        write(self, "%Title", title)
        list_facts(self.get_node("%Lines"), self.facts)
