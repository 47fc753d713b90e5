"""`async def` as in GDScript: a call runs at once up to its first `await`, and goes on when the signal comes."""

import functools
import sys
from collections.abc import Callable, Coroutine, Generator
from typing import Any

import godot
from godot import _native, _output

_WAITING = object()


def asyncio_support() -> Any:
    """None until something imports asyncio, which is slow to import and which most games never need.

    anyio imports it only once it has found a running loop.
    """
    if "asyncio" not in sys.modules and "anyio" not in sys.modules:
        return None
    from godot import _asyncio

    return _asyncio


def wait_for(signal: Any) -> Generator[Any, Any, Any]:
    """What `await signal` does: gives None, the signal's one argument, or a tuple of several."""
    if not ((support := asyncio_support()) and support.in_plain_task()):
        return (yield signal)

    def subscribe(settle: Callable[[object], None]) -> None:
        signal.connect(lambda *arguments: settle(_outcome(arguments)), godot.Object.CONNECT_ONE_SHOT)

    return (yield from support.future_result(subscribe))


def _outcome(arguments: tuple[object, ...]) -> object:
    return arguments[0] if len(arguments) == 1 else arguments or None


def starting_at_once(method: Callable[..., Coroutine[Any, Any, Any]]) -> Callable[..., "Task"]:
    @functools.wraps(method)
    def start(self: object, *arguments: Any, **keywords: Any) -> Task:
        return Task(method(self, *arguments, **keywords), owner=self)

    return start


def _is_cancellation(error: BaseException) -> bool:
    return "asyncio" in sys.modules and isinstance(error, sys.modules["asyncio"].CancelledError)


class Task:
    """A running coroutine. Await it for its result.

    Only what it waits for holds it. When that or its owner is freed, it is dropped, and its `finally` blocks run.
    """

    def __init__(self, coroutine: Coroutine[Any, Any, Any], owner: object = None) -> None:
        self._coroutine = coroutine
        self._owner = owner
        self._result: Any = _WAITING
        self._error: BaseException | None = None
        self._waiters: list[Callable[[], bool]] = []
        """Each is called at the end, and tells whether anyone was still there to hear."""
        self._announcer: Any = None
        self._escort: Any = None
        self._watch: Generator[Any, Any, Any] | None = None
        self._turn = 0
        """Counts the steps, so that a signal is ignored if a timeout has ended the wait for it."""
        if hasattr(coroutine, "cr_code") and "asyncio" in coroutine.cr_code.co_names:
            import asyncio  # noqa: F401 - it may import asyncio itself, too late for its first step to have a loop.
        try:
            self._advance(coroutine.send, None)
        except BaseException:  # Up to the first await, an exception is the caller's.
            self._dismiss_escort()
            raise

    def done(self) -> bool:
        return self._result is not _WAITING

    def result(self) -> Any:
        if self._error:
            raise self._error
        if not self.done():
            raise RuntimeError("this task has not finished; await it")
        return self._result

    def cancel(self) -> None:
        """Stop it where it waits. Whoever awaits it goes on with None."""
        if self.done():
            return
        if self._escort and self._escort.is_waiting():
            self._escort.real.cancel()  # A library may have to await as it tidies up, which closing would forbid.
        else:
            self._coroutine.close()
            self._dismiss_escort()
        self._finish(None)

    def __await__(self) -> Generator[Any, Any, Any]:
        try:
            if self.done():
                pass
            elif (support := asyncio_support()) and support.in_plain_task():
                yield from support.future_result(lambda settle: self._waiters.append(lambda: not settle(None)))
            else:
                yield self
        except BaseException as error:
            if _is_cancellation(error):
                self.cancel()
            raise
        return self.result()

    # With these three it passes for a coroutine, so `asyncio.create_task(self.fetch())` takes it.

    def send(self, value: object) -> Any:
        self._watch = self._watch or self.__await__()
        return self._watch.send(value)

    def throw(self, error: BaseException) -> Any:
        if self._watch is None:
            self.cancel()
            raise error
        return self._watch.throw(error)

    def close(self) -> None:
        self.cancel()

    def for_engine(self) -> object:
        """The result, or else a signal that will bring it: GDScript can await either."""
        if self.done():
            return self.result()
        if self._announcer is None:
            self._announcer = godot.RefCounted()
            self._announcer.add_user_signal("completed", [{"name": "result"}])
        return godot.Signal(self._announcer, "completed")

    def _advance(self, step: Callable[[Any], Any], value: object) -> None:
        self._turn += 1
        escort = self._find_escort()
        try:
            awaited = escort.step(step, value) if escort else step(value)
        except StopIteration as end:
            self._dismiss_escort()
            self._finish(end.value)
            return
        # A new function each time: the one-shot connection that is firing may not be gone yet.
        resume: Any = functools.partial(self._resume, self._turn)
        if isinstance(awaited, Task):
            awaited._waiters.append(resume)
        elif isinstance(awaited, godot.Signal) and awaited.get_object() is not None:
            if self._is_orphaned():
                return
            if self._owner is not None:
                resume = _native.owned_callable(resume, self._owner)
            awaited.connect(resume, godot.Object.CONNECT_ONE_SHOT)
        elif not (escort and escort.wait_for(awaited)):
            error = TypeError("only a live signal, an async call or asyncio on the main thread can be awaited here")
            self._advance(self._coroutine.throw, error)

    def _find_escort(self) -> Any:
        if not ((support := asyncio_support()) and support.is_available()):
            return None
        if self._escort is None:
            self._escort = support.Escort(self)
        return self._escort if self._escort.is_live() else None

    def _dismiss_escort(self) -> None:
        if self._escort:
            self._escort.end()

    def _is_orphaned(self) -> bool:
        return self._owner is not None and not self._owner

    def _resume(self, turn: int, *arguments: object) -> bool:
        if self.done() or self._is_orphaned() or turn != self._turn:
            return False
        self._go_on(self._coroutine.send, _outcome(arguments))
        return True

    def _wake(self, cancellation: BaseException | None) -> None:
        """From the escort, when a future is done or asyncio cancels the task."""
        if cancellation is None and self._is_orphaned():
            cancellation = sys.modules["asyncio"].CancelledError()
        if cancellation is not None and self._is_orphaned():
            self._finish(None)
        self._go_on(self._coroutine.throw if cancellation else self._coroutine.send, cancellation)

    def _go_on(self, step: Callable[[Any], Any], value: object) -> None:
        try:
            self._advance(step, value)
        except BaseException as error:
            self._dismiss_escort()
            if _is_cancellation(error):
                self._finish(None)
            elif self.done():
                _output.report(error)
            else:
                self._error = error
                self._finish(None)

    def _finish(self, result: object) -> None:
        if self.done():
            return
        self._result = result
        self._owner = None
        heard = False
        while self._waiters:
            heard |= self._waiters.pop(0)()
        if self._error and not heard:
            _output.report(self._error)
        if self._announcer is not None:
            self._announcer.emit_signal("completed", result)
