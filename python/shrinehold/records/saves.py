"""A game as it stands, with its definitions, its dice and what its bots have in mind. So loading changes nothing."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core import Match
from shrinehold.core.basis import Basis, ModStamp
from shrinehold.core.formats import MB, Format
from shrinehold.core.language import tr
from shrinehold.modes import MODES, seated
from shrinehold.records import definitions, packing
from shrinehold.records.header import Header, refuse_later_release
from shrinehold.records.migrations import versions
from shrinehold.records.recorder import Recorder
from shrinehold.records.recording import Recording
from shrinehold.records.release_1 import converting
from shrinehold.records.release_1.files import OldSave, wrap_save
from shrinehold.records.snapshot import Snapshot

MAX_NAME = 40


class BadSave(Exception):
    """A save cannot be played on. The message gives the cause, as a clause."""


class Save(Header, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""  # An autosave has none.
    saved: Annotated[datetime, Meta(tz=True)]
    summary: dict[str, Any]
    game: Snapshot | OldSave
    checksum: str

    def __post_init__(self) -> None:
        if self.checksum != (self.game.checksum() if isinstance(self.game, OldSave) else packing.checksum(self.game)):
            raise ValueError(tr("its checksum is wrong"))


SAVE = Format(
    "shrinehold-save", Save, max_bytes=64 * MB, migrations=(wrap_save,), indented=False, vet=refuse_later_release
)


def take_save(match: Match[Any], basis: Basis, name: str = "") -> Callable[[], Save]:
    """Notes the game as it stands, which is quick. What it returns packs that, and any thread may call it."""
    game, now = match.game, datetime.now(UTC)
    content, setup, state, memories, actions = game.content, game.setup, game.save(), match.memories(), match.actions
    summary = {"outcome": game.outcome, **game.summary()}
    recording = match.recorder.take() if isinstance(match.recorder, Recorder) else Recording

    def finish() -> Save:
        snapshot = Snapshot(
            versions=versions(),
            actions=actions,
            definitions=definitions.packed(content),
            state=packing.pack(state),
            memories=memories,
            recording=recording(),
        )
        return Save(
            mode=setup.mode,
            seed=setup.seed,
            basis=basis,
            name=name[:MAX_NAME],
            saved=now,
            summary=summary,
            game=snapshot,
            checksum=packing.checksum(snapshot),
        )

    return finish


def save_of(match: Match[Any], basis: Basis, name: str = "") -> Save:
    return take_save(match, basis, name)()


def converted(save: Save, mods: Sequence[ModStamp] = (), replays: Iterable[Path] = ()) -> Save:
    """One of the first release has no definitions. The mods in play or a replay may have them. Raises BadSave."""
    if not isinstance(save.game, OldSave):
        return save
    try:
        snapshot = converting.snapshot_of(save.mode, save.basis, save.game, mods, replays)
    except Exception as error:  # The state is the file's, and may make no sense.
        in_play = {(mod.id, mod.digest) for mod in mods}
        for mod in save.basis.mods:
            if (mod.id, mod.digest) not in in_play:
                words = tr("it needs the mod {name} {version} as it was then", name=mod.name, version=mod.version)
                raise BadSave(words) from None
        raise BadSave(_cause(error)) from None
    return replace(save, game=snapshot, checksum=packing.checksum(snapshot))


def resume(today: Content, save: Save, mods: Sequence[ModStamp] = (), bot: str | None = None) -> Match[Any]:
    """It goes on with its own definitions, and is recorded. Raises BadSave."""
    if save.mode not in MODES:
        raise BadSave(tr("this game has no mode {mode}", mode=repr(save.mode)))
    snapshot = converted(save, mods).game
    assert isinstance(snapshot, Snapshot)
    try:
        content, upgrade = definitions.unpacked(snapshot.definitions, snapshot.versions, today)
        game = MODES[save.mode].load(content, upgrade.state(save.mode, packing.unpack(snapshot.state)))
        match = seated(game, bot)
        own, opponents = (upgrade.memory(save.mode, each) for each in snapshot.memories)
        match.recall([b"", opponents])
        with suppress(msgspec.DecodeError):  # Another kind of bot may have sat there.
            match.recall([own, b""])
        game.legal(), match.result()  # What the state names must be there.
    except Exception as error:  # The state is the file's, and may make no sense.
        raise BadSave(_cause(error)) from error
    match.earlier = snapshot.actions
    Recorder(match, snapshot.recording)
    return match


def _cause(error: Exception) -> str:
    if isinstance(error, KeyError):
        return tr("it needs {id}, which this game does not have", id=error)
    return tr("it does not fit this game: {cause}", cause=error)
