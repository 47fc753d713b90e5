"""`async def` as in GDScript: a call runs at once up to its first `await`, and goes on when the signal comes."""

import functools
from collections.abc import Callable, Coroutine, Generator
from typing import Any

import godot
from godot import _native, _output

_WAITING = object()


def wait_for(signal: Any) -> Generator[Any, Any, Any]:
    """What `await signal` does: gives None, the signal's one argument, or a tuple of several."""
    return (yield signal)


def starting_at_once(method: Callable[..., Coroutine[Any, Any, Any]]) -> Callable[..., "Task"]:
    @functools.wraps(method)
    def start(self: object, *arguments: Any, **keywords: Any) -> Task:
        return Task(method(self, *arguments, **keywords), owner=self)

    return start


class Task:
    """A running coroutine. Await it for its result.

    Only what it waits for holds it. When that or its owner is freed, it is dropped, and its `finally` blocks run.
    """

    def __init__(self, coroutine: Coroutine[Any, Any, Any], owner: object = None) -> None:
        self._coroutine = coroutine
        self._owner = owner
        self._result: Any = _WAITING
        self._error: BaseException | None = None
        self._waiters: list[Task] = []
        self._announcer: Any = None
        self._advance(coroutine.send, None)  # Up to the first await, an exception is the caller's.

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
        if not self.done():
            self._coroutine.close()
            self._finish(None)

    def __await__(self) -> Generator[Any, Any, Any]:
        if not self.done():
            yield self
        return self.result()

    def for_engine(self) -> object:
        """The result, or else a signal that will bring it: GDScript can await either."""
        if self.done():
            return self.result()
        if self._announcer is None:
            self._announcer = godot.RefCounted()
            self._announcer.add_user_signal("completed", [{"name": "result"}])
        return godot.Signal(self._announcer, "completed")

    def _advance(self, step: Callable[[Any], Any], value: object) -> None:
        try:
            awaited = step(value)
        except StopIteration as end:
            self._finish(end.value)
            return
        if isinstance(awaited, Task):
            awaited._waiters.append(self)
        elif isinstance(awaited, godot.Signal) and awaited.get_object() is not None:
            # A new function each time: the one-shot connection that is firing may not be gone yet.
            resume: Any = functools.partial(self._resume)
            if self._owner is not None:
                if not self._owner:
                    return
                resume = _native.owned_callable(resume, self._owner)
            awaited.connect(resume, godot.Object.CONNECT_ONE_SHOT)
        else:
            self._advance(
                self._coroutine.throw, TypeError("only a live signal or another async call can be awaited here")
            )

    def _can_go_on(self) -> bool:
        return not self.done() and (self._owner is None or bool(self._owner))

    def _resume(self, *arguments: object) -> None:
        if not self._can_go_on():
            return
        try:
            self._advance(self._coroutine.send, arguments[0] if len(arguments) == 1 else arguments or None)
        except BaseException as error:
            self._error = error
            if not any(waiter._can_go_on() for waiter in self._waiters):
                _output.report(error)
            self._finish(None)

    def _finish(self, result: object) -> None:
        self._result = result
        self._owner = None
        while self._waiters:
            self._waiters.pop(0)._resume()
        if self._announcer is not None:
            self._announcer.emit_signal("completed", result)
