"""Reads a recording in today's terms. It unpacks and migrates only the part that is asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Raw

from shrinehold.content.library import Content
from shrinehold.core import BadReplay, Game
from shrinehold.core.game import Event
from shrinehold.core.language import tr
from shrinehold.core.replay import Past
from shrinehold.modes import MODES
from shrinehold.records import packing
from shrinehold.records.definitions import unpacked
from shrinehold.records.events import read_event
from shrinehold.records.migrations import Upgrade
from shrinehold.records.recording import Film, Frame, Recording, Segment


class Reel:
    """Raises BadReplay."""

    def __init__(self, today: Content, mode: str, recording: Recording) -> None:
        if mode not in MODES:
            raise BadReplay(tr("this game has no mode {mode}", mode=repr(mode)))
        if not recording.segments:
            raise BadReplay(tr("it is damaged: {cause}", cause=tr("it is empty")))
        self.today, self.mode, self.recording = today, mode, recording
        # How many actions the game had made as the recording begins, and as it ends.
        self.first, last = recording.segments[0].earlier, recording.segments[-1]
        self.last = last.earlier + last.actions
        self._unpacked: dict[object, tuple[Content, Upgrade]] = {}

    def seek(self, actions: int) -> "Cursor":
        """To just after that action, or as near as the recording goes."""
        actions, segments = min(actions, self.last), self.recording.segments
        with blaming_the_file():
            cursor = Cursor(self, next(n for n, each in enumerate(segments) if each.earlier + each.actions >= actions))
            while cursor.actions < actions:
                cursor.pass_frame()
        return cursor

    def past(self, actions: int) -> Past:
        cursor = self.seek(0)
        with blaming_the_file():
            past = Past(cursor.game(), [])
            while cursor.actions < actions:
                if frame := cursor.frame:
                    past.events.extend(event for each in frame.events for event in cursor.events(frame, each))
                    cursor.pass_frame()
                else:
                    cursor.next_segment()
        return past

    def content_of(self, segment: Segment) -> tuple[Content, Upgrade]:
        if (key := (segment.definitions, *segment.versions.items())) not in self._unpacked:
            definitions = self.recording.definitions[segment.definitions]
            self._unpacked[key] = unpacked(definitions, segment.versions, self.today)
        return self._unpacked[key]


class Cursor:
    """A place between two frames of a reel. Bad data may raise anything."""

    def __init__(self, reel: Reel, segment: int) -> None:
        self._reel = reel
        self._enter(segment)

    @property
    def frame(self) -> Frame | None:
        """The next one of this segment."""
        return None if self.at_segment_end else self._frames[self._place]

    @property
    def at_segment_end(self) -> bool:
        return self._place == len(self._frames)

    @property
    def at_end(self) -> bool:
        return self.at_segment_end and self._number == len(self._reel.recording.segments) - 1

    def next_segment(self) -> None:
        self._enter(self._number + 1)

    def pass_frame(self) -> None:
        frame = self._frames[self._place]
        self._state[frame.shared :] = frame.rest
        self._place += 1
        self.actions += frame.action is not None

    def state(self, after: Frame | None = None) -> bytes:
        """Here, or after the next frame."""
        state = self._state[: after.shared] + after.rest if after else self._state
        return self._upgrade.state(self._reel.mode, bytes(state))

    def game(self) -> Game[Any]:
        return MODES[self._reel.mode].load(self.content, self.state())

    def action(self, frame: Frame) -> dict[str, Any]:
        assert frame.action is not None
        return self._upgrade.action(frame.mode, frame.action)

    def events(self, frame: Frame, recorded: Raw) -> list[Event]:
        events = self._upgrade.events(frame.mode, msgspec.msgpack.decode(recorded))
        return [read_event(frame.mode, each) for each in events]

    def _enter(self, number: int) -> None:
        self.segment = self._reel.recording.segments[number]
        self.content, self._upgrade = self._reel.content_of(self.segment)
        film = msgspec.msgpack.decode(packing.unpack(self.segment.film), type=Film)
        self._number, self._place, self._frames, self._state = number, 0, film.frames, bytearray(film.start)
        self.actions = self.segment.earlier


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """The definitions and the states are the file's, and may make no sense."""
    try:
        yield
    except BadReplay:
        raise
    except Exception as error:
        raise BadReplay(tr("it is damaged: {cause}", cause=str(error) or repr(error))) from error
