"""Worker processes. Each is the engine's own program, which an export also has, stopped short of any scene."""

import atexit
import collections
import contextlib
import io
import multiprocessing.connection
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from pathlib import Path
from typing import Any, NoReturn, ParamSpec, TypeVar

import godot
from godot import _exit

_GOODBYE_SECONDS = 5
# An answer comes in parts of this size. Copying a large one at a stroke would hold Python's lock for several frames.
_PART_BYTES = 1 << 16

P = ParamSpec("P")
T = TypeVar("T")


class Worker(Executor):
    """Runs functions in another process, one at a time and in order, so that they never hold this one's lock.

    The process starts with the first job, and anew after a crash. Jobs that are unfinished at the exit are dropped.
    """

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[tuple[Future[Any], object] | None] = queue.SimpleQueue()
        self._feeder: threading.Thread | None = None
        self._process: _Process | None = None
        self._lock = threading.Lock()
        self._shut = self._abandoned = False

    def submit(self, function: Callable[P, T], /, *arguments: P.args, **keywords: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            if self._shut:
                raise RuntimeError("this Worker has been shut down")
            if self._feeder is None:
                self._feeder = threading.Thread(target=self._feed, args=(_command(),), name="Worker", daemon=True)
                self._feeder.start()
                atexit.register(self._abandon)
            self._jobs.put((future, (function, arguments, keywords)))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            self._shut = True
        with contextlib.suppress(queue.Empty):
            while cancel_futures:
                if job := self._jobs.get_nowait():
                    job[0].cancel()
        self._jobs.put(None)
        if wait and self._feeder:
            self._feeder.join()

    def _feed(self, command: list[str]) -> None:
        while job := self._jobs.get():
            future, call = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(command, pickle.dumps(call)))
                except BaseException as error:
                    future.set_exception(error)
            del job, future, call  # A large result should not stay until the next job.
        if self._process:
            self._process.end()
        atexit.unregister(self._abandon)

    def _run(self, command: list[str], call: bytes) -> Any:
        with self._lock:
            if self._abandoned:
                raise BrokenExecutor("the game is ending")
            if self._process is None or self._process.has_ended():
                self._process = _Process(command)
            self._process.busy = True
        succeeded, outcome = pickle.load(io.BufferedReader(self._process.ask(call)))
        if not succeeded:
            raise outcome
        return outcome

    def _abandon(self) -> None:
        with self._lock:
            self._abandoned = True
            if self._process and self._process.busy:
                self._process.kill()
        self.shutdown(cancel_futures=True)


class _Parts(io.RawIOBase):
    def __init__(self, parts: Iterable[bytes]) -> None:
        self._parts = collections.deque(map(io.BytesIO, parts))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while self._parts:
            if count := self._parts[0].readinto(buffer):
                return count
            self._parts.popleft()
        return 0


class _Process:
    def __init__(self, command: list[str]) -> None:
        self.busy = False
        self._connection, theirs = multiprocessing.Pipe()
        with theirs:
            command = [*command, f"--python-worker={theirs.fileno()}"]
            self._child = subprocess.Popen(command, stdin=subprocess.DEVNULL, **_inheriting(theirs.fileno()))

    def ask(self, call: bytes) -> _Parts:
        try:
            self._connection.send(sys.path)
            self._connection.send_bytes(call)
            return _Parts(iter(self._connection.recv_bytes, b""))
        except (EOFError, OSError):
            raise BrokenExecutor(f"the worker's process ended with status {self.end()}") from None
        finally:
            self.busy = False

    def has_ended(self) -> bool:
        return self._child.poll() is not None

    def kill(self) -> None:
        self._child.kill()

    def end(self) -> int:
        self._connection.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(_GOODBYE_SECONDS)
        self._child.kill()
        return self._child.wait()


def _command() -> list[str]:
    command = [*_program(), "--headless", "--no-header"]
    if not godot.OS.has_feature("template"):
        command += ["--path", godot.ProjectSettings.globalize_path("res://")]
    if godot.ProjectSettings.get_setting_with_override("debug/file_logging/enable_file_logging"):
        command += ["--log-file", "user://logs/python-worker.log"]  # Or its log would take the place of the game's.
    return command


def _program() -> list[str]:
    """On an old Linux, an export's launcher starts the engine through a loader that came with it."""
    running, engine = godot.OS.get_executable_path(), Path(sys.executable)
    if sys.platform == "linux" and godot.OS.has_feature("template") and not engine.samefile(running):
        words = list(map(os.fsdecode, Path("/proc/self/cmdline").read_bytes().split(b"\0")))
        names = [Path(word).name for word in words]
        if engine.name in names[1:]:
            return [running, *words[1 : names.index(engine.name, 1) + 1]]
    return [running]


if sys.platform == "win32":
    _Connection = multiprocessing.connection.PipeConnection

    def _inheriting(handle: int) -> dict[str, Any]:
        os.set_handle_inheritable(handle, True)
        startup = subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]})
        return {"startupinfo": startup, "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _Connection = multiprocessing.connection.Connection

    def _inheriting(handle: int) -> dict[str, Any]:
        """In a group of its own, it does not hear the Ctrl+C that is meant for the game."""
        return {"pass_fds": [handle], "process_group": 0}


def serve(handle: int) -> NoReturn:
    """The worker's side. It ends when the game closes the connection, as the system does if the game is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    connection, idle = _Connection(handle), threading.Event()
    calls: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()

    def listen() -> None:
        """In a thread, so that a job cannot outlast the game."""
        with contextlib.suppress(EOFError, OSError):
            while True:
                sys.path[:] = connection.recv()
                idle.clear()
                calls.put(connection.recv_bytes())
        if not idle.is_set():
            os._exit(1)
        calls.put(None)

    threading.Thread(target=listen, daemon=True).start()
    for call in iter(calls.get, None):
        answer = io.BytesIO(_answer(call))
        idle.set()
        with answer, contextlib.suppress(OSError):
            while part := answer.read(_PART_BYTES):
                connection.send_bytes(part)
            connection.send_bytes(b"")
    _exit.finish_work()
    os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, arguments, keywords = pickle.loads(call)
        return pickle.dumps((True, function(*arguments, **keywords)))
    except BaseException as error:
        told = traceback.format_exc().rstrip()
        error.add_note(f"In the worker's process:\n{told}")
        with contextlib.suppress(Exception):
            pickle.loads(answer := pickle.dumps((False, error)))
            return answer
        return pickle.dumps((False, RuntimeError(told)))
    finally:
        sys.stdout.flush()
