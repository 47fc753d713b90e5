"""The samples of a piece: one loop in two channels for each layer, all of the same length."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from shrinehold.audio import RATE
from shrinehold.audio.notes import note, rings_on
from shrinehold.audio.recordings import Recordings, read_recording
from shrinehold.audio.samples import CEILING, Samples, decibels, gain, peak
from shrinehold.content.library import Content
from shrinehold.content.sound.instruments import Instrument
from shrinehold.content.sound.music import MAX_RECORDED_SECONDS, Line, MusicLayer, Piece
from shrinehold.content.sound.notation import pitch_of, read_chords

LEVEL = -26.0  # Of each channel with every layer playing, in decibels. It leaves room for the sounds on top.
# No player is exact. In seconds, and in decibels.
LATENESS, UNEVENNESS = 0.012, 1.2
# Bounds the memory that a piece of many long notes can take.
KEPT_NOTES = 256


class Played(NamedTuple):
    beat: float
    length: float
    pitch: int
    stress: int


def render_piece(piece: Piece, content: Content, recordings: Recordings | None = None) -> list[Samples]:
    """Levelled with every layer playing."""
    if piece.recordings:
        loops = _in_step([read_recording((recordings or {})[name], MAX_RECORDED_SECONDS) for name in piece.recordings])
    else:
        loops = [_loop(piece, layer, content) for layer in piece.layers]
    whole = loops[0].copy()
    for loop in loops[1:]:
        whole += loop
    level = decibels(float(np.sqrt(np.square(whole[:, ::7]).mean())))
    scale = np.float32(gain(min(LEVEL - level, CEILING - max(map(peak, [whole, *loops])))))
    for loop in loops:
        loop *= scale
    return loops


def mixed(piece: Piece, loops: list[Samples], danger: float) -> Samples:
    """As the game plays it at that danger."""
    whole = np.zeros_like(loops[0])
    for loop, layer in zip(loops, piece.layers, strict=True):
        whole += loop * np.float32(layer.presence(danger))
    return whole


def score(piece: Piece, line: Line) -> Iterator[Played]:
    lowest = pitch_of(line.lowest)
    for start, name, phrase in piece.passages(line):
        bars, beats = read_chords(piece.sections[name].chords), piece.beats_in(name)
        for again in np.arange(0, beats, phrase.length).tolist() if phrase.notes else ():
            for each in phrase.notes:
                if (beat := again + each.start) > beats - 0.02:
                    break
                bar, within = divmod((beat + 0.01) / piece.beats, 1)
                chord = bars[int(bar)][int(within * len(bars[int(bar)]))]
                for written in each.pitches:
                    for pitch in chord.pitches(written, lowest) if isinstance(written, str) else [written]:
                        yield Played(start + beat, each.length, pitch + 12 * line.octaves, each.stress)


def _in_step(recorded: list[Samples]) -> list[Samples]:
    """In two channels, each with silence at its end until the longest is over."""
    length, loops = max(each.shape[1] for each in recorded), []
    while recorded:
        samples = recorded.pop(0)
        loops.append(np.zeros((2, length), np.float32))
        loops[-1][:, : samples.shape[1]] = samples
    return loops


def _loop(piece: Piece, layer: MusicLayer, content: Content) -> Samples:
    loop = np.zeros((2, round(piece.seconds * RATE)), np.float32)
    beat = 60 / piece.tempo
    made: dict[tuple[str, int, float], Samples] = {}
    for number, line in enumerate(layer.lines):
        instrument, dice = content.of(Instrument)[line.instrument], np.random.default_rng(number)
        angle = (line.pan + 1) * np.pi / 4
        for each in score(piece, line):
            which = (line.instrument, each.pitch, 0 if rings_on(instrument) else each.length * beat)
            if which not in made:
                if len(made) >= KEPT_NOTES:
                    made.clear()
                made[which] = note(instrument, *which[1:])
            start = round((each.beat * beat + dice.uniform(0, LATENESS)) * RATE)
            strength = gain(line.volume + each.stress + dice.uniform(-UNEVENNESS, UNEVENNESS))
            for channel, share in zip(loop, (np.cos(angle), np.sin(angle)), strict=True):
                _lay(channel, start, made[which] * np.float32(strength * share))
    return loop


def _lay(channel: Samples, start: int, samples: Samples) -> None:
    """What rings on past the end is heard at the start, so the loop has no seam."""
    while len(samples):
        start %= len(channel)
        fitting = min(len(samples), len(channel) - start)
        channel[start : start + fitting] += samples[:fitting]
        start, samples = 0, samples[fitting:]
