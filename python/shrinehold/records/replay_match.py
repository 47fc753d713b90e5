"""A recording in the shape of a match, so that each mode's own screen shows it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

from shrinehold.core import Match, Refused
from shrinehold.core.game import Action, Coasting, Event
from shrinehold.core.language import tr
from shrinehold.core.replay import Move, Past
from shrinehold.records.recording import Frame
from shrinehold.records.reel import Reel, blaming_the_file


class ReplayMatch(Match[Any]):
    """Its game takes on each recorded state in turn, whatever today's rules would have made of the actions.

    It and its `step` raise BadReplay.
    """

    def __init__(self, reel: Reel, result: dict[str, Any], actions: int = 0) -> None:
        self.reel, self._result, self._cursor = reel, result, reel.seek(actions)
        with blaming_the_file():
            super().__init__(self._cursor.game())
        self.earlier = self._cursor.actions
        self.halt_at: int | None = None  # It becomes held after this action.
        # A screen cannot follow a cut, so whoever shows it sets this, calls `jump` and shows the game anew.
        self.waits_at_cuts = self.at_cut = False
        self._ticks = 0  # That have been shown of the next frame.
        self._later: Any = None  # The game after that frame, if today's rules do not lead there.

    @property
    def automatic(self) -> bool:
        return True

    @property
    def finished(self) -> bool:
        return self._cursor.at_end and not self.at_cut

    def at(self, actions: int) -> "ReplayMatch":
        """Another, held just after that action."""
        playback = ReplayMatch(self.reel, self._result, actions)
        playback.held = True
        return playback

    def apply(self, action: Action) -> Sequence[Event]:
        raise Refused(tr("You are only watching this game."))

    def step(self, ticks: int) -> list[Event]:
        events: list[Event] = []
        with blaming_the_file():
            for passed in range(0 if self.held else ticks):
                if (frame := self._frame()) is None or (frame.action is not None and passed):
                    break
                if frame.action is not None:
                    return self._act(frame)
                events += self._tick(frame)
        return events

    def result(self) -> dict[str, Any]:
        return self._result if self.finished else super().result()

    def past(self) -> Past:
        return self.reel.past(self.actions)

    def jump(self) -> None:
        with blaming_the_file():
            self.game.restore(self._cursor.content, self._cursor.state())
        self.at_cut = False

    def _frame(self) -> Frame | None:
        cursor = self._cursor
        if not self.at_cut and cursor.at_segment_end and not cursor.at_end:
            cursor.next_segment()
            self.at_cut = cursor.segment.cut or cursor.content is not self.game.content
        if self.at_cut and not self.waits_at_cuts:
            self.jump()
        return None if self.at_cut else cursor.frame

    def _act(self, frame: Frame) -> list[Event]:
        cursor = self._cursor
        cursor.pass_frame()
        self.game.restore(cursor.content, cursor.state())
        self.moves.append(Move(self.game.tick, cursor.action(frame)))
        if self.actions == self.halt_at:
            self.held, self.halt_at = True, None
        return cursor.events(frame, frame.events[0])

    def _tick(self, frame: Frame) -> Sequence[Event]:
        cursor = self._cursor
        if not self._ticks:
            self._later = self._unforeseen(len(frame.events), cursor.state(after=frame))
        events = cursor.events(frame, frame.events[self._ticks])
        if self._later is None:
            self.game.advance(1)
        else:
            cast(Coasting, self.game).coast(events, self._later)
        self._ticks += 1
        if self._ticks == len(frame.events):
            self._ticks = 0
            cursor.pass_frame()
            if self._later is not None:
                self.game.restore(cursor.content, cursor.state())
        return events

    def _unforeseen(self, ticks: int, state: bytes) -> Any:
        """The rules give the finest picture of the ticks between two states, if they lead from one to the next."""
        later, reached = self.game.copy(), b""
        with suppress(Exception):  # Today's rules were never meant for this game.
            later.advance(ticks)
            if (reached := later.save()) == state:
                return None
        later.restore(self._cursor.content, state)
        return None if later.save() == reached else later  # A migrated state may be the same in other bytes.
