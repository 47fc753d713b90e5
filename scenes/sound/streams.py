"""Synthesised samples as the engine's streams."""

from concurrent.futures import Future, ThreadPoolExecutor

from godot import AudioStreamWAV
from shrinehold.audio.effects import render_sound
from shrinehold.audio.music import render_piece
from shrinehold.audio.samples import RATE, as_pcm
from shrinehold.content.library import Content
from shrinehold.content.sound.music import Piece
from shrinehold.content.sound.sounds import Sound

BYTES_IN_A_STEREO_FRAME = 4

# A piece takes a while, and a sound should not have to wait for one.
_composer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="music")
_noisemaker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sounds")


def order_sound(sound: Sound, content: Content) -> Future[bytes]:
    return _noisemaker.submit(lambda: as_pcm(render_sound(sound, content)))


def order_piece(piece: Piece, content: Content) -> Future[list[bytes]]:
    return _composer.submit(_loops, piece, content)


def once(pcm: bytes) -> AudioStreamWAV:
    stream = AudioStreamWAV()
    stream.format, stream.mix_rate = AudioStreamWAV.FORMAT_16_BITS, RATE
    stream.set_data(pcm)
    return stream


def looped(pcm: bytes) -> AudioStreamWAV:
    stream = once(pcm)
    stream.stereo, stream.loop_mode = True, AudioStreamWAV.LOOP_FORWARD
    stream.loop_end = len(pcm) // BYTES_IN_A_STEREO_FRAME - 1
    return stream


def _loops(piece: Piece, content: Content) -> list[bytes]:
    """The engine plays the frame at `loop_end` too, so each loop ends with its first frame again."""
    layers, loops = render_piece(piece, content), []
    while layers:
        pcm = as_pcm(layers.pop(0))
        loops.append(pcm + pcm[:BYTES_IN_A_STEREO_FRAME])
    return loops
