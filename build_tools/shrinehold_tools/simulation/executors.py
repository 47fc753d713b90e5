"""What plays the games of a run: this process, or one process for each core."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Protocol

from shrinehold_tools.simulation.games import Fixture, Played, Table


class Stopped(Exception):
    """The executor cannot go on, through no fault of a game."""


class Executor(Protocol):
    @property
    def room(self) -> int:
        """How many games to have under way at once."""

    def start(self, fixture: Fixture) -> Future[Played]: ...

    def close(self) -> None:
        """Gives up the games that are under way."""


class InProcess:
    room = 1

    def __init__(self, table: Table) -> None:
        self._table = table

    def start(self, fixture: Fixture) -> Future[Played]:
        future: Future[Played] = Future()
        future.set_result(self._table.play(fixture))
        return future

    def close(self) -> None:
        pass


class ProcessPool:
    def __init__(self, table: Table, jobs: int) -> None:
        self.room = 3 * jobs
        self._others = multiprocessing.active_children()
        self._pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(table,))

    def start(self, fixture: Fixture) -> Future[Played]:
        return self._pool.submit(_play, fixture)

    def close(self) -> None:
        # A game of `lookahead` can take minutes, and Ctrl-C must not wait for it.
        for process in multiprocessing.active_children():
            if process not in self._others:
                process.terminate()
        self._pool.shutdown(cancel_futures=True)


_tables: list[Table] = []


def _start_worker(table: Table) -> None:
    """A process is sent the content once, leaves Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    _tables.append(table)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(fixture: Fixture) -> Played:
    return _tables[0].play(fixture)
