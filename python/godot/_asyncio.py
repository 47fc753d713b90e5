"""Runs asyncio's event loop on the main thread, a little in each frame. Imported only once a script imports asyncio."""

import asyncio
import atexit
import contextvars
import threading
import time
import weakref
from collections.abc import Callable, Generator
from typing import Any

from godot import _output

_SECONDS_IN_A_FRAME = 0.002
_SECONDS_TO_WIND_UP = 1.0
_loop: asyncio.AbstractEventLoop | None = None
_escorts: set["Escort"] = set()
_stepping: list["Escort"] = []


def main_loop() -> asyncio.AbstractEventLoop:
    global _loop
    if _loop is None or _loop.is_closed():
        _loop = asyncio.new_event_loop()
        _loop.set_exception_handler(_report)
        asyncio.set_event_loop(_loop)
        atexit.register(_close, _loop)
    return _loop


def run_for_a_frame() -> None:
    """Goes on while there is work, or each step of a library's conversation would cost a frame."""
    if asyncio._get_running_loop():  # The editor draws frames from inside long calls.
        return
    loop, deadline = main_loop(), time.perf_counter() + _SECONDS_IN_A_FRAME
    for escort in list(_escorts):
        escort.notice_freed_owner()
    while True:
        loop.stop()
        loop.run_forever()
        if not getattr(loop, "_ready", None) or time.perf_counter() > deadline:
            return


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if "exception" in context:
        _output.report(context["exception"])
    else:
        loop.default_exception_handler(context)


def _close(loop: asyncio.AbstractEventLoop) -> None:
    """As `asyncio.run` ends: what still runs is cancelled, and may tidy up."""
    if loop.is_closed() or loop.is_running():
        return
    for escort in list(_escorts):
        escort.give_up()
    tasks = asyncio.all_tasks(loop)
    for task in tasks - {escort.real for escort in _escorts}:
        task.cancel()
    if tasks:
        loop.run_until_complete(asyncio.wait(tasks, timeout=_SECONDS_TO_WIND_UP))
    loop.run_until_complete(loop.shutdown_asyncgens())
    loop.close()


def is_available() -> bool:
    """Not on other threads, nor inside a script's own `asyncio.run`."""
    return threading.current_thread() is threading.main_thread() and asyncio._get_running_loop() in (None, _loop)


def in_plain_task() -> bool:
    """Whether asyncio alone drives the code that is running. It would not know how to wait for a signal."""
    current = asyncio.current_task() if asyncio._get_running_loop() else None
    return current is not None and not (_stepping and _stepping[-1].real is current)


def future_result(subscribe: Callable[[Callable[[object], None]], object]) -> Generator[Any, Any, Any]:
    """Waits for the function that `subscribe` is given to be called. If that is dropped, the wait is cancelled."""
    loop = asyncio.get_running_loop()
    future = loop.create_future()

    def settle(value: object) -> None:
        _soon(loop, lambda: None if future.done() else future.set_result(value))

    weakref.finalize(settle, _soon, loop, future.cancel).atexit = False
    subscribe(settle)
    del settle
    return (yield from future.__await__())


def _soon(loop: asyncio.AbstractEventLoop, function: Callable[[], object]) -> None:
    if not loop.is_closed():
        loop.call_soon_threadsafe(function)


class Escort:
    """The `asyncio.Task` that stands for one of our tasks.

    Ours start at once and resume inside a signal's emission, which asyncio's cannot. But timeouts, task groups and
    most libraries need a current task that they can cancel. So this one is current during each step of ours, does
    its waiting for futures, and passes a cancellation on.
    """

    def __init__(self, task: Any) -> None:
        self._loop = loop = main_loop()
        self._task = weakref.ref(task, lambda _: None if self._ended else _soon(loop, self.end))
        self._waiting: Any = None
        """Our task, held only while it waits for asyncio."""
        self._future: asyncio.Future[Any] | None = None
        self._bell: asyncio.Future[None] | None = None
        self._ended = False
        self._context = contextvars.copy_context()
        driver = self._drive()
        driver.send(None)  # Into its `try`, so that it hears of a cancellation that comes before its first turn.
        self.real = loop.create_task(driver, context=self._context)
        _escorts.add(self)

    def step(self, step: Callable[[Any], Any], value: object) -> Any:
        was_running, outer = asyncio._get_running_loop(), None
        if was_running and (outer := asyncio.current_task()):
            asyncio._leave_task(self._loop, outer)
        asyncio._set_running_loop(self._loop)
        asyncio._enter_task(self._loop, self.real)
        _stepping.append(self)
        try:
            return step(value) if outer is self.real else self._context.run(step, value)
        finally:
            _stepping.pop()
            asyncio._leave_task(self._loop, self.real)
            asyncio._set_running_loop(was_running)
            if outer:
                asyncio._enter_task(self._loop, outer)

    def wait_for(self, awaited: object) -> bool:
        """Takes over the wait, if it is for a future or, as in `sleep(0)`, for the loop's next turn."""
        if awaited is not None and not (asyncio.isfuture(awaited) and awaited.get_loop() is self._loop):
            return False
        if awaited is not None:
            awaited._asyncio_future_blocking = False
        self._waiting, self._future = self._task(), awaited
        self._ring()
        return True

    def is_waiting(self) -> bool:
        return self._waiting is not None

    def is_live(self) -> bool:
        return not self._ended and not self._loop.is_closed()

    def notice_freed_owner(self) -> None:
        if self._waiting is not None and self._waiting._is_orphaned():
            self._waiting.cancel()

    def give_up(self) -> None:
        if self._waiting is None:
            self.end()
        else:
            self._waiting.cancel()

    def end(self) -> None:
        self._ended = True
        self._ring()

    def _ring(self) -> None:
        if self._bell is not None and not self._bell.done() and not self._loop.is_closed():
            self._bell.set_result(None)

    async def _drive(self) -> None:
        started = False
        while not self._ended:
            cancellation = None
            try:
                if not started:
                    started = True
                    await asyncio.sleep(0)
                    continue
                if self._waiting is None:
                    self._bell = self._loop.create_future()
                    await self._bell
                    continue
                await (asyncio.sleep(0) if self._future is None else self._future)
            except asyncio.CancelledError as error:
                cancellation = error
                if self._future is not None:
                    self._future.cancel()
            except Exception:
                pass  # The coroutine reads the future's outcome for itself.
            self._pass_on(cancellation)
        _escorts.discard(self)

    def _pass_on(self, cancellation: BaseException | None) -> None:
        task, self._waiting, self._future = self._task(), None, None
        if task is not None and not self._ended:
            task._wake(cancellation)
