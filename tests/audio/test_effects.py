import numpy as np
import pytest

from shrinehold.audio import RATE
from shrinehold.audio.effects import MOMENT, render_sound
from shrinehold.audio.notes import note
from shrinehold.audio.samples import CEILING, as_heard, loudest, peak
from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.notation import pitch_of
from shrinehold.content.sound.sounds import Sound


@pytest.mark.parametrize(("hertz", "lufs"), [(100, -4.85), (997, -3.01), (10_000, 0.3)])
def test_loudness_agrees_with_the_standard_for_a_full_sine(hertz, lufs):
    sine = np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE).astype(np.float32)
    assert loudest(as_heard(sine), 0.4) == pytest.approx(lufs, abs=0.5)


def test_every_sound_is_as_loud_as_it_says_with_no_clipping_offset_or_click(content):
    for sound in content.of(Sound).values():
        samples = render_sound(sound, content)
        assert loudest(as_heard(samples), MOMENT) == pytest.approx(sound.loudness, abs=0.5), sound.id
        assert peak(samples) <= CEILING + 0.01, sound.id
        assert abs(samples.mean()) < 1e-4, sound.id
        assert max(abs(samples[0]), abs(samples[-1])) < 1e-4, sound.id
        assert peak(samples[: RATE // 8]) > peak(samples) - 25, f"{sound.id} comes late"


@pytest.mark.parametrize("instrument", ["harp_string", "wood_bar", "wood_flute", "brass_horn", "solo_fiddle"])
@pytest.mark.parametrize(("name", "hertz"), [("A4", 440), ("F#5", 739.99)])
def test_instruments_are_in_tune(content, instrument, name, hertz):
    samples = note(content.of(Instrument)[instrument], pitch_of(name), 2)
    power, frequencies = np.abs(np.fft.rfft(samples, 4 * RATE)) ** 2, np.fft.rfftfreq(4 * RATE, 1 / RATE)
    near = np.abs(frequencies / hertz - 1) < 0.1
    assert power[near].sum() > 0.3 * power.sum()
    assert abs(1200 * np.log2(np.average(frequencies[near], weights=power[near]) / hertz)) < 4, "in cents"


def test_the_same_description_gives_the_same_samples(content):
    sound = content.of(Sound)["hit_blast"]
    assert np.array_equal(render_sound(sound, content), render_sound(sound, content))
