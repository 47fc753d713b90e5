"""Notes and chords as an author writes them: `D5:1.5 E5:.5 F#5:1 | A5:3`, and `D | Bm | G A`."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import quoted

T = TypeVar("T")

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones from the root to the third, the fifth, and any further note.
QUALITIES = {
    "": (4, 7),
    "m": (3, 7),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "sus2": (2, 7),
    "sus4": (5, 7),
    "dim": (3, 6),
}
# Which of a chord's root, third and fifth each step is, and how many octaves up.
STEPS = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1), "15": (0, 2)}
WHOLE_CHORD = "all"
STRESSES = {"": 0, "!": 3, "?": -6}  # Decibels.
SHORTEST, LONGEST = 0.01, 16

PITCH = re.compile(r"([A-G])([#b]?)([0-8])")
CHORD = re.compile(r"([A-G])([#b]?)(.*)")
NOTE = re.compile(r"([^:!?]+)(?::([0-9]*\.?[0-9]+))?([!?]?)")


class BadNotation(Exception):
    def __init__(self, message: str, hint: str) -> None:
        self.message, self.hint = message, hint


class Note(NamedTuple):
    start: float
    length: float
    # MIDI numbers, or steps of whatever chord is sounding.
    pitches: tuple[int | str, ...]
    stress: int


class Phrase(NamedTuple):
    notes: tuple[Note, ...]
    length: float
    bar_lines: tuple[float, ...]

    @property
    def follows_chords(self) -> bool:
        return any(isinstance(pitch, str) for note in self.notes for pitch in note.pitches)


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def pitches(self, step: str, lowest: int) -> list[int]:
        """A whole chord is folded into one octave, so that its voices move as little as they can."""
        if step == WHOLE_CHORD:
            return [lowest + (self.root + each - lowest) % 12 for each in (0, *self.intervals)]
        which, octaves = STEPS[step]
        return [lowest + (self.root - lowest) % 12 + (0, *self.intervals)[which] + 12 * octaves]


def pitch_of(name: str) -> int:
    if not (found := PITCH.fullmatch(name)):
        raise BadNotation(
            f"{quoted(name)} is not a pitch",
            "Write a capital letter, then `#` or `b` if need be, then the octave: `F#4`.",
        )
    return LETTERS[found[1]] + ACCIDENTALS[found[2]] + 12 * (int(found[3]) + 1)


@lru_cache(maxsize=1024)
def read_notes(text: str) -> Phrase:
    notes, bar_lines, now, length = [], [], 0.0, 1.0
    for word in text.replace("|", " | ").split():
        if word == "|":
            bar_lines.append(now)
            continue
        if not (found := NOTE.fullmatch(word)):
            raise BadNotation(f"{quoted(word)} is not a note", "Write a pitch, a colon and a length, as in `F#4:1.5`.")
        length = float(found[2] or length)
        if not SHORTEST <= length <= LONGEST:
            raise BadNotation(f"{quoted(word)} is too short or too long", f"A length is from {SHORTEST} to {LONGEST}.")
        if found[1] != "r":
            names = dict.fromkeys(found[1].split("+"))
            pitches = tuple(name if name in STEPS or name == WHOLE_CHORD else pitch_of(name) for name in names)
            notes.append(Note(now, length, pitches, STRESSES[found[3]]))
        now += length
    if not now:
        raise BadNotation("there are no notes here", "Write some, such as `D5:1 E5 F#5:2`.")
    return Phrase(tuple(notes), now, tuple(bar_lines))


@lru_cache(maxsize=256)
def read_chords(text: str) -> tuple[tuple[Chord, ...], ...]:
    """For each bar, the chords that share it."""
    bars = [bar.split() for bar in text.strip().strip("|").split("|")]
    if not all(bars):
        raise BadNotation(f"bar {bars.index([]) + 1} has no chord", "Give each bar a chord, as in `D | Bm | G A`.")
    return tuple(tuple(map(_chord, bar)) for bar in bars)


def misread(path: KeyPath, read: Callable[[str], T], text: str) -> Iterator[Problem]:
    try:
        read(text)
    except BadNotation as error:
        yield Problem(path, error.message, error.hint, code="notation")


def _chord(name: str) -> Chord:
    if not (found := CHORD.fullmatch(name)) or found[3] not in QUALITIES:
        endings = ", ".join(f"`{each}`" for each in QUALITIES if each)
        raise BadNotation(f"{quoted(name)} is not a chord", f"Write its root, such as `Bb`, alone or with {endings}.")
    return Chord((LETTERS[found[1]] + ACCIDENTALS[found[2]]) % 12, QUALITIES[found[3]])
