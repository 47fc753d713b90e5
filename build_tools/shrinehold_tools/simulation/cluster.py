"""Games on a Dask cluster. Its workers need Shrinehold installed, but no files: the content is sent to them."""

import functools
import logging
import sys
import threading
import time
from concurrent.futures import Future
from typing import Any, cast

import click

from shrinehold.content.bundle import pack, unpack
from shrinehold.content.library import Content
from shrinehold_tools.missing import Missing, get_extra
from shrinehold_tools.simulation.executors import Stopped
from shrinehold_tools.simulation.games import Fixture, Played, Table
from shrinehold_tools.simulation.journal import playing_code

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 5


class Cluster:
    def __init__(self, table: Table, address: str) -> None:
        self._client = _connect(address)
        # A task, and not scattered data: the scheduler can make it again when the worker that held it dies.
        self._bundle = self._client.submit(bytes, pack(table.content))
        self._rest = tuple(table[1:])
        self._threads, self._counted = 0, -float(RECOUNT_SECONDS)
        if not self._client.nthreads():
            print(f"The cluster at {address} has no workers yet. Waiting for one.", file=sys.stderr)

    @property
    def room(self) -> int:
        """Workers come and go."""
        if time.monotonic() > self._counted + RECOUNT_SECONDS and self._client.status == "running":
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return 4 * max(2, self._threads)

    def start(self, fixture: Fixture) -> Future[Played]:
        future: Future[Played] = Future()

        def finish(task: Any) -> None:
            try:
                future.set_result(task.result())
            except BaseException as error:
                future.set_exception(_explained(error, fixture))

        try:
            task = self._client.submit(_play, self._bundle, playing_code(), self._rest, fixture, pure=False)
        except Exception as error:
            raise _explained(error, fixture) from None
        task.add_done_callback(finish)
        return future

    def close(self) -> None:
        self._client.close()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise Missing("--scheduler needs Dask.", get_extra("cluster")) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Its tracebacks would bury our one line.
    client: Future[Any] = Future()

    def connect() -> None:
        try:
            client.set_result(cast(Any, Client)(address, timeout=CONNECT_SECONDS, set_as_default=False))
        except Exception as error:
            client.set_exception(error)

    # Dask waits for ever on a port that takes the call and says nothing.
    threading.Thread(target=connect, daemon=True).start()
    try:
        return client.result(2 * CONNECT_SECONDS)
    except Exception as error:
        cause = str(error) or "something else listens on that port"
        raise click.BadParameter(f"no Dask scheduler answers there: {cause}", param_hint="--scheduler") from None


def _explained(error: BaseException, fixture: Fixture) -> Stopped:
    cause = f"{type(error).__name__}: {str(error).strip()}"
    return Stopped(f"the cluster could not play the game with seed {fixture.setup.seed}. {cause}")


# The games of one worker share their content's caches. They would only take turns under the GIL anyway.
_one_at_a_time = threading.Lock()


@functools.lru_cache(maxsize=2)
def _content(bundle: bytes) -> Content:
    return unpack(bundle)


def _play(bundle: bytes, code: str, rest: tuple[Any, ...], fixture: Fixture) -> Played:
    if code != playing_code():
        raise RuntimeError("a worker runs another version of Shrinehold. Install this one there, and restart it.")
    with _one_at_a_time:
        return Table(_content(bundle), *rest).play(fixture)
