"""The samples of a sound, in one channel."""

import numpy as np

from shrinehold.audio import RATE
from shrinehold.audio.notes import note, together
from shrinehold.audio.recordings import Recordings, read_recording
from shrinehold.audio.samples import CEILING, Samples, as_heard, gain, loudest, peak, quick_size
from shrinehold.content.library import Content
from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.notation import read_notes
from shrinehold.content.sound.sounds import MAX_RECORDED_SECONDS, Sound

MOMENT = 0.1  # The stretch over which a sound's loudness is taken.
RUMBLE = 30  # Hertz. No loudspeaker plays what is lower, and it would still use up the headroom.


def render_sound(sound: Sound, content: Content, recordings: Recordings | None = None) -> Samples:
    """A recording is levelled as a synthesised sound is, so that it fits the mix."""
    if sound.file:
        raw = _in_one_channel(read_recording((recordings or {})[sound.file], MAX_RECORDED_SECONDS))
    else:
        raw = _synthesised(sound, content)
    samples = _without_rumble(raw)
    wanted = sound.loudness - loudest(as_heard(samples), MOMENT)
    return samples * np.float32(gain(min(wanted, CEILING - peak(samples))))


def _in_one_channel(channels: Samples) -> Samples:
    """Two microphones that are wired against each other would cancel out."""
    mean: Samples = channels.mean(axis=0)
    return mean if peak(mean) > peak(channels) - 20 else channels[0]


def _synthesised(sound: Sound, content: Content) -> Samples:
    parts = [
        (
            round(each.start * RATE),
            note(content.of(Instrument)[stroke.instrument], int(pitch), each.length, stroke.glide)
            * np.float32(gain(stroke.volume + each.stress)),
        )
        for stroke in sound.plays
        for each in read_notes(stroke.notes).notes
        for pitch in each.pitches
    ]
    return together(parts)


def _without_rumble(samples: Samples) -> Samples:
    """A filter that only looks back, so the sound still starts at rest. It is given time to ring out."""
    count = len(samples) + RATE // 20
    size = quick_size(count)
    s = 1j * np.fft.rfftfreq(size, 1 / RATE) / RUMBLE
    filtered = np.fft.irfft(np.fft.rfft(samples, size) * (s * s / (s * s + 1.4 * s + 1)), size)
    return filtered[:count].astype(np.float32)
