"""Following a replay: to its end to verify it, or to any action for someone who watches."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from shrinehold.content.library import Content
from shrinehold.core import BadReplay, BadSetup, Game, Match, Replay
from shrinehold.core.basis import ModStamp
from shrinehold.core.language import tr
from shrinehold.modes import MODES
from shrinehold.records.definitions import unpacked

MARK_EVERY = 20  # Actions between the states that a reel keeps, so that going back is quick.
SLICE = 60  # Ticks.


class Reel:
    """Raises BadReplay, as does `step` of its matches where the game differs."""

    def __init__(self, content: Content, replay: Replay, mods: Sequence[ModStamp] = ()) -> None:
        if lack := replay.basis.lacks(mods):
            raise BadReplay(lack)
        if replay.setup.mode not in MODES:
            raise BadReplay(tr("this game has no mode {mode}", mode=repr(replay.setup.mode)))
        self.replay, self._mode = replay, MODES[replay.setup.mode]
        try:
            self._content = content if replay.basis.content == content.digest else unpacked(replay.basis)
            self._marks = {0: self._first_game().save()}
        except BadSetup as error:
            raise BadReplay(str(error)) from None
        except Exception as error:  # The definitions and the origin are the file's, and may make no sense.
            raise BadReplay(tr("it is damaged: {cause}", cause=error)) from None

    def start(self) -> Match[Any]:
        return self._from_mark(0)

    def wind(self, actions: int) -> Generator[int, None, Match[Any]]:
        """Ends with a held match that has made so many actions. Raises BadReplay.

        Meanwhile it yields how many it has made, so the last number is always one that it can be wound to.
        """
        actions = max(0, min(actions, len(self.replay.moves)))
        match = self._from_mark(max(mark for mark in self._marks if mark <= actions))
        while (made := len(match.moves)) < actions:
            yield made
            with _blaming_the_record(match):
                match.step(SLICE)
            if len(match.moves) > made and len(match.moves) % MARK_EVERY == 0:
                self._marks[len(match.moves)] = match.game.save()
        match.held = True
        return match

    def _first_game(self) -> Game[Any]:
        if self.replay.origin:
            return self._mode.load(self._content, self.replay.origin)
        return self._mode.start(self._content, self.replay.setup)

    def _from_mark(self, mark: int) -> Match[Any]:
        match = Match(self._mode.load(self._content, self._marks[mark]), replay=self.replay)
        match.origin, match.moves = self.replay.origin, list(self.replay.moves[:mark])
        return match


def verify(content: Content, replay: Replay, mods: Sequence[ModStamp] = ()) -> Match[Any]:
    """Plays the record through. Raises BadReplay unless it ends as it says."""
    match = Reel(content, replay, mods).start()
    with _blaming_the_record(match):
        match.play_out()
        result = match.result()
    for key in {**result, **replay.result}:
        if result.get(key) != replay.result.get(key):
            raise BadReplay(f"it records {key!r} as {replay.result.get(key)!r}, but the game gives {result.get(key)!r}")
    return match


@contextmanager
def _blaming_the_record(match: Match[Any]) -> Iterator[None]:
    """The replay of an error ends with the action that raises it."""
    try:
        yield
    except BadReplay:
        raise
    except Exception as error:
        raise BadReplay(f"the rules raise {error!r} after {len(match.moves)} actions") from error
