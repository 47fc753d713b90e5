"""The stars under which a battle is fought."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.skills import Nature
from shrinehold.battle.definitions.stats import Stats, change_phrase
from shrinehold.battle.definitions.units import ClassId, Kind, Monster
from shrinehold.content.definition import Definition, Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import later, tr

Percent = Annotated[int, Meta(ge=0, le=100)]

_OF_SKILLS = ("damage", "healing", "range")
_WHOM = {
    "physical": later("Physical attacks"),
    "arrows": later("Arrows"),
    "spell": later("Spells"),
    "fire": later("Fire skills"),
    "frost": later("Frost skills"),
    "electric": later("Electric skills"),
    "holy": later("Holy skills"),
    "dark": later("Dark skills"),
    "venom": later("Venom skills"),
    "monsters": later("Monsters"),
    "people": later("People"),
    "all": later("All"),
}


class Omen(Part, frozen=True, kw_only=True):
    """A buff or a debuff, on both sides: for a `unit_class`, some `units`, or some `skills`."""

    unit_class: Annotated[ClassId | None, Meta(description="It touches units whose first class this is.")] = None
    units: Annotated[Literal["monsters", "people", "all"] | None, Meta(description="It touches these units.")] = None
    skills: Annotated[
        Literal["physical", "arrows", "spell", Nature] | None,
        Meta(description="It touches the skills and default attacks of this style or element."),
    ] = None
    gives: Annotated[Stats, Meta(description="What it adds. Skills take only `damage`, `healing` and `range`.")]

    @property
    def good(self) -> bool:
        return sum(-1 if (amount > 0) == (name == "speed") else 1 for name, amount in self.gives.changes()) >= 0

    def touches(self, kind: Kind) -> bool:
        return self.unit_class == kind.id or self.units in (
            "all",
            "monsters" if isinstance(kind, Monster) else "people",
        )

    def text(self, content: Content) -> Text:
        changes = [
            phrase("{by} damage", by=f"{by:+}") if self.skills and name == "damage" else change_phrase(name, by)
            for name, by in self.gives.changes()
        ]
        named = self.unit_class and self.unit_class in content and content[self.unit_class].name
        whom = tr(named or _WHOM[self.skills or self.units or "all"])
        return phrase("{whom}: {changes}", whom=whom, changes=joined(changes, ", "))

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(each is not None for each in (self.unit_class, self.units, self.skills)) != 1:
            message = "an omen needs exactly one of `unit_class`, `units` and `skills`"
            yield Problem((), message, "Write one omen for each.")
        for name, _ in self.gives.changes() if self.skills else ():
            if name not in _OF_SKILLS:
                hint = "Use `damage`, `healing` or `range`, or name `units`."
                yield Problem(("gives", name), f"`{name}` is not a number that skills have", hint, on_key=True)


class Star(Part, frozen=True, kw_only=True):
    """A point of a constellation."""

    x: Annotated[Percent, Meta(description="From the left, in percent.")]
    y: Annotated[Percent, Meta(description="From the top, in percent.")]


class Horoscope(Definition, frozen=True, kw_only=True):
    """One is drawn for each battle, and holds until it ends."""

    omens: Annotated[tuple[Omen, ...], Meta(description="What it changes.", min_length=1, max_length=4)]
    stars: Annotated[tuple[Star, ...], Meta(description="Its constellation, as one line.", max_length=12)] = ()

    def text(self, content: Content) -> Text:
        return joined(sentence(omen.text(content)) for omen in self.omens)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("horoscope",)}
