"""Sounds and music as the engine's streams. The synthesiser is imported where it runs, so no frame waits for that."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, cast

from godot import AudioStreamWAV, Worker
from scenes.content.shelf import shelf
from shrinehold.audio import RATE
from shrinehold.content.library import Content
from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.music import Piece
from shrinehold.content.sound.sounds import Sound

BYTES_IN_A_STEREO_FRAME = 4
# In place of a recording that an edit has just replaced, until the next edition of the content arrives.
SILENCE = bytes(RATE * BYTES_IN_A_STEREO_FRAME)

# A piece takes seconds, for which a thread would slow every frame. A sound is brief, and cannot wait for a process.
_composer = Worker()
_noisemaker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sounds")


def order_sound(sound: Sound, content: Content) -> Future[bytes]:
    return _noisemaker.submit(_shot, sound, content, shelf.recordings(sound.recordings))


def order_piece(piece: Piece, content: Content) -> Future[list[AudioStreamWAV]]:
    instruments = Content(content.of(Instrument).values())
    order = _composer.submit(_compose, piece, instruments, shelf.recordings(piece.recordings))
    return cast(Future[list[AudioStreamWAV]], order)


def once(pcm: bytes) -> AudioStreamWAV:
    stream = AudioStreamWAV()
    stream.format, stream.mix_rate = AudioStreamWAV.FORMAT_16_BITS, RATE
    stream.set_data(pcm)
    return stream


def looped(pcm: bytes) -> AudioStreamWAV:
    stream = once(pcm)
    stream.stereo, stream.loop_mode = True, AudioStreamWAV.LOOP_FORWARD
    stream.loop_end = len(pcm) // BYTES_IN_A_STEREO_FRAME
    return stream


class _Loop(NamedTuple):
    """It arrives from the worker as a stream. So a thread makes the copy, which would take a frame too long."""

    pcm: bytes

    def __reduce__(self) -> tuple[object, ...]:
        return looped, (self.pcm,)


def _compose(piece: Piece, content: Content, recordings: dict[str, bytes]) -> list[_Loop]:
    return list(map(_Loop, _loops(piece, content, recordings)))


def _shot(sound: Sound, content: Content, recordings: dict[str, bytes]) -> bytes:
    from shrinehold.audio.effects import render_sound
    from shrinehold.audio.samples import as_pcm

    if set(sound.recordings) - recordings.keys():
        return SILENCE
    return as_pcm(render_sound(sound, content, recordings))


def _loops(piece: Piece, content: Content, recordings: dict[str, bytes]) -> list[bytes]:
    """Each layer is let go as soon as it is converted, as they are large."""
    from shrinehold.audio.music import render_piece
    from shrinehold.audio.samples import as_pcm

    if set(piece.recordings) - recordings.keys():
        return [SILENCE for _ in piece.layers]
    layers = render_piece(piece, content, recordings)
    return [as_pcm(layers.pop(0)) for _ in piece.layers]
