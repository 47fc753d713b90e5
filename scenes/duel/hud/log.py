"""What has happened. Each seat has its own log, of only what it saw."""

from collections.abc import Iterable, Iterator

from godot import PanelContainer, exposed
from scenes.duel import words
from scenes.ui.line import Fact
from scenes.ui.log import MOST_LINES, Log
from shrinehold.core.game import Event
from shrinehold.duel.events import Stepped, TileChanged, TurnBegan
from shrinehold.duel.view import DuelView


@exposed
class LogPanel(PanelContainer):
    def _ready(self) -> None:
        self.lines: Log = self.get_node("%Lines")
        self._last: Fact | None = None

    def rewrite(self, view: DuelView, events: list[Event]) -> None:
        self._last = None
        self.lines.rewrite(self._facts(view, events[-3 * MOST_LINES :]))

    def tell(self, view: DuelView, event: Event) -> None:
        for fact in self._facts(view, [event]):
            self.lines.add(fact)
        if isinstance(event, TurnBegan):
            # A log that was scrolled back no longer follows, and would hide the whole of the new turn.
            bar = self.lines.get_v_scroll_bar()
            bar.value = bar.max_value

    def _facts(self, view: DuelView, events: Iterable[Event]) -> Iterator[Fact]:
        for event in events:
            # A push is many steps, and a spell may change many tiles.
            if (fact := words.line(view, event)) and not (
                fact == self._last and isinstance(event, Stepped | TileChanged)
            ):
                self._last = fact
                yield fact
            yield from filter(None, [words.block(view, event)])
