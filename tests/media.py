"""Pictures and recordings for a test, as ordinary programs would save them."""

import io

import numpy as np
import soundfile
from PIL import Image, ImageDraw

GREEN, PINK = (20, 200, 60), (255, 0, 255)


def saved(image, format, **options):
    image.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def disc(colour=GREEN, side=300):
    """Off the middle of a transparent page."""
    image = Image.new("RGBA", (2 * side, 2 * side))
    ImageDraw.Draw(image).ellipse((10, 10, 9 + side, 9 + side), fill=colour)
    return image


def painting(top=GREEN, size=(400, 300)):
    """Its lower third is blue."""
    image = Image.new("RGB", size, top)
    image.paste((0, 0, 255), (0, size[1] * 2 // 3, *size))
    return image


def tone(hertz=1000, seconds=0.5, format="WAV", subtype=None, rate=48_000, channels=1):
    wave = 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    soundfile.write(data := io.BytesIO(), np.tile(wave[:, None], channels), rate, subtype, format=format)
    return data.getvalue()


def pitch(samples, rate):
    """The strongest frequency in the first channel."""
    channel = np.atleast_2d(samples)[0]
    return np.fft.rfftfreq(len(channel), 1 / rate)[np.abs(np.fft.rfft(channel)).argmax()]
