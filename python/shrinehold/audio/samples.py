"""Sound as arrays of numbers from -1 to 1, and how loud it is."""

import numpy as np
from numpy.typing import NDArray

from shrinehold.audio import RATE

CEILING = -3.0  # The highest peak that is let through, in decibels below full scale.

Samples = NDArray[np.float32]


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(samples: Samples) -> float:
    return decibels(max(float(samples.max()), -float(samples.min())))


def loudest(samples: Samples, seconds: float, rate: int = RATE) -> float:
    """The level, in decibels, of the strongest stretch of that length in one channel."""
    window = round(seconds * rate)
    energy = np.cumsum(np.square(np.pad(samples, (1, window))), dtype=np.float64)
    return decibels(float(np.sqrt((energy[window:] - energy[:-window]).max() / window)))


def as_heard(samples: Samples, rate: int = RATE) -> Samples:
    """Weighted like ITU-R BS.1770's filter, to within half a decibel, so that a level comes out in LUFS."""
    size = quick_size(samples.shape[-1])
    squared = np.fft.rfftfreq(size, 1 / rate) ** 2
    shelf = np.sqrt((1 + gain(8) * (squared / 1682**2) ** 2) / (1 + (squared / 1682**2) ** 2))
    weights = (gain(-0.691) * shelf * squared / (squared + 38**2)).astype(np.float32)
    return np.fft.irfft(np.fft.rfft(samples, size) * weights, size)[..., : samples.shape[-1]].astype(np.float32)


def lufs(channels: Samples, rate: int = RATE) -> float:
    """The mean loudness, with no gate. It is taken in stretches, as one long transform is slow."""
    stretches = np.array_split(channels, channels.shape[1] // (2 * rate) + 1, axis=1)
    energy = sum(float(np.square(as_heard(each, rate)).sum(dtype=np.float64)) for each in stretches)
    return decibels(float(np.sqrt(energy / channels.shape[1])))


def quick_size(count: int) -> int:
    """The next length that the Fourier transform is quick at."""
    step = 1 << max(0, count.bit_length() - 3)
    return (count // step + 1) * step


def as_pcm(samples: Samples) -> bytes:
    """16 bits, with the channels interleaved."""
    pcm = np.empty(samples.T.shape, "<i2")
    np.multiply(samples, 32767, out=pcm.T, casting="unsafe")
    return pcm.tobytes()
