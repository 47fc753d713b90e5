"""One note of an instrument. It starts and ends at rest, so it never clicks, and all notes are equally loud."""

import numpy as np

from shrinehold.audio import RATE
from shrinehold.audio.samples import Samples, gain, loudest
from shrinehold.audio.sources import Clock, vibration
from shrinehold.content.sound.instruments import Instrument, Tone

USUAL_RELEASE = 0.05
LONGEST_HOLD = 8.0
INAUDIBLE = -100


def note(instrument: Instrument, pitch: int, held: float, glide: float = 0) -> Samples:
    dice = np.random.default_rng([pitch + 128, *instrument.id.encode()])
    tones = [_levelled(_tone(each, pitch, held, glide, dice)) * gain(each.volume) for each in instrument.tones]
    return _levelled(together([(0, each) for each in tones]))


def rings_on(instrument: Instrument) -> bool:
    """Whether its notes are the same however long they are held."""
    return all(tone.decay and not tone.release for tone in instrument.tones)


def together(parts: list[tuple[int, Samples]]) -> Samples:
    """Each part comes with the sample at which it starts."""
    total = np.zeros(max((start + len(part) for start, part in parts), default=1), np.float32)
    for start, part in parts:
        total[start : start + len(part)] += part
    return total


def _tone(tone: Tone, pitch: int, held: float, glide: float, dice: np.random.Generator) -> Samples:
    if tone.decay and not tone.release:
        seconds, release = tone.decay + tone.attack, tone.decay / 5
    else:
        release = tone.release or USUAL_RELEASE
        seconds = min(held, tone.decay or LONGEST_HOLD, LONGEST_HOLD) + release
    hertz = 440 * 2 ** ((pitch + tone.shift - 69) / 12)
    samples = vibration(tone, hertz, _clock(tone, glide, round(seconds * RATE)), dice)
    rise, fall = _ramp(tone.attack), _ramp(release)[: len(samples)]
    samples[: len(rise)] *= rise[: len(samples)]
    samples[len(samples) - len(fall) :] *= fall[::-1]
    return samples


def _clock(tone: Tone, glide: float, count: int) -> Clock:
    time = np.arange(count) / RATE
    if not (tone.bend or glide):
        return time
    semitones = tone.bend * np.exp(-time / tone.settle) + glide * time / time[-1]
    return np.cumsum(2 ** (semitones / 12) / RATE, dtype=np.float64)


def _ramp(seconds: float) -> Samples:
    return np.square(np.sin(np.linspace(0, np.pi / 2, round(seconds * RATE), dtype=np.float32)))


def _levelled(samples: Samples) -> Samples:
    level = loudest(samples[: 3 * RATE], 0.15)
    return samples * np.float32(gain(-level) if level > INAUDIBLE else 0)
