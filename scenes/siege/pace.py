"""Turns frames into ticks. The rules count only ticks, so nothing here can change a result."""

from shrinehold.siege.clock import TICKS_PER_SECOND

SPEEDS = (1, 2, 4)
APPROACH_SPEED = 3  # Until the first shot of a day, so that nobody waits for the wave to walk up.
BOT_PAUSE = 0.7  # Seconds for a watcher to take in each move of a bot or a replay.


class Pace:
    def __init__(self) -> None:
        self.speed = 1
        self.paused = False
        self.between = 0.0  # The part of the next tick that has passed.
        self._waited = 0.0

    @property
    def haste(self) -> float:
        """How much faster shots and blows are shown. At the game's full speed the eye would miss them."""
        return float(self.speed**0.6)

    def ticks(self, seconds: float, uneventful: bool) -> int:
        if not self.paused:
            self.between += seconds * max(self.speed, APPROACH_SPEED if uneventful else 1) * TICKS_PER_SECOND
        ticks, self.between = divmod(self.between, 1)
        return int(ticks)

    def move_is_due(self, seconds: float) -> bool:
        if not self.paused:
            self._waited += seconds * self.speed
        due = self._waited >= BOT_PAUSE
        if due:
            self._waited = 0
        return due
