"""Progress on standard error, for work that turns out to be long."""

import contextlib
import importlib.util
import sys
import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

QUIET_SECONDS = 1.0
LOG_EVERY_SECONDS = 2.0
LOG_AT_LEAST_EVERY_SECONDS = 60.0


class Meter:
    """A bar on a terminal, and a line now and then in a log. Quick work shows nothing."""

    def __init__(self, doing: str, total: int) -> None:
        self._doing, self._total, self._done, self._skipped = doing, total, 0, 0
        self._began = time.monotonic()
        self._due = self._began + QUIET_SECONDS
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None

    def skip(self) -> None:
        """Counts something that was done earlier, and so says nothing of the time that is left."""
        self._done += 1
        self._skipped += 1

    def advance(self) -> None:
        self._done += 1
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done)
        elif (now := time.monotonic()) >= self._due and self._done < self._total:
            if sys.stderr.isatty() and importlib.util.find_spec("rich"):  # An exported game has none.
                self._show_bar()
                return
            spent = now - self._began
            left = spent / (self._done - self._skipped) * (self._total - self._done)
            rest = f", about {left / 60:.0f} min left" if left > 60 else ""
            print(f"{self._doing}: {self._done:,} of {self._total:,}{rest}", file=sys.stderr, flush=True)
            self._due = now + min(LOG_AT_LEAST_EVERY_SECONDS, max(LOG_EVERY_SECONDS, spent / 4))

    @contextlib.contextmanager
    def aside(self) -> Iterator[None]:
        """Takes the bar away while something else is printed."""
        if self._bar:
            self._bar.stop()
        yield
        if self._bar:
            self._bar.start()

    def _show_bar(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
        console = Console(stderr=True)
        self._bar = Progress(*columns, TimeRemainingColumn(), console=console, transient=True, redirect_stdout=False)
        self._bar.add_task(self._doing, total=self._total, completed=self._done)
        self._bar.start()


def with_progress(items: Sequence[T], doing: str) -> Iterator[T]:
    with Meter(doing, len(items)) as meter:
        for item in items:
            yield item
            meter.advance()
