"""The sound of an action."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.content.sound.instruments import Volume
from shrinehold.content.sound.notation import misread, read_notes

MAX_SECONDS = 8
MAX_RECORDED_SECONDS = 20
MAX_NOTES = 48

InstrumentId = Annotated[str, refers_to("instruments"), Meta(description="What plays it.")]
FileName = Annotated[str, Meta(min_length=1, max_length=400)]


class Stroke(Part, frozen=True, kw_only=True):
    """What one instrument plays in a sound."""

    instrument: InstrumentId
    notes: Annotated[
        str,
        Meta(
            description="Pitches, each with its length in seconds, which holds until the next is given: "
            "`D5:.1 F#5 r A5+D6:.4`. `r` is a rest, and `+` joins a chord. After a note, `!` stresses it and `?` "
            "softens it.",
            min_length=1,
            max_length=400,
        ),
    ]
    volume: Volume = 0
    glide: Annotated[float, Meta(description="Semitones by which each note rises as it sounds.", ge=-36, le=36)] = 0

    def problems(self, content: Content) -> Iterable[Problem]:
        if found := list(misread(("notes",), read_notes, self.notes)):
            return found
        phrase = read_notes(self.notes)
        if phrase.follows_chords:
            message, hint = "a sound has no chords to take steps from", "Write pitches, such as `D5`."
        elif phrase.length > MAX_SECONDS:
            message = f"these notes last {phrase.length:g} s, and a sound may last {MAX_SECONDS}"
            hint = "Give the first a length in seconds, as in `D5:.1`."
        elif sum(len(note.pitches) for note in phrase.notes) > MAX_NOTES:
            message, hint = f"there are more than the limit of {MAX_NOTES} notes here", "Leave some out."
        else:
            return []
        return [Problem(("notes",), message, hint, code="notation")]


class Sound(Definition, frozen=True, kw_only=True):
    """What an action sounds like. One whose id is another's and a card's, as `card_play_watchtower`, is that card's."""

    cosmetic = True

    file: Annotated[
        FileName | None,
        Meta(description="An OGG or WAV file, as a path from the mod's folder. It is heard in place of `plays`."),
    ] = None
    plays: Annotated[
        tuple[Stroke, ...], Meta(description="What is synthesised. They start together.", max_length=8)
    ] = ()
    loudness: Annotated[
        float,
        Meta(
            description="Of its loudest tenth of a second, in LUFS. In a crowd, louder sounds push softer ones out.",
            ge=-45,
            le=-12,
        ),
    ] = -22
    varies: Annotated[
        float, Meta(description="Semitones by which it may be higher or lower each time. 0 suits a tune.", ge=0, le=6)
    ] = 1
    gap: Annotated[float, Meta(description="The least time before it is heard again.", ge=0.03, le=10)] = 0.07
    ducks: Annotated[bool, Meta(description="The music steps back while it sounds.")] = False

    @property
    def seconds(self) -> float:
        """Until its last note ends, which may then ring on. It is 0 for a recording."""
        return max((read_notes(stroke.notes).length for stroke in self.plays), default=0)

    @property
    def recordings(self) -> list[str]:
        return [self.file] if self.file else []

    def problems(self, content: Content) -> Iterable[Problem]:
        if not (self.file or self.plays):
            yield Problem((), "a sound needs `file` or `plays`", "Name a recording in `file`, or give `plays` notes.")
