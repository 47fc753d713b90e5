from typing import get_args

import numpy as np
import pytest

from shrinehold.audio import RATE
from shrinehold.audio.music import mixed, render_piece, score
from shrinehold.audio.samples import CEILING, loudest, lufs, peak
from shrinehold.content.sound.music import Piece, Place
from shrinehold.content.sound.notation import read_chords, read_notes

DANGERS = (0, 0.5, 1)


def holds_its_levels(piece, content):
    loops = render_piece(piece, content)
    assert {loop.shape for loop in loops} == {(2, round(piece.seconds * RATE))}
    for loop in loops:
        assert abs(loop.mean()) < 5e-4
        around = np.diff(np.concatenate([loop[:, -200:], loop[:, :200]], axis=1), 2)
        assert np.abs(around[:, 198:200]).max() <= 1.5 * np.abs(np.delete(around, [198, 199], axis=1)).max() + 1e-6
    mixes = [mixed(piece, loops, danger) for danger in DANGERS]
    levels = [lufs(each) for each in mixes]
    assert all(-30 < level < -22 for level in levels), (piece.id, levels)
    assert all(peak(each) <= CEILING + 0.01 for each in mixes)
    if len(loops) > 1:
        assert levels[0] + 0.5 < levels[1] < levels[2] - 0.5, (piece.id, levels)
    assert (
        min(loudest(mixes[0][0, start : start + RATE], 0.5) for start in range(0, len(loops[0][0]) - RATE, RATE)) > -50
    )


def test_the_sieges_music_holds_its_levels_and_has_no_seam_or_gap(content):
    holds_its_levels(content["music_siege_gate"], content)


@pytest.mark.slow
def test_all_music_holds_its_levels_and_has_no_seam_or_gap(content):
    for piece in content.of(Piece).values():
        holds_its_levels(piece, content)


def test_each_mode_has_music_in_which_every_line_plays(content):
    pieces = content.of(Piece).values()
    assert {piece.mode for piece in pieces} == set(get_args(Place))
    assert all(any(score(piece, line)) for piece in pieces for layer in piece.layers for line in layer.lines)


def test_every_long_note_of_a_tune_belongs_to_its_chord(content):
    for piece in content.of(Piece).values():
        for name, section in piece.sections.items():
            bars = read_chords(section.chords)
            for note in (each for tune in section.tunes.values() for each in read_notes(tune).notes):
                bar, within = divmod(note.start / piece.beats, 1)
                chord = bars[int(bar)][int(within * len(bars[int(bar)]))]
                fits = (note.pitches[0] - chord.root) % 12 in (0, *chord.intervals)
                assert fits or note.length < piece.beats / 2, f"{piece.id}, {name}, bar {bar + 1:g}"
