"""Checks recorded sounds and music, and puts them into a build."""

import os
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import shrinehold.audio
from shrinehold.content.cache import Cache, code_digest, digest
from shrinehold.content.checking.recordings import MAX_BYTES, Recording
from shrinehold.content.diagnostics import BrokenContent, Diagnostic
from shrinehold.content.reading.nodes import START, at
from shrinehold.content.sound import recording_file
from shrinehold.core import places, system
from shrinehold.core.progress import with_progress
from shrinehold.mods.building.folder import Output


def check_recordings(recordings: Mapping[str, Recording]) -> Iterator[Diagnostic]:
    for recording in with_progress(list(recordings.values()), "Checking recordings"):
        try:
            checked_bytes(recording)
        except BrokenContent as broken:
            yield from broken.diagnostics


def recording_outputs(recordings: Mapping[str, Recording]) -> Iterator[Output]:
    for name, each in recordings.items():
        yield Output(recording_file(name), digest(name, str(each.most_seconds)), partial(checked_bytes, each))


def checked_bytes(recording: Recording) -> bytes:
    """One that has passed is not unpacked again until it changes. Raises BrokenContent."""
    passed, file = Cache(places.cache_of("heard")), str(recording.path)
    try:
        with open(file, "rb") as opened:
            data = opened.read(MAX_BYTES)
    except OSError as error:
        message = f"cannot read this recording: {system.cause(error)}"
        raise BrokenContent([at(file, START, "recording", message, "See that you may read it.")]) from None
    seal = digest(code_digest(Path(shrinehold.audio.__file__).with_name("recordings.py")), data)
    if passed.recall(key := f"{os.path.abspath(file)} {recording.most_seconds}", seal) is None:
        from shrinehold.audio.recordings import BadRecording, read_recording

        try:
            read_recording(data, recording.most_seconds)
        except BadRecording as bad:
            raise BrokenContent([at(file, START, "recording", bad.message, bad.hint)]) from None
        passed.keep(key, seal)
    return data
