"""A round's summary. It has the tile panel's place until a tile is chosen, and never has to be clicked away."""

from collections.abc import Sequence

from godot import PanelContainer, exposed
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr, trn

MOST_LINES, MOST_TOLD = 4, 14  # In the panel, and under the mouse.


@exposed
class News(PanelContainer):
    facts: Sequence[Fact] = ()

    def _ready(self) -> None:
        self.get_node("%Close").connect("pressed", self.hide)
        on_hover(self, lambda: Tip(tr("News"), tuple(self.facts[:MOST_TOLD])) if len(self.facts) > MOST_LINES else None)

    def tell(self, round: int, facts: Sequence[Fact]) -> None:
        """The weightiest come first."""
        self.facts, self.visible, more = facts, bool(facts), len(facts) - MOST_LINES + 1
        rest = [Fact(None, trn("And {n} thing more.", "And {n} things more.", more))]
        write(self, "%Title", tr("News of round {round}", round=round))
        list_facts(self.get_node("%Lines"), [*facts[: MOST_LINES - 1], *rest] if more > 1 else facts)
