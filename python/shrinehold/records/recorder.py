"""Records a match as it is played. It only takes notes: packing them is left for later, and for another thread."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
from msgspec import Raw, to_builtins

from shrinehold.content.library import Content
from shrinehold.core import Match
from shrinehold.core.formats import MB
from shrinehold.core.game import Event
from shrinehold.core.replay import Move, Past
from shrinehold.records import definitions, packing
from shrinehold.records.migrations import versions
from shrinehold.records.recording import Film, Frame, Recording, Segment, rules_digest
from shrinehold.records.reel import Reel

STATE_EVERY = 40  # Ticks, which is two seconds of a siege. At one, a long siege's replay nears a megabyte.
# A segment is full once it holds this many bytes, and this many times its first state, which packs far worse.
SEGMENT_BYTES = 4 * MB
SEGMENT_STATES = 64
MOST_UNPACKED = 3  # Full segments that wait for an autosave to pack them.

_encode = msgspec.msgpack.Encoder().encode


@dataclass
class _Draft:
    content: Content
    earlier: int
    start: bytes
    cut: bool
    frames: list[Frame] = field(default_factory=list)
    actions: int = 0
    size: int = 0
    film: bytes = b""

    def pack(self) -> bytes:
        """Two threads may call it at once. The frames are let go only after the film is there."""
        frames = self.frames
        if not self.film:
            self.film, self.frames = packing.pack(_encode(Film(self.start, frames))), []
        return self.film


class Recorder:
    def __init__(self, match: Match[Any], before: Recording | None = None) -> None:
        """It records the match from now on. `before` leads up to where that stands."""
        self._match, self._before = match, before or Recording()
        self._full: list[_Draft] = []
        self._ticks: list[Raw] = []  # The events of each tick since the last frame.
        self._begin(cut=False)
        match.recorder = self

    def ticked(self, events: Sequence[Event]) -> None:
        self._ticks.append(Raw(_encode(events)))
        if self._match.game.tick % STATE_EVERY == 0 or not self._match.game.running:
            self.catch_up()

    def catch_up(self) -> None:
        if self._ticks:
            ticks, self._ticks = self._ticks, []
            self._add(None, ticks)

    def acted(self, move: Move, events: Sequence[Event]) -> None:
        self._add(to_builtins(move.action), [Raw(_encode(events))])

    def cut(self) -> None:
        self._close(cut=True)

    def past(self) -> Past:
        return Reel(self._match.game.content, self._match.game.setup.mode, self.take()()).past(self._match.actions)

    def take(self, pack: Callable[[Content], bytes] = definitions.packed) -> Callable[[], Recording]:
        """Notes the recording so far, which is quick. What it returns packs that, and any thread may call it."""
        frames = list(self._draft.frames)
        if self._ticks and not self._match.torn_by:
            frames.append(self._frame(None, list(self._ticks), self._match.game.save()))
        drafts = [*self._full, replace(self._draft, frames=frames, size=len(frames))]
        return lambda: _joined(self._before, drafts, pack)

    def _close(self, cut: bool) -> None:
        if self._draft.frames:
            self._full.append(self._draft)
        for draft in self._full[:-MOST_UNPACKED]:
            draft.pack()
        self._begin(cut)

    def _begin(self, cut: bool) -> None:
        self._state, self._mode = self._match.game.save(), self._acting_mode()
        self._draft = _Draft(self._match.game.content, self._match.actions, self._state, cut)

    def _add(self, action: dict[str, Any] | None, events: list[Raw]) -> None:
        state, draft = self._match.game.save(), self._draft
        draft.frames.append(frame := self._frame(action, events, state))
        draft.actions += action is not None
        draft.size += len(frame.rest) + sum(map(len, events))
        self._state, self._mode = state, self._acting_mode()
        if draft.size >= max(SEGMENT_BYTES, SEGMENT_STATES * len(draft.start)):
            self._close(cut=False)

    def _frame(self, action: dict[str, Any] | None, events: list[Raw], state: bytes) -> Frame:
        before = memoryview(self._state)
        shared = bisect_left(range(1, len(before) + 1), True, key=lambda size: not state.startswith(before[:size]))
        return Frame(self._mode, action, events, shared, state[shared:])

    def _acting_mode(self) -> str:
        game = self._match.game
        return (getattr(game, "playing", None) or game).setup.mode


def make_again(match: Match[Any], moves: Iterable[Move], ticks: int) -> Iterable[Move]:
    """Makes the moves in the match, each at its tick, and yields each once it is made. Then lets time pass."""
    for move in moves:
        match.step(move.tick - match.game.tick)
        match.apply(match.game.read_action(to_builtins(move.action)))
        yield move
    match.step(ticks - match.game.tick)


def _joined(before: Recording, drafts: list[_Draft], pack: Callable[[Content], bytes]) -> Recording:
    known, segments = list(before.definitions), list(before.segments)
    for draft in drafts:
        if segments and not (draft.size or draft.cut):
            continue
        if (packed := pack(draft.content)) not in known:
            known.append(packed)
        segments.append(
            Segment(
                versions=versions(),
                rules=rules_digest(),
                definitions=known.index(packed),
                earlier=draft.earlier,
                actions=draft.actions,
                cut=draft.cut,
                film=draft.pack(),
            )
        )
    return Recording(tuple(known), tuple(segments))
