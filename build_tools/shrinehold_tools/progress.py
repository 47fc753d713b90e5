"""Progress on standard error, for work that turns out to be long."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

QUIET_SECONDS = 1.0
LOG_EVERY_SECONDS = 2.0


def with_progress(items: Sequence[T], doing: str) -> Iterator[T]:
    """A bar on a terminal, and a line now and then in a log. Quick work shows nothing."""
    due = time.monotonic() + QUIET_SECONDS
    for done, item in enumerate(items):
        if time.monotonic() >= due:
            if sys.stderr.isatty():
                yield from _with_bar(items, done, doing)
                return
            print(f"{doing}: {done:,} of {len(items):,}", file=sys.stderr, flush=True)
            due = time.monotonic() + LOG_EVERY_SECONDS
        yield item


def _with_bar(items: Sequence[T], done: int, doing: str) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=len(items), completed=done)
        for item in items[done:]:
            yield item
            bar.advance(task)
