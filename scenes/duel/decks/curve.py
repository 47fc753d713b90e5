"""A deck's mana curve: a bar for each cost."""

from collections import Counter
from collections.abc import Iterable

from godot import Control, HBoxContainer, ProgressBar, exposed
from scenes.duel.decks.card_filter import DEAREST, cost_group
from scenes.ui.nodes import fill
from shrinehold.content.library import Content
from shrinehold.duel.definitions.cards import DuelCard

LOWEST_PEAK = 5  # So that a single card is not a full bar.


@exposed
class Curve(HBoxContainer):
    def present(self, deck: Iterable[str], content: Content) -> None:
        known = content.of(DuelCard)
        self.counts = Counter(cost_group(known[id]) for id in deck if id in known)
        for column, cost in fill(self, Control, "duel/decks/curve_bar", range(1, DEAREST + 1)):
            bar: ProgressBar = column.get_node("Bar")
            bar.max_value, bar.value = max([LOWEST_PEAK, *self.counts.values()]), self.counts[cost]
            column.get_node("Bar/Count").set("text", str(self.counts[cost] or ""))
            column.get_node("Cost").set("text", f"{cost}+" if cost == DEAREST else str(cost))
