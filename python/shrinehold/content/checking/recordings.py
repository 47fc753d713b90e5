"""Finds the files of recorded sounds and music.

A checked definition names a recording by the hash of its bytes. So it differs whenever the file does, and it means the
same wherever the build is moved.
"""

import hashlib
import os
import stat
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.content.checking.entry import Entry
from shrinehold.content.checking.examiner import Examiner
from shrinehold.content.checking.named_files import RECORDING, named_file
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import quoted
from shrinehold.content.sound import music, sounds
from shrinehold.content.sound.music import MusicLayer, Piece
from shrinehold.content.sound.sounds import Sound
from shrinehold.core import system

MAX_BYTES = 64_000_000


class Recording(NamedTuple):
    path: Path
    most_seconds: int


def find_recordings(examiner: Examiner) -> dict[str, Recording]:
    """By their names, which it puts into the examiner's definitions."""
    found: dict[str, Recording] = {}

    def name_of(entry: Entry, key: KeyPath, written: str, most_seconds: int) -> str:
        writer = entry.writer_of(key)
        path = named_file((writer[1] if writer else entry.layers[-1]).mod, written, RECORDING, key)
        name = path if isinstance(path, Problem) else _hash(path, key, written)
        if isinstance(name, Problem):
            examiner.report(entry, [name])
            return written
        assert isinstance(path, Path)
        # A file that is both a sound and a piece is held to the shorter limit.
        found[name] = Recording(path, min(most_seconds, found[name].most_seconds if name in found else most_seconds))
        return name

    for id, each in list(examiner.valid.items()):
        if isinstance(each, Sound) and each.file:
            name = name_of(examiner.register.entries[id], ("file",), each.file, sounds.MAX_RECORDED_SECONDS)
            examiner.valid[id] = replace(each, file=name, plays=())
        elif isinstance(each, Piece) and (each.file or each.recordings):
            entry, longest = examiner.register.entries[id], music.MAX_RECORDED_SECONDS
            if each.file:
                layers = [MusicLayer(file=name_of(entry, ("file",), each.file, longest))]
            else:
                layers = [
                    replace(layer, file=layer.file and name_of(entry, ("layers", number, "file"), layer.file, longest))
                    for number, layer in enumerate(each.layers)
                ]
            examiner.valid[id] = replace(each, file=None, layers=tuple(layers))
    return found


def _hash(path: Path, key: KeyPath, written: str) -> str | Problem:
    def wrong(what: str, hint: str) -> Problem:
        return Problem(key, f"`file` names {quoted(written)}, which {what}", hint, code=RECORDING.code)

    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            return wrong("is not an ordinary file", "Replace it with an OGG or WAV file.")
        if status.st_size > MAX_BYTES:
            return wrong(f"is larger than the limit of {MAX_BYTES:,} bytes", "Save it as OGG, which is far smaller.")
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:24]
    except OSError as error:
        return wrong(f"cannot be read: {system.cause(error)}", "See that you may read it.")
