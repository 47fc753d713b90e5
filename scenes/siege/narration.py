"""A siege in words, for a terminal."""

from collections.abc import Iterator, Sequence

from shrinehold.content.diagnostic_text import counted
from shrinehold.core.game import Event
from shrinehold.siege.events import CardPlayed, DayEnded, SiegeEnded
from shrinehold.siege.view import SiegeView


class Transcript:
    def __init__(self, view: SiegeView) -> None:
        self._view = view
        self._played: list[str] = []

    def lines(self, events: Sequence[Event]) -> Iterator[str]:
        view = self._view
        for event in events:
            if isinstance(event, CardPlayed):
                self._played.append(view.content[event.card].name if event.card in view.content else event.card)
            elif isinstance(event, DayEnded):
                yield self._day()
            elif isinstance(event, SiegeEnded) and view.phase == "lost":
                yield self._day()
                yield f"The shrine fell on day {view.day}."
            elif isinstance(event, SiegeEnded):
                yield f"The shrine held for all {counted(view.day, 'day')}."

    def _day(self) -> str:
        view, report = self._view, self._view.report()
        played, self._played = ", ".join(self._played) or "nothing", []
        through = sum(number for _, number in report.got_through)
        line = f"Day {report.day}: played {played}. {report.kills} slain, {through} got through"
        line += f"; {counted(view.lives, 'life', 'lives')} left."
        # A card's name is its author's, and must not be able to steer the terminal.
        return "".join(letter if letter.isprintable() else " " for letter in line)
