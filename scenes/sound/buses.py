"""The mixing desk. Music and effects each have a room's echo, and a limiter keeps their sum from clipping."""

from godot import (
    AudioEffect,
    AudioEffectCompressor,
    AudioEffectHardLimiter,
    AudioEffectPanner,
    AudioEffectReverb,
    AudioServer,
)

MASTER, MUSIC, EFFECTS, LEFT, RIGHT = "Master", "Music", "Effects", "Left", "Right"
SIDE = 0.4


def lay_out() -> None:
    if AudioServer.get_bus_index(MUSIC) >= 0:
        return
    limiter, compressor = AudioEffectHardLimiter(), AudioEffectCompressor()
    limiter.pre_gain_db, limiter.ceiling_db = 3, -1
    compressor.threshold, compressor.ratio, compressor.release_ms = -10, 3, 200
    AudioServer.add_bus_effect(0, limiter)
    _add(MUSIC, MASTER, _room(size=0.7, wet=0.22))
    _add(EFFECTS, MASTER, compressor, _room(size=0.35, wet=0.08))
    for name, side in ((LEFT, -SIDE), (RIGHT, SIDE)):
        panner = AudioEffectPanner()
        panner.pan = side
        _add(name, EFFECTS, panner)


def for_effect(pan: float) -> str:
    return LEFT if pan < -1 / 3 else RIGHT if pan > 1 / 3 else EFFECTS


def set_volumes(master: float, music: float, effects: float) -> None:
    """Each from 0 to 1."""
    lay_out()
    for name, volume in ((MASTER, master), (MUSIC, music), (EFFECTS, effects)):
        bus = AudioServer.get_bus_index(name)
        # Squared, so that half the slider is about half as loud.
        AudioServer.set_bus_volume_linear(bus, max(min(volume, 1), 0.001) ** 2)
        AudioServer.set_bus_mute(bus, volume <= 0)


def _add(name: str, send: str, *effects: AudioEffect) -> None:
    bus = AudioServer.bus_count
    AudioServer.add_bus()
    AudioServer.set_bus_name(bus, name)
    AudioServer.set_bus_send(bus, send)
    for effect in effects:
        AudioServer.add_bus_effect(bus, effect)


def _room(size: float, wet: float) -> AudioEffectReverb:
    room = AudioEffectReverb()
    room.room_size, room.wet, room.damping, room.hipass = size, wet, 0.6, 0.03
    room.predelay_msec, room.predelay_feedback = 25, 0
    return room
