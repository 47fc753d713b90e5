"""A run of many games. Its results, and their order, are the same whoever plays them and however often it stops."""

import contextlib
import os
import signal
import sys
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import chain, count
from pathlib import Path
from typing import Any, TypeVar

import click

from shrinehold.core import places, system
from shrinehold.core.files import write_whole
from shrinehold.core.formats import Unreadable
from shrinehold.core.progress import Meter
from shrinehold.core.setup import MAX_SEED
from shrinehold.mods.basis import basis_of
from shrinehold.mods.loading import examine
from shrinehold.records.replays import REPLAY
from shrinehold_tools.loading import valid_or_exit
from shrinehold_tools.simulation.executors import Executor, InProcess, ProcessPool, Stopped
from shrinehold_tools.simulation.games import Fixture, Played, Table
from shrinehold_tools.simulation.journal import Journal
from shrinehold_tools.writing import writing_to

F = TypeVar("F", bound=Callable[..., object])

INTERRUPTED = 130
# How far a run may get ahead of one slow game, so that memory stays flat.
MOST_WAITING = 4096


def run_options(command: F) -> F:
    jobs = "How many processes play: one for each core."
    scheduler = "Play on the Dask cluster whose scheduler is here, such as tcp://127.0.0.1:8786."
    command = click.option("--scheduler", metavar="ADDRESS", help=scheduler)(command)
    return click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help=jobs)(command)


def check_seeds(seed: int, games: int) -> None:
    if seed + games - 1 > MAX_SEED:
        raise click.UsageError(f"--seed and --games would go past the largest seed, {MAX_SEED}")


def table_or_exit(mods: Sequence[Path] = ()) -> Table:
    checked = valid_or_exit(examine(mods))
    return Table(checked.content, basis_of(checked))


class Run:
    def __init__(self, table: Table, executor: Executor, journal: Journal | None, record: Path | None) -> None:
        self.table, self._executor, self._journal, self._record = table, executor, journal, record
        self.faults: list[str] = []  # A line for each game that raised.
        self._tracebacks: set[str] = set()
        self._meter, self._resumed = Meter("", 0), False

    def play(self, fixtures: Iterable[Fixture], total: int, doing: str = "Playing") -> Iterator[Played]:
        """In the order of the fixtures, those that raised too."""
        coming, due = iter(fixtures), deque[Played | Future[Played]]()
        under_way: set[Future[Played]] = set()
        with Meter(doing, total) as self._meter:
            while True:
                while len(under_way) < self._executor.room and len(due) < MOST_WAITING:
                    if (fixture := next(coming, None)) is None:
                        break
                    if kept := self._kept(fixture):
                        due.append(kept)
                        self._meter.skip()
                    else:
                        due.append(future := self._executor.start(fixture))
                        under_way.add(future)
                if not due:
                    return
                for future in wait(under_way, return_when=FIRST_COMPLETED).done:
                    under_way.remove(future)
                    self._note(future.result())
                while due and (isinstance(first := due[0], Played) or first not in under_way):
                    due.popleft()
                    yield first if isinstance(first, Played) else first.result()

    def echo(self, line: str) -> None:
        """To standard output, without breaking the progress bar."""
        with self._meter.aside():
            click.echo(line)

    def _kept(self, fixture: Fixture) -> Played | None:
        kept = self._journal.find(fixture) if self._journal is not None else None
        if kept and self._record and not _place_of(self._record, fixture, kept.result).exists():
            return None
        if kept and not self._resumed:
            self._resumed = True
            with self._meter.aside():
                click.echo("Going on from the games that an earlier run finished.", err=True)
        return kept

    def _note(self, played: Played) -> None:
        if played.fault:
            self._report(played, played.fault)
        elif self._record and played.replay:
            with writing_to(self._record, "--record"):
                file = _place_of(self._record, played.fixture, played.result)
                write_whole(file, played.replay)
            if file.name != (usual := _file_name(played.fixture)):
                with self._meter.aside():
                    click.echo(f"{file.with_name(usual)} is not this game, so its replay is {file.name}", err=True)
        if self._journal is not None:
            self._journal.keep(played)
        self._meter.advance()

    def _report(self, played: Played, fault: str) -> None:
        setup = played.fixture.setup
        line = f"the {setup.mode} with seed {setup.seed} raised {fault.strip().splitlines()[-1]}"
        self.faults.append(line := f"{line} ({self._save_replay(played)})")
        with self._meter.aside():
            click.echo(f"error: {line}" + ("" if fault in self._tracebacks else f"\n{fault}"), err=True)
        self._tracebacks.add(fault)

    def _save_replay(self, played: Played) -> str:
        if played.replay is None:
            return "there is no replay: it could not be set up or recorded"
        # One seed may raise in several arms of a trial, and the folder outlives the run.
        file = (self._record or places.data() / "faults") / _marked(_file_name(played.fixture), played.replay)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, played.replay)
        except OSError as error:
            return f"its replay could not be written to {file.parent}: {error.strerror}"
        return f"replay: {file}"


@contextlib.contextmanager
def running(
    table: Table,
    name: str | None,
    jobs: int | None = None,
    scheduler: str | None = None,
    record: Path | None = None,
    lasting: bool = False,
) -> Iterator[Run]:
    """Finished games are kept under `name` until the run ends, or beyond that if it is `lasting`."""
    journal = None if name is None else Journal(table, name)
    executor = _executor(table, jobs or system.cores(), scheduler)
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield Run(table, executor, journal, record)
    except KeyboardInterrupt:
        click.echo(f"\nInterrupted.{_how_to_go_on(journal)}", err=True)
        sys.exit(INTERRUPTED)
    except BrokenExecutor:
        cause = "a process was killed, perhaps for lack of memory; fewer --jobs need less."
        raise click.ClickException(cause + _how_to_go_on(journal)) from None
    except Stopped as cause:
        raise click.ClickException(f"{cause}{_how_to_go_on(journal)}") from None
    finally:
        signal.signal(signal.SIGTERM, before)
        executor.close()
    if journal is not None and not lasting:
        journal.discard()


def _executor(table: Table, jobs: int, scheduler: str | None) -> Executor:
    if scheduler is not None:
        from shrinehold_tools.simulation.cluster import Cluster

        return Cluster(table, scheduler)
    return InProcess(table) if jobs == 1 else ProcessPool(table, jobs)


def _how_to_go_on(journal: Journal | None) -> str:
    kept = journal is not None and journal.writable
    return " The finished games are kept: the same command goes on from them." if kept else ""


def _file_name(fixture: Fixture) -> str:
    return f"{fixture.setup.mode}-{fixture.setup.seed}.json"


def _place_of(folder: Path, fixture: Fixture, result: dict[str, Any]) -> Path:
    """The usual name, unless another file has that. The result's hash tells one game from another."""
    usual = folder / _file_name(fixture)
    others = (usual.with_stem(f"{usual.stem}-{number}") for number in count(2))
    return next(file for file in chain([usual], others) if not os.path.lexists(file) or _holds(file, result))


def _holds(file: Path, result: dict[str, Any]) -> bool:
    try:
        return file.is_file() and REPLAY.read(file).result == result
    except (OSError, Unreadable):
        return False


def _marked(name: str, replay: bytes) -> str:
    return name.replace(".json", f"-{zlib.crc32(replay):08x}.json")
