"""A piece of music: sections in an order, played by layers that come and go with the danger."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import ID_PATTERN, Definition, KeyPath, Part, Problem
from shrinehold.content.diagnostics import did_you_mean, quoted
from shrinehold.content.library import Content
from shrinehold.content.sound.instruments import Volume
from shrinehold.content.sound.notation import Phrase, misread, pitch_of, read_chords, read_notes
from shrinehold.content.sound.sounds import FileName, InstrumentId

Place = Literal["title", "kingdom", "battle", "siege", "duel", "camp"]
Name = Annotated[str, Meta(pattern=ID_PATTERN, max_length=40)]
Notes = Annotated[str, Meta(min_length=1, max_length=2000)]
Danger = Annotated[float, Meta(ge=0, le=1)]

MAX_SECONDS = 240
MAX_RECORDED_SECONDS = 360
MAX_NOTES = 20_000
SHORTEST_NOTE = 0.125
FADE = 0.2  # The stretch of danger over which a layer comes or goes.


class Section(Part, frozen=True, kw_only=True):
    """Some bars of harmony, and the tunes that go with them."""

    chords: Annotated[Notes, Meta(description="Bars, with `|` between them: `Dm | Bb C | F | A7`.")]
    tunes: Annotated[
        dict[Name, Notes],
        Meta(
            description="By names of your own. Notes are written as in a sound, with lengths in beats. A `|` is "
            "checked to fall at the end of a bar.",
            max_length=8,
        ),
    ] = {}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from misread(("chords",), read_chords, self.chords)


class Line(Part, frozen=True, kw_only=True):
    """What one instrument plays in a piece."""

    instrument: InstrumentId
    tune: Annotated[Name | None, Meta(description="The tune that it plays, in each section that has it.")] = None
    figure: Annotated[
        Notes | None,
        Meta(
            description="In place of `tune`, notes that it repeats. 1, 3, 5, 8, 10, 12 and 15 are those steps of the "
            "chord that is sounding, and `all` is the whole chord."
        ),
    ] = None
    lowest: Annotated[str, Meta(description="The pitch above which it takes the chords.", max_length=3)] = "C3"
    octaves: Annotated[int, Meta(description="How much higher than written it plays.", ge=-3, le=3)] = 0
    during: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=32)], ...],
        Meta(description="The places in `form` at which it plays, from 1. Without it, all.", max_length=32),
    ] = ()
    volume: Volume = 0
    pan: Annotated[float, Meta(description="From the left, -1, to the right, 1.", ge=-1, le=1)] = 0

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from misread(("lowest",), pitch_of, self.lowest)
        if (self.tune is None) == (self.figure is None):
            yield Problem((), "a line has either `tune` or `figure`", "Give it one of the two.")


class MusicLayer(Part, frozen=True, kw_only=True):
    """Lines that come and go together. The danger is 0 while the player plans, and 1 when all is nearly lost."""

    enters: Annotated[Danger, Meta(description="The danger from which it is fully heard.")] = 0
    leaves: Annotated[Danger, Meta(description="The danger up to which it is fully heard.")] = 1
    lines: Annotated[tuple[Line, ...], Meta(description="Who plays what.", max_length=12)] = ()
    file: Annotated[FileName | None, Meta(description="In place of `lines`, an OGG or WAV file.")] = None

    def presence(self, danger: float) -> float:
        return max(0.0, 1 - max(0.0, self.enters - danger, danger - self.leaves) / FADE)

    def problems(self, content: Content) -> Iterable[Problem]:
        if bool(self.lines) == bool(self.file):
            yield Problem((), "a layer has either `lines` or `file`", "Give it one of the two.")
        if self.enters > self.leaves:
            yield Problem(("leaves",), "this layer leaves before it enters", "Raise `leaves`, or lower `enters`.")


class Piece(Definition, frozen=True, kw_only=True):
    """Music that loops. The pieces of one mode take turns."""

    cosmetic = True

    mode: Annotated[
        Place, Meta(description="Where it is heard. `camp` is between the fights of a gauntlet or a march.")
    ]
    file: Annotated[
        FileName | None,
        Meta(description="An OGG or WAV file, as a path from the mod's folder. It is heard in place of `layers`."),
    ] = None
    tempo: Annotated[float, Meta(description="Beats in a minute.", ge=40, le=360)] = 90
    beats: Annotated[int, Meta(description="In a bar.", ge=2, le=12)] = 4
    sections: Annotated[dict[Name, Section], Meta(description="By names of your own.", max_length=12)] = {}
    form: Annotated[tuple[Name, ...], Meta(description="The sections as they follow.", max_length=32)] = ()
    layers: Annotated[tuple[MusicLayer, ...], Meta(description="They keep in step.", max_length=4)] = ()

    @property
    def recordings(self) -> list[str]:
        return [layer.file for layer in self.layers if layer.file]

    def beats_in(self, section: str) -> int:
        return len(read_chords(self.sections[section].chords)) * self.beats

    @property
    def seconds(self) -> float:
        return sum(map(self.beats_in, self.form)) * 60 / self.tempo

    def passages(self, line: Line) -> Iterator[tuple[int, str, Phrase]]:
        """Wherever the line plays: the beat at which the section starts, its name, and what is repeated to fill it."""
        start = 0
        for place, name in enumerate(self.form, 1):
            notes = line.figure or self.sections[name].tunes.get(line.tune or "")
            if notes and (place in line.during or not line.during):
                yield start, name, read_notes(notes)
            start += self.beats_in(name)

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.file or len(self.recordings) == len(self.layers) > 0:
            return []
        if self.recordings:
            message = "a piece's layers are all recorded or all synthesised"
            return [Problem(("layers",), message, "Give each a `file`, or each `lines`.", on_key=True)]
        if lacking := [key for key in ("sections", "form", "layers") if not getattr(self, key)]:
            message = f"a piece with no `file` needs {' and '.join(map(quoted, lacking))}"
            return [Problem((), message, "Name a recording in `file`, or write the piece out.")]
        found = [*self._unknown_names(), *self._bad_bars()]
        unread = any(any(each.problems(content)) for each in self.sections.values())
        return found if found or unread else self._too_much()

    def _lines(self) -> Iterator[tuple[KeyPath, Line]]:
        for number, layer in enumerate(self.layers):
            yield from ((("layers", number, "lines", index), line) for index, line in enumerate(layer.lines))

    def _unknown_names(self) -> Iterator[Problem]:
        for index, name in enumerate(self.form):
            if name not in self.sections:
                message = f"there is no section {quoted(name)}{did_you_mean(name, self.sections)}"
                yield Problem(("form", index), message, "Name one of `sections`.")
        tunes = {name for section in self.sections.values() for name in section.tunes}
        for path, line in self._lines():
            if line.tune and line.tune not in tunes:
                message = f"no section has a tune {quoted(line.tune)}{did_you_mean(line.tune, tunes)}"
                yield Problem((*path, "tune"), message, "Name one of a section's `tunes`.")
            if max(line.during, default=0) > len(self.form):
                message = f"`during` names place {max(line.during)}, and `form` has {len(self.form)}"
                yield Problem((*path, "during"), message, "Count the places in `form` from 1.")

    def _bad_bars(self) -> Iterator[Problem]:
        for path, line in self._lines():
            if line.figure:
                yield from self._miscounted((*path, "figure"), line.figure)
        for name, section in self.sections.items():
            for tune, notes in section.tunes.items():
                path = ("sections", name, "tunes", tune)
                if found := list(self._miscounted(path, notes)):
                    yield from found
                elif not any(misread(path, read_chords, section.chords)) and (
                    (length := read_notes(notes).length) > self.beats_in(name) + 0.02
                ):
                    message = f"this tune has {length:g} beats, and its chords have {self.beats_in(name)}"
                    yield Problem(path, message, "Shorten it, or add bars to `chords`.", code="notation")

    def _miscounted(self, path: KeyPath, notes: str) -> Iterator[Problem]:
        if found := list(misread(path, read_notes, notes)):
            yield from found
            return
        phrase = read_notes(notes)
        if min((note.length for note in phrase.notes), default=phrase.length) < SHORTEST_NOTE:
            yield Problem(path, f"a note here is under {SHORTEST_NOTE} beats", "Lengthen it.", code="notation")
        ends = [end for end in phrase.bar_lines if end]
        for bar, (start, end) in enumerate(zip([0, *ends], ends, strict=False), 1):
            if abs(end - start - self.beats) > 0.02:
                message = f"bar {bar} has {end - start:g} beats, and should have {self.beats}"
                yield Problem(path, message, "A length holds until the next is given.", code="notation")
                return

    def _too_much(self) -> Iterator[Problem]:
        if self.seconds > MAX_SECONDS:
            message = f"this piece lasts {self.seconds:.0f} s, and the limit is {MAX_SECONDS}"
            yield Problem(("form",), message, "Shorten `form`. The piece loops by itself.", code="limit")
        elif sum(self._notes_of(line) for _, line in self._lines()) > MAX_NOTES:
            message = f"this piece has more than the limit of {MAX_NOTES:,} notes"
            yield Problem(("layers",), message, "Leave out some lines.", code="limit", on_key=True)

    def _notes_of(self, line: Line) -> float:
        return sum(
            sum(len(note.pitches) for note in phrase.notes) * self.beats_in(name) / phrase.length
            for _, name, phrase in self.passages(line)
        )
