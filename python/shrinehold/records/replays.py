"""The file in which a game is recorded."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from shrinehold.content.library import Content
from shrinehold.core import Action, BadReplay, Match, system
from shrinehold.core.basis import Basis
from shrinehold.core.files import write_whole
from shrinehold.core.formats import MB, Format, Unreadable
from shrinehold.core.language import tr
from shrinehold.core.stored import StoredValue
from shrinehold.modes import MODES
from shrinehold.records.header import Header, refuse_later_release
from shrinehold.records.packing import checksum
from shrinehold.records.recorder import STATE_EVERY, Recorder, make_again
from shrinehold.records.recording import Recording
from shrinehold.records.reel import Reel
from shrinehold.records.release_1 import converting
from shrinehold.records.release_1.files import OldReplay, wrap_replay
from shrinehold.records.replay_match import ReplayMatch


class Crash(StoredValue, frozen=True):
    """What made the rules raise after the last recorded state: an action, or without one the next few ticks."""

    action: dict[str, Any] | None
    ticks: Annotated[int, Meta(ge=0, le=STATE_EVERY)] = STATE_EVERY


class Replay(Header, frozen=True, kw_only=True):
    result: dict[str, Any]
    fault: str = ""  # The traceback, if an exception ended it.
    crash: Crash | None = None
    recording: Recording | OldReplay
    checksum: str = ""

    def __post_init__(self) -> None:
        if isinstance(self.recording, Recording) and self.checksum != checksum(self.result, self.recording):
            raise ValueError(tr("its checksum is wrong"))

    def write(self, path: Path) -> None:
        """Leaves either the whole replay or what was there before. Raises OSError or Unreadable."""
        write_whole(path, REPLAY.encode(self))


REPLAY = Format(
    "shrinehold-replay", Replay, max_bytes=64 * MB, migrations=(wrap_replay,), indented=False, vet=refuse_later_release
)


def read_replay(path: Path) -> Replay:
    """Raises BadReplay."""
    try:
        return REPLAY.read(path)
    except OSError as error:
        raise BadReplay(f"cannot read it: {system.cause(error)}") from None
    except Unreadable as error:
        raise BadReplay(str(error)) from None


def take_replay(match: Match[Any], basis: Basis, fault: str = "") -> Callable[[], Replay]:
    """Notes the game so far, which is quick if it has been recorded. Any thread may call what it returns."""
    setup, torn_by = match.game.setup, match.torn_by
    recording = (match.recorder if isinstance(match.recorder, Recorder) else _played_again(match)).take()
    result = {"mode": setup.mode, "seed": setup.seed} if torn_by else match.result()
    crash = Crash(msgspec.to_builtins(torn_by) if isinstance(torn_by, Action) else None) if torn_by else None

    def finish() -> Replay:
        whole = recording()
        return Replay(
            mode=setup.mode,
            seed=setup.seed,
            basis=basis,
            result=result,
            fault=fault,
            crash=crash,
            recording=whole,
            checksum=checksum(result, whole),
        )

    return finish


def replay_of(match: Match[Any], basis: Basis, fault: str = "") -> Replay:
    return take_replay(match, basis, fault)()


def reel_of(today: Content, replay: Replay) -> Reel:
    """Raises BadReplay."""
    recording = replay.recording
    if isinstance(recording, OldReplay):
        recording = converting.recording_of(recording)
    return Reel(today, replay.mode, recording)


def watch(today: Content, replay: Replay) -> ReplayMatch:
    """From its beginning. Raises BadReplay."""
    return ReplayMatch(reel_of(today, replay), replay.result)


def _played_again(match: Match[Any]) -> Recorder:
    """A match that was not recorded still knows its moves, and they lead to the same game."""
    game = match.game
    again = Match(MODES[game.setup.mode].start(game.content, game.setup))
    recorder = Recorder(again)
    for _ in make_again(again, match.moves, game.tick - (match.torn_by == "time")):
        pass
    return recorder
