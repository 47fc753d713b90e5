"""Many games without the engine, in one process or several."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core import Setup
from shrinehold.modes import start_match

BATCH = 256  # Games handed to the processes at a time, so that a run of millions starts at once.


class Series(NamedTuple):
    """Games that differ only in their seed."""

    content: Content
    setup: Setup
    bot: str
    record: Path | None = None
    mods: tuple[str, ...] = ()

    def play(self, seed: int) -> dict[str, Any]:
        match = start_match(self.content, replace(self.setup, seed=seed), self.bot)
        try:
            match.play_out()
        except Exception as error:
            error.add_note(f"It happened in the game with seed {seed}.")
            raise
        if self.record:
            match.record(self.content.digest, self.mods).write(self.record / f"{self.setup.mode}-{seed}.json")
        return match.result()

    def results(self, games: int, jobs: int = 1) -> Iterator[dict[str, Any]]:
        """In the order of the seeds, however many processes play them."""
        seeds = range(self.setup.seed, self.setup.seed + games)
        if min(jobs, games) == 1:
            yield from map(self.play, seeds)
            return
        pool = ProcessPoolExecutor(min(jobs, games), initializer=_adopt, initargs=(self,))
        try:
            for first in range(0, games, BATCH):
                yield from pool.map(_play, seeds[first : first + BATCH])
        finally:
            pool.shutdown(cancel_futures=True)


_adopted: list[Series] = []


def _adopt(series: Series) -> None:
    """A process is sent the content once, and leaves Ctrl-C to its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _adopted.append(series)


def _play(seed: int) -> dict[str, Any]:
    return _adopted[0].play(seed)
