"""Moves a match on for a screen, wherever a bot, a recording or time has the move."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scenes.content.shelf import shelf
from scenes.modes import ModeScreen
from scenes.ui import clock
from shrinehold.core import BadReplay, Playable
from shrinehold.core.game import Event

LEAST = 0.01  # Seconds of each frame for a bot's thinking. Where frames are slow anyway, it gets a third of each.


class Step(NamedTuple):
    events: Sequence[Event]
    acted: bool  # Somebody has made a move, and not only time has passed.


class Driver:
    def __init__(self, screen: ModeScreen, match: Playable[Any], hurried: bool) -> None:
        self._screen, self._match, self._hurried = screen, match, hurried
        self.playing = match.automatic  # It plays itself, and its end has not been reported.
        self._about: tuple[int, int, int] | None = None
        self._thought: Iterator[None] = iter(())

    @property
    def bot_moves(self) -> bool:
        match = self._match
        return (match.automatic or match.bot_to_move is not None) and not (match.finished or match.held)

    def has_decided(self, delta: float = 0) -> bool:
        """Lets the bot think a little, so that the window goes on drawing, and says whether `step` has its move.

        Where frames are counted, the bot takes as long as it needs.
        """
        match = self._match
        if (about := (len(match.moves), match.game.tick, shelf.edition)) != self._about:
            self._about, self._thought = about, match.ponder()
        at_once, until = self._hurried or clock.is_fixed(), time.perf_counter() + max(LEAST, clock.seconds(delta) / 3)
        return all(at_once or time.perf_counter() < until for _ in self._thought)

    def step(self, ticks: int = 1) -> Step | None:
        """None if a recording cannot go on. The screen is then stopped."""
        moves = len(self._match.moves)
        try:
            events = self._match.step(ticks)
        except BadReplay as error:
            self._screen.set_process(False)
            self._screen.derailed.emit(error)
            return None
        return Step(events, len(self._match.moves) > moves)

    def report_end(self) -> bool:
        """Call once all has been shown. It is true once, when a game that plays itself has come to its end."""
        ended = self.playing and self._match.finished
        if ended:
            self.playing = False
            self._screen.played_out.emit()
        return ended
