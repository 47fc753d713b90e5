"""What has happened. Each seat has its own log, of only what it saw."""

from collections.abc import Iterable

from godot import Control, PanelContainer, ScrollContainer, exposed
from scenes.duel import words
from scenes.ui.line import Fact, Line
from scenes.ui.nodes import make
from shrinehold.content.definition import Span
from shrinehold.core.game import Event
from shrinehold.duel.events import Stepped, TileChanged, TurnBegan
from shrinehold.duel.view import DuelView

MOST_LINES = 120


@exposed
class Log(PanelContainer):
    def _ready(self) -> None:
        self._lines: Control = self.get_node("%Lines")
        self._last: Fact | None = None
        scroll: ScrollContainer = self.get_node("%Scroll")
        bar = scroll.get_v_scroll_bar()
        bar.changed.connect(lambda: bar.set_value(bar.max_value))

    def rewrite(self, view: DuelView, events: Iterable[Event]) -> None:
        for line in self._lines.get_children():
            line.free()
        self._last = None
        for event in list(events)[-MOST_LINES:]:
            self.tell(view, event)

    def tell(self, view: DuelView, event: Event) -> None:
        if isinstance(event, TurnBegan):
            hero = words.name(view, view.state.sides[event.seat].hero)
            fact: Fact | None = Fact(None, (Span(f"Round {event.round}: {hero}", keyword=True),))
        else:
            fact = words.line(view, event)
        # A walk is many steps, and a spell may change many tiles.
        if fact is None or (fact == self._last and isinstance(event, Stepped | TileChanged)):
            return
        self._last = fact
        if self._lines.get_child_count() >= MOST_LINES:
            self._lines.get_child(0).free()
        line = make(Line, "ui/line")
        self._lines.add_child(line)
        line.present(fact)
