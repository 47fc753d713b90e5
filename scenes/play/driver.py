"""Lets a bot think a little in each frame, so that the window goes on drawing."""

import time
from collections.abc import Iterator
from typing import Any

from scenes.content.shelf import shelf
from scenes.ui import clock
from shrinehold.core import Match

LEAST = 0.01  # Seconds of each frame. Where frames are slow anyway, it gets a third of each.


class Thinking:
    def __init__(self, match: Match[Any], hurried: bool) -> None:
        self._match, self._hurried = match, hurried
        self._about: tuple[int, int, int] | None = None
        self._thought: Iterator[None] = iter(())

    def is_done(self, delta: float = 0) -> bool:
        """Whether the next `step` has its move. Where frames are counted, the bot takes as long as it needs."""
        match = self._match
        if (about := (len(match.moves), match.game.tick, shelf.edition)) != self._about:
            self._about, self._thought = about, match.ponder()
        at_once, until = self._hurried or clock.is_fixed(), time.perf_counter() + max(LEAST, clock.seconds(delta) / 3)
        return all(at_once or time.perf_counter() < until for _ in self._thought)
