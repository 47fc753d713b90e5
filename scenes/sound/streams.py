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
    return _composer.submit(lambda: [as_pcm(loop) for loop in render_piece(piece, content)])


def once(pcm: bytes) -> AudioStreamWAV:
    stream = AudioStreamWAV()
    stream.format, stream.mix_rate = AudioStreamWAV.FORMAT_16_BITS, RATE
    stream.set_data(pcm)
    return stream


def looped(pcm: bytes) -> AudioStreamWAV:
    # The engine plays the frame at `loop_end` too, so the first is put there again.
    stream = once(pcm + pcm[:BYTES_IN_A_STEREO_FRAME])
    stream.stereo, stream.loop_mode = True, AudioStreamWAV.LOOP_FORWARD
    stream.loop_end = len(pcm) // BYTES_IN_A_STEREO_FRAME
    return stream
