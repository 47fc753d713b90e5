"""Who fights, and with what."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta

from shrinehold.battle.definitions.skills import OfNature, Price, Style
from shrinehold.battle.definitions.stats import Stats
from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import unpayable
from shrinehold.content.wording import Words, joined, key, phrase, plural, sentence
from shrinehold.core.language import later, tr

Slot = Literal["weapon", "garb", "charm"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
SkillId = Annotated[str, refers_to("skills")]
ReactionId = Annotated[str, refers_to("reactions")]
ClassId = Annotated[str, refers_to("classes")]

_ATTACKS = {
    "physical": later("attacks for {damage}"),
    "arrows": later("attacks for {damage} with arrows"),
    "spell": later("attacks for {damage} with a spell"),
}


class DefaultAttack(Part, frozen=True, kw_only=True):
    """The attack that a unit always has."""

    damage: Annotated[int, Meta(description="Before equipment, terrain and buffs.", ge=1, le=999)]
    range: Annotated[int, Meta(description="In hexes. Past 1 it needs a line of sight.", ge=1, le=12)] = 1
    style: Style = "physical"
    element: OfNature = None

    def text(self) -> Text:
        blow = phrase(_ATTACKS[self.style], damage=self.damage)
        return sentence(phrase("{blow}, range {range}", blow=blow, range=self.range) if self.range > 1 else blow)


class Kind(Definition, frozen=True, kw_only=True):
    """A class or a monster."""

    cost: Price = {}
    health: Annotated[int, Meta(description="Its maximum health.", ge=1, le=9999)]
    move: Annotated[int, Meta(description="Its move allowance. Open ground costs 1 a hex.", ge=1, le=12)] = 4
    speed: Annotated[int, Meta(description="Its wait between turns, so less acts more often.", ge=10, le=1000)] = 100
    interactions: Annotated[int, Meta(description="Attacks, skills or items in a turn.", ge=1, le=3)] = 1
    guard: Annotated[int, Meta(description="Taken off each physical blow and arrow.", ge=-99, le=99)] = 0
    ward: Annotated[int, Meta(description="Taken off each blow of a spell.", ge=-99, le=99)] = 0
    flies: Annotated[bool, Meta(description="Any hex that can be entered costs it 1.")] = False
    attack: Annotated[DefaultAttack, Meta(description="Its default attack.")]

    def text(self, content: Content) -> Text:
        numbers: list[Words] = [
            phrase("health {n}", n=self.health),
            phrase("move {n}", n=self.move),
            phrase("[wait] {n}", n=self.speed),
            phrase("[guard] {n}", n=self.guard) if self.guard else "",
            phrase("[ward] {n}", n=self.ward) if self.ward else "",
            plural("{n} [interaction]", "{n} [interactions]", self.interactions) if self.interactions > 1 else "",
            key("flies") if self.flies else "",
        ]
        return joined([sentence(joined(numbers, ", ")), self.attack.text()])

    def problems(self, content: Content) -> Iterable[Problem]:
        return unpayable("cost", self.cost)


class UnitClass(Kind, frozen=True, kw_only=True):
    """A calling that a recruit can follow, as its first class or its second."""

    skills: Annotated[tuple[SkillId, ...], Meta(description="The skills that it can buy.", max_length=12)] = ()
    reactions: Annotated[tuple[ReactionId, ...], Meta(description="The reactions that it can buy.", max_length=6)] = ()
    second_cost: Annotated[Price, Meta(description="What it costs to take as a second class.")] = {}

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("class",)}


class Monster(Kind, frozen=True, kw_only=True):
    """A creature of the wild. It comes with its skills, and takes no class or equipment."""

    skills: Annotated[tuple[SkillId, ...], Meta(description="The skills that it has.", max_length=6)] = ()
    reaction: Annotated[ReactionId | None, Meta(description="Its reaction.")] = None
    tame: Annotated[
        int,
        Meta(
            description="The chance in percent of taming it just below a third of its health. The chance grows as "
            "it weakens. With 0 it cannot be tamed.",
            ge=0,
            le=100,
        ),
    ] = 50
    terrains: Annotated[
        tuple[Annotated[str, refers_to("terrains")], ...],
        Meta(description="Where it is met. Without any, everywhere.", max_length=20),
    ] = ()

    def text(self, content: Content) -> Text:
        known = [tr(content[each].name) for each in (*self.skills, self.reaction) if each and each in content]
        return joined([super().text(content), sentence(", ".join(known))])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("monster",)}


class Equipment(Definition, frozen=True, kw_only=True):
    """Something that a unit holds or wears: one piece in each slot."""

    cost: Price = {}
    slot: Annotated[Slot, Meta(description="Where it goes.")]
    classes: Annotated[
        tuple[ClassId, ...],
        Meta(description="Who can use it, by first class. Without any, every class.", max_length=20),
    ] = ()
    gives: Annotated[Stats, Meta(description="What it adds.")]

    def text(self, content: Content) -> Text:
        return sentence(self.gives.phrase() or tr("does nothing"))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("equipment",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        return unpayable("cost", self.cost)
