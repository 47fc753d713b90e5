"""The four ways of making a tone. Each follows a clock, which runs fast where the pitch is bent upward."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from shrinehold.audio import RATE
from shrinehold.audio.samples import Samples, quick_size
from shrinehold.content.sound.instruments import Blown, Hiss, Plucked, Struck, Tone

Clock = NDArray[np.float64]

HIGHEST = 0.42 * RATE  # Anything above would fold back down as a false pitch.
DYING = 6.9  # In `decay` seconds a tone falls by 60 dB.
PLUCKED_AT = 0.18  # Of the string's length.
STIFFNESS = 4e-5  # A real string's overtones are a little sharp.
TABLE = 8192


def vibration(tone: Tone, hertz: float, clock: Clock, dice: np.random.Generator) -> Samples:
    highest = HIGHEST / max(1.0, float(np.diff(clock).max()) * RATE)
    match tone:
        case Plucked():
            k = np.arange(1, 25)
            levels = np.sin(k * np.pi * PLUCKED_AT) / k ** (2.2 - 1.3 * tone.brightness)
            hurry = 1 + (k - 1) * (0.55 - 0.35 * tone.brightness) + (k * hertz / 3000) ** 2
            pitches = hertz * k * np.sqrt(1 + STIFFNESS * k**2)
            return _ringing(list(zip(pitches, levels, hurry, strict=True)), tone.decay, clock, highest)
        case Struck():
            pairs = zip(tone.ratios, tone.levels, strict=True)
            modes = [(hertz * ratio, level, max(1, ratio**tone.damping)) for ratio, level in pairs]
            return _ringing(modes, tone.decay, clock, highest)
        case Blown():
            return _dying(_wave(tone, hertz, clock, highest, dice), tone.decay)
        case Hiss():
            return _dying(_noise(tone, hertz, clock, dice), tone.decay)


def _ringing(modes: Sequence[tuple[float, float, float]], decay: float | None, clock: Clock, highest: float) -> Samples:
    """Each mode has a frequency, a level, and how many times sooner than `decay` it dies."""
    total, time = np.zeros(len(clock), np.float32), clock.astype(np.float32)
    for hertz, level, hurry in modes:
        if hertz < highest:
            lasting = decay and decay / hurry
            count = round(1.3 * lasting * RATE) + 1 if lasting else len(clock)
            total[:count] += np.float32(level) * _dying(np.sin(np.float32(2 * np.pi * hertz) * time[:count]), lasting)
    return total


def _wave(tone: Blown, hertz: float, clock: Clock, highest: float, dice: np.random.Generator) -> Samples:
    harmonics = np.zeros(TABLE // 2 + 1, complex)
    for k, level in enumerate(tone.levels, 1):
        if k * hertz < highest:
            harmonics[k] = level / np.hypot(1, (k * hertz / tone.cutoff) ** 2) * np.exp(2j * np.pi * dice.random())
    table = (np.fft.irfft(harmonics) * TABLE / 2).astype(np.float32)
    total, time = np.zeros(len(clock), np.float32), clock.astype(np.float32)
    # The outer players are softer, or now and then the three would cancel each other out.
    for apart, level in ((0, 1), (-1, 0.45), (0.83, 0.4)) if tone.chorus else ((0, 1),):
        own = clock * 2 ** (apart * tone.chorus / 12) + dice.random()
        if tone.vibrato:
            speed = 2 * np.pi * dice.uniform(4.7, 5.5)
            own += tone.vibrato * 0.058 / speed * np.minimum(time / 0.5, 1) * np.sin(speed * time)
        total += level * table[(own * (hertz * TABLE)).astype(np.int64) & (TABLE - 1)]
    return total


def _noise(tone: Hiss, hertz: float, clock: Clock, dice: np.random.Generator) -> Samples:
    size = min(quick_size(round(clock[-1] * RATE) + 2), 1 << 17)
    white = dice.standard_normal(size, np.float32)
    if tone.grain:
        white *= np.where(dice.random(size) < tone.grain / RATE, 1, 0.01).astype(np.float32)
    frequencies = np.fft.rfftfreq(size, 1 / RATE) + 1
    band = np.exp(-2 * (np.log2(frequencies / min(hertz, HIGHEST)) / tone.width) ** 2) / np.sqrt(frequencies)
    noise = np.fft.irfft(np.fft.rfft(white) * (band * (frequencies > 25)).astype(np.float32), size)
    return np.interp(clock * RATE % (size - 1), np.arange(size), noise).astype(np.float32)


def _dying(samples: Samples, decay: float | None) -> Samples:
    if decay:
        samples *= np.exp(np.arange(len(samples), dtype=np.float32) * np.float32(-DYING / decay / RATE))
    return samples
