"""A game as it stands, with its dice, its record and what its bots have in mind. So loading changes nothing."""

import hashlib
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from shrinehold import __version__
from shrinehold.content.library import Content
from shrinehold.core import Match, Setup
from shrinehold.core.basis import Basis, ModStamp
from shrinehold.core.formats import MB, Format, TooNew
from shrinehold.core.language import tr
from shrinehold.core.replay import Move
from shrinehold.modes import MODES, seated

MAX_NAME = 40


class BadSave(Exception):
    """A save cannot be played on. The message gives the cause, as a clause."""


class Save(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""  # An autosave has none.
    saved: Annotated[datetime, Meta(tz=True)]
    setup: Setup
    summary: dict[str, Any]
    basis: Basis
    state: bytes
    memories: Annotated[list[bytes], Meta(min_length=2, max_length=2)]
    origin: bytes = b""
    moves: tuple[Move, ...]
    checksum: str  # Of the three that are bytes, in which damage would not show otherwise.

    def __post_init__(self) -> None:
        if self.checksum != _checksum(self.state, self.origin, *self.memories):
            raise ValueError(tr("its checksum is wrong"))


def _refuse_later_release(data: dict[str, Any]) -> None:
    """A release may add keys and keep the format's version. They must not be taken for damage, or be dropped."""
    match data:
        case {"basis": {"game": str(release)}} if _numbers(release) > _numbers(__version__):
            raise TooNew(
                tr("it is from a newer version of the game ({new}, not {old})", new=release[:20], old=__version__)
            )


def _numbers(release: str) -> list[int]:
    found = re.match(r"(\d{1,9})\.(\d{1,9})\.(\d{1,9})", release)
    return [int(each) for each in found.groups()] if found else []


SAVE = Format("shrinehold-save", Save, max_bytes=32 * MB, indented=False, vet=_refuse_later_release)


def save_of(match: Match[Any], basis: Basis, name: str = "") -> Save:
    state, memories = match.game.save(), match.memories()
    return Save(
        name=name[:MAX_NAME],
        saved=datetime.now(UTC),
        setup=match.game.setup,
        summary={"outcome": match.game.outcome, **match.game.summary()},
        basis=replace(basis, definitions=b""),
        state=state,
        memories=memories,
        origin=match.origin,
        moves=tuple(match.moves),
        checksum=_checksum(state, match.origin, *memories),
    )


def resume(content: Content, save: Save, mods: Sequence[ModStamp] | None = (), bot: str | None = None) -> Match[Any]:
    """It goes on with today's content, if a release has retuned that. Raises BadSave.

    `mods` are those in play, or None to try it whatever has become of its own.
    """
    if mods is not None and (lack := save.basis.lacks(mods)):
        raise BadSave(lack)
    if save.setup.mode not in MODES:
        raise BadSave(tr("this game has no mode {mode}", mode=repr(save.setup.mode)))
    try:
        match = seated(MODES[save.setup.mode].load(content, save.state), bot)
        match.recall(save.memories)
        match.game.legal(), match.result()  # What the state names must be there.
    except KeyError as error:
        raise BadSave(tr("it needs {id}, which this game does not have", id=error)) from None
    except Exception as error:  # The state is the file's, and may make no sense.
        raise BadSave(tr("it does not fit this game: {cause}", cause=error)) from None
    if save.basis.content == content.digest:
        match.origin, match.moves = save.origin, list(save.moves)
    else:
        match.record_anew()
    return match


def _checksum(*parts: bytes) -> str:
    return hashlib.blake2b(msgspec.msgpack.encode(parts), digest_size=8).hexdigest()
