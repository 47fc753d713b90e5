"""Who fights, and with what."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from shrinehold.battle.definitions.bosses import Boss
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.skills import Accuracy, OfElement, Price, Style, accuracy_text, user_voice
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.terrains import Letter
from shrinehold.battle.verbs.base import SkillId
from shrinehold.content.definition import ANY_ID, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import unpayable
from shrinehold.content.wording import Words, joined, phrase, plural, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.effects import sentences
from shrinehold.rules.powers import Powers, stacks_of
from shrinehold.rules.text import Voice

Slot = Literal["weapon", "garb", "charm"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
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
    element: OfElement = None
    accuracy: Accuracy = 100
    effects: Annotated[tuple[BattleEffect, ...], Meta(description="What follows its damage.", max_length=6)] = ()

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None, first=False)

    def text(self, content: Content) -> Text:
        blow = phrase(_ATTACKS[self.style], damage=self.damage)
        blow = phrase("{blow}, range {range}", blow=blow, range=self.range) if self.range > 1 else blow
        effects = sentences(self.effects, user_voice(content))
        effects = effects and phrase("On a hit: {effects}", effects=effects)
        return joined([sentence(blow), accuracy_text(self.accuracy), effects])


class Kind(Host, frozen=True, kw_only=True):
    """A class or a monster."""

    cost: Price = {}
    health: Annotated[int, Meta(description="Its maximum health.", ge=1, le=9999)]
    move: Annotated[int, Meta(description="Its move allowance. Open ground costs 1 a hex.", ge=1, le=12)] = 4
    speed: Annotated[int, Meta(description="Its wait between turns, so less acts more often.", ge=10, le=1000)] = 100
    interactions: Annotated[int, Meta(description="Attacks, skills or items in a turn.", ge=1, le=3)] = 1
    guard: Annotated[int, Meta(description="Taken off each physical blow and arrow.", ge=-99, le=99)] = 0
    ward: Annotated[int, Meta(description="Taken off each blow of a spell.", ge=-99, le=99)] = 0
    flies: Annotated[
        bool, Meta(description="Short for the keyword `flying`: any hex that can be entered costs it 1.")
    ] = False
    attack: Annotated[DefaultAttack, Meta(description="Its default attack.")]

    @cached_property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.keywords, flying=self.flies), self.triggers, self.auras)

    def text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        numbers: list[Words] = [
            phrase("health {n}", n=self.health),
            phrase("move {n}", n=self.move),
            phrase("[wait] {n}", n=self.speed),
            phrase("[guard] {n}", n=self.guard) if self.guard else "",
            phrase("[ward] {n}", n=self.ward) if self.ward else "",
            plural("{n} [interaction]", "{n} [interactions]", self.interactions) if self.interactions > 1 else "",
        ]
        tags = sentence(joined([voice.term("tags", id) for id in self.tags], ", "))
        return joined([tags, sentence(joined(numbers, ", ")), self.attack.text(content), self.powers_text(content)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from unpayable("cost", self.cost)


class UnitClass(Kind, frozen=True, kw_only=True):
    """A calling that a recruit can follow, as its first class or its second."""

    skills: Annotated[tuple[SkillId, ...], Meta(description="The skills that it can buy.", max_length=12)] = ()
    teaches: Annotated[
        tuple[SkillId, ...], Meta(description="Its deep skills, which it can buy from their `level`.", max_length=6)
    ] = ()
    reactions: Annotated[tuple[ReactionId, ...], Meta(description="The reactions that it can buy.", max_length=6)] = ()
    second_cost: Annotated[Price, Meta(description="What it costs to take as a second class.")] = {}
    outfit: Annotated[
        tuple[Annotated[str, ANY_ID], ...],
        Meta(
            description="The ids of what a suggested band buys for it, the most wanted first. It passes over any that "
            "it cannot have, and spends what is left by the dice.",
            max_length=12,
        ),
    ] = ()

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("class",)}


class Structure(Part, frozen=True, kw_only=True):
    """A structure, such as a gate, can be broken. It keeps no side in the battle, and a selector finds it only among
    `everyone` and `others`. It has the keyword `immovable`."""

    side: Annotated[
        Literal["defender", "neutral"], Meta(description="Whose it is on a battlefield. A side walks through its own.")
    ] = "neutral"
    armed: Annotated[bool, Meta(description="It takes turns, and attacks.")] = False
    letter: Annotated[Letter | None, Meta(description="Stands for it in the `rows` of every battlefield.")] = None
    pieces: Annotated[int, Meta(description="How many stand for one that a kingdom has built.", ge=1, le=8)] = 1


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
    roams: Annotated[bool, Meta(description="With `false` no wild band has it, as for a summon or a wall.")] = True
    terrains: Annotated[
        tuple[Annotated[str, refers_to("terrains")], ...],
        Meta(description="Where it is met. Without any, everywhere.", max_length=20),
    ] = ()
    boss: Annotated[Boss | None, Meta(description="Makes it a boss, which no wild band has.")] = None
    structure: Annotated[Structure | None, Meta(description="Makes it a structure, which no wild band has.")] = None

    @cached_property
    def powers(self) -> Powers:
        keywords = stacks_of(self.keywords, flying=self.flies, immovable=self.structure is not None)
        return Powers(self.tags, keywords, (*self.triggers, *(self.boss.triggers() if self.boss else ())), self.auras)

    @property
    def is_wild(self) -> bool:
        return self.roams and not (self.boss or self.structure)

    def powers_text(self, content: Content) -> Text:
        return self.powers._replace(triggers=self.triggers).text(Voice(content, DIALECT))

    def text(self, content: Content) -> Text:
        if self.structure and not self.structure.armed:
            numbers = [phrase("health {n}", n=self.health), phrase("[guard] {n}", n=self.guard) if self.guard else ""]
            return joined([sentence(joined(numbers, ", ")), self.powers_text(content)])
        known = [tr(content[each].name) for each in (*self.skills, self.reaction) if each and each in content]
        return joined([super().text(content), sentence(", ".join(known)), self.boss.text(content) if self.boss else ""])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.boss and self.structure:
            yield Problem(("boss",), "a structure cannot be a boss", "Remove one of them.", on_key=True)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("boss" if self.boss else "structure" if self.structure else "monster",)}


class Equipment(Host, frozen=True, kw_only=True):
    """Something that a unit holds or wears: one piece in each slot."""

    cost: Price = {}
    slot: Annotated[Slot, Meta(description="Where it goes.")]
    classes: Annotated[
        tuple[ClassId, ...],
        Meta(description="Who can use it, by first class. Without any, every class.", max_length=20),
    ] = ()
    gives: Annotated[Stats, Meta(description="What it adds.")] = Stats()
    skills: Annotated[tuple[SkillId, ...], Meta(description="Skills that its wearer has.", max_length=4)] = ()
    rare: Annotated[bool, Meta(description="It is found, and never sold. Its `cost` is then what it is worth.")] = False

    def text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        skills = ", ".join(map(voice.title, self.skills))
        parts = [
            phrase("[Rare|rare].") if self.rare else "",
            sentence(self.gives.phrase()),
            sentence(phrase("counts as {tags}", tags=tags))
            if (tags := joined([voice.term("tags", id) for id in self.tags], ", "))
            else "",
            skills and sentence(phrase("teaches {skills}", skills=skills)),
            self.powers_text(content),
        ]
        return joined(parts) or sentence(tr("does nothing"))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("equipment",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from unpayable("cost", self.cost)
