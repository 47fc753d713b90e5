"""Shows events one after another, each for as long as it needs. The rules have long since moved on."""

from collections import deque
from collections.abc import Iterable, Iterator

from shrinehold.core.game import Event

Show = Iterator[float]  # The seconds to wait between its steps.


class Playback:
    def __init__(self) -> None:
        self.events: deque[Event] = deque()  # Those that have not begun.
        self._running: Show | None = None
        self._wait = 0.0

    def show(self) -> Show:
        """Takes from `events` until none is left."""
        raise NotImplementedError

    @property
    def held(self) -> bool:
        """It waits for the player, as when a dialog is open."""
        return False

    @property
    def busy(self) -> bool:
        return self._running is not None

    def queue(self, events: Iterable[Event], pause: float = 0) -> None:
        self.events.extend(events)
        self._wait += pause
        self._running = self._running or self.show()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        while self._running and self._wait <= 0 and not self.held:
            if (wait := next(self._running, None)) is None:
                self._running = None
            self._wait += wait or 0
        self._wait = max(0, self._wait)
