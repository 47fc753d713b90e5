"""Writes the codex's entries a few at a time, and keeps them for the next time that it is opened."""

import time
from functools import lru_cache
from itertools import islice

from godot import TranslationServer
from scenes.codex.entries import entries_of
from scenes.codex.primers import PRIMERS
from scenes.content.shelf import shelf


class Writing:
    def __init__(self) -> None:
        self._left = entries_of(shelf.content)
        self.entries = list(islice(self._left, len(PRIMERS)))
        self.done = False

    def go_on(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        for entry in self._left:
            self.entries.append(entry)
            if time.perf_counter() > until:
                return
        self.done = True


def current_writing() -> Writing:
    return _writing(shelf.edition, TranslationServer.get_locale())


@lru_cache(maxsize=1)
def _writing(edition: int, language: str) -> Writing:
    return Writing()
