"""What makes a note: a few tones, each a source inside an envelope."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Part, Problem
from shrinehold.content.library import Content

Volume = Annotated[float, Meta(description="In decibels, beside the others.", ge=-40, le=12)]
Levels = Annotated[tuple[Annotated[float, Meta(ge=0, le=1)], ...], Meta(min_length=1, max_length=24)]


class BaseTone(Part, frozen=True, kw_only=True, tag_field="source"):
    volume: Volume = 0
    shift: Annotated[float, Meta(description="Semitones above the note that is played.", ge=-48, le=60)] = 0
    attack: Annotated[float, Meta(description="The time that it takes to swell.", ge=0.001, le=2)] = 0.002
    decay: Annotated[
        Annotated[float, Meta(ge=0.01, le=6)] | None,
        Meta(description="The time in which it dies away. Without it, the tone holds for the length of the note."),
    ] = None
    release: Annotated[
        Annotated[float, Meta(ge=0.005, le=3)] | None,
        Meta(description="The time in which it fades once the note ends. Without it, a tone with `decay` rings on."),
    ] = None
    bend: Annotated[
        float, Meta(description="Semitones too high at which it starts, as a drum's skin does.", ge=-36, le=36)
    ] = 0
    settle: Annotated[float, Meta(description="The time in which most of `bend` is gone.", ge=0.002, le=2)] = 0.03


class Plucked(BaseTone, frozen=True, kw_only=True, tag="string"):
    """A plucked string, whose overtones die first."""

    brightness: Annotated[float, Meta(description="From a thumb, 0, to a quill, 1.", ge=0, le=1)] = 0.5


class Struck(BaseTone, frozen=True, kw_only=True, tag="modes"):
    """A bell, a bar, a plate or a drum, which rings at several pitches at once."""

    ratios: Annotated[
        tuple[Annotated[float, Meta(ge=0.1, le=40)], ...],
        Meta(description="Each pitch, as a multiple of the note's frequency.", min_length=1, max_length=24),
    ] = (1,)
    levels: Annotated[Levels, Meta(description="How strong each of `ratios` is.")] = (1,)
    damping: Annotated[
        float, Meta(description="How much sooner the high ones die: 0 for metal, 2 for felt.", ge=0, le=3)
    ] = 1

    def problems(self, content: Content) -> Iterable[Problem]:
        if len(self.ratios) != len(self.levels):
            yield Problem(
                ("levels",),
                f"`ratios` and `levels` differ in length: {len(self.ratios)} and {len(self.levels)}",
                "Give one level for each ratio.",
            )


class Blown(BaseTone, frozen=True, kw_only=True, tag="wave"):
    """A steady wave, as of a pipe, a horn or a bowed string."""

    levels: Annotated[Levels, Meta(description="How strong each harmonic is, from the note itself upward.")] = (1,)
    cutoff: Annotated[float, Meta(description="In hertz. Harmonics above it are softened.", ge=100, le=12000)] = 3000
    vibrato: Annotated[float, Meta(description="How far the pitch wavers, in semitones.", ge=0, le=2)] = 0
    chorus: Annotated[
        float, Meta(description="With it there are three players, this many semitones apart.", ge=0, le=1)
    ] = 0


class Hiss(BaseTone, frozen=True, kw_only=True, tag="noise"):
    """Noise around the note's pitch: wind, breath, paper or fire."""

    width: Annotated[float, Meta(description="In octaves.", ge=0.05, le=6)] = 1
    grain: Annotated[float, Meta(description="Crackles in a second. At 0 it is smooth.", ge=0, le=2000)] = 0


Tone = Plucked | Struck | Blown | Hiss


class Instrument(Definition, frozen=True, kw_only=True):
    """What sounds and music are played on."""

    cosmetic = True

    tones: Annotated[tuple[Tone, ...], Meta(description="They sound together.", min_length=1, max_length=6)]
