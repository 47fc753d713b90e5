"""OGG and WAV files as samples. libsndfile reads them, and soxr brings them to the game's rate."""

import io
import re
from collections.abc import Mapping

import numpy as np

from shrinehold.audio import RATE
from shrinehold.audio.samples import Samples

Recordings = Mapping[str, bytes]
"""The bytes of each file, by the name that a checked definition has in `file`."""

_STARTS = re.compile(rb"OggS|(RIFF|RIFX|RF64)....WAVE", re.DOTALL)
_WAV_CUT_SHORT = re.compile(r"^data : (\d+) \(should be (\d+)\)", re.MULTILINE)
_UNKNOWN_LENGTH = 0x7FFF0000  # A program that writes to a pipe states a length at least this large.
_LOWEST_RATE, _HIGHEST_RATE, _MOST_CHANNELS = 4000, 192_000, 2
_BLOCK = 1 << 16
_AGAIN = "Export it again as OGG or WAV."


class BadRecording(Exception):
    def __init__(self, message: str, hint: str = _AGAIN) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


def read_recording(data: bytes, most_seconds: float) -> Samples:
    """A row for each of its one or two channels. Its length is known from its header, before any of it is unpacked."""
    import soundfile
    import soxr

    if not _STARTS.match(data):
        raise BadRecording("this file is neither OGG nor WAV, whatever its name says")
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            _check_header(file.frames, file.samplerate, file.channels, most_seconds)
            # In blocks, so that minutes at a studio's rate are never held whole.
            resampler = soxr.ResampleStream(file.samplerate, RATE, file.channels)
            blocks, left = [], file.frames
            while left and len(block := file.read(min(left, _BLOCK), "float32", always_2d=True)):
                left -= len(block)
                blocks.append(resampler.resample_chunk(np.clip(np.nan_to_num(block), -100, 100), last=not left))
            damaged = left or _is_cut_short(data, file.extra_info)
    except soundfile.SoundFileError:
        damaged = True
    if damaged:
        raise BadRecording("this recording is damaged or cut short")
    samples: Samples = np.concatenate([block.T for block in blocks], axis=1)
    if not samples.any():
        raise BadRecording("this recording is silent", "Record something, or remove the file.")
    return samples


def _check_header(frames: int, rate: int, channels: int, most_seconds: float) -> None:
    if channels > _MOST_CHANNELS:
        raise BadRecording(f"this recording has {channels} channels", "Export it as mono or stereo.")
    if not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
        message = f"this recording has {rate:,} samples a second, outside {_LOWEST_RATE:,} to {_HIGHEST_RATE:,}"
        raise BadRecording(message, "Export it at 44,100 Hz.")
    if not frames:
        raise BadRecording("this recording is empty")
    if frames > most_seconds * rate:
        raise BadRecording(
            f"this recording lasts {frames / rate:,.1f} s, and the limit is {most_seconds}", "Shorten it."
        )


def _is_cut_short(data: bytes, log: str) -> bool:
    """libsndfile reads what there is of such a file."""
    if data.startswith(b"OggS"):
        # A page's header has 27 bytes. The last counts the bytes that follow it, which add up to the page's length.
        page = data[data.rfind(b"OggS") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    found = _WAV_CUT_SHORT.search(log)
    return found is not None and int(found[2]) + 8 < int(found[1]) < _UNKNOWN_LENGTH
