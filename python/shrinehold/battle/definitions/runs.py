"""The road of a run, and the ladder that makes it harder."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from shrinehold.battle.definitions.constants import Percent, Points
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.terrains import no_structures
from shrinehold.battle.verbs.units import MonsterId
from shrinehold.content.definition import Definition, Part, Problem, Text
from shrinehold.content.ladder import Rung
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, joined, phrase, plural, sentence
from shrinehold.core.bands import MOST_FIGHTERS
from shrinehold.rules.dialect import Dialect, StatusId
from shrinehold.rules.text import Voice, all_of

StopKind = Literal["fight", "elite", "lair", "fort", "capital"]
Works = Annotated[tuple[MonsterId, ...], Meta(max_length=4)]
Statuses = Annotated[tuple[StatusId, ...], Meta(max_length=4)]


class Stage(Part, frozen=True, kw_only=True):
    """One battle of a run, for which the player chooses among its stops."""

    stops: Annotated[
        tuple[StopKind, ...],
        Meta(
            description="In any order. An `elite` fight has more foes, and a `fort` walls. A `lair` has its land's "
            "boss, and a `capital` a hero behind walls. All but a `fight` give richer rewards.",
            min_length=1,
            max_length=4,
        ),
    ]
    foes: Annotated[
        int, Meta(description="Their budget before their levels, in percent of the band's first.", ge=10, le=1000)
    ]
    level: Annotated[int, Meta(description="The foes' level.", ge=1, le=20)] = 1


class StopBudgets(Part, frozen=True, kw_only=True):
    """The foes' budget at each kind of stop, in percent of its stage's."""

    fight: Annotated[Percent, Meta(description="In a plain fight.")] = 100
    elite: Annotated[Percent, Meta(description="In an elite one.")] = 120
    lair: Annotated[Percent, Meta(description="With the boss of a lair.")] = 110
    fort: Annotated[Percent, Meta(description="Behind a fort's walls.")] = 90
    capital: Annotated[Percent, Meta(description="With a hero, behind walls.")] = 100


class Scoring(Part, frozen=True, kw_only=True):
    """The points of a run."""

    battle: Annotated[Points, Meta(description="For each battle won.")] = 100
    hard: Annotated[Points, Meta(description="More for an elite fight or a fort.")] = 50
    boss: Annotated[Points, Meta(description="For each boss slain.")] = 150
    clean: Annotated[Points, Meta(description="For each clean win.")] = 40
    side_goal: Annotated[Points, Meta(description="For each side goal.")] = 30
    level: Annotated[Points, Meta(description="For each level that the band's units have gained.")] = 5
    victory: Annotated[Points, Meta(description="For reaching the road's end.")] = 500
    retreat: Annotated[Points, Meta(description="For each retreat that is then unused.")] = 100


class RunRules(Definition, frozen=True, kw_only=True):
    """The numbers of a run. The game reads the one with the id `battle_run`; patch it to change them."""

    removable: ClassVar[bool] = False

    stages: Annotated[tuple[Stage, ...], Meta(description="In order.", min_length=1, max_length=30)]
    budgets: Annotated[StopBudgets, Meta(description="For each kind of stop.")] = StopBudgets()
    quarters: Annotated[int, Meta(description="How many units the band can have.", ge=1, le=MOST_FIGHTERS)] = 8
    retreats: Annotated[int, Meta(description="How many defeats the band survives.", ge=0, le=9)] = 1
    healing: Annotated[
        int, Meta(description="The percent of its health that each unit regains after a win.", ge=1, le=100)
    ] = 60
    spoils_percent: Annotated[Percent, Meta(description="The share of a battle's money that the band gets.")] = 40
    rewards: Annotated[int, Meta(description="How many are offered after a win.", ge=1, le=5)] = 3
    money: Annotated[Points, Meta(description="A reward of money.")] = 25
    training: Annotated[Points, Meta(description="A reward of experience, for each unit.")] = 6
    richer_percent: Annotated[Percent, Meta(description="Those two after any but a plain fight.")] = 180
    scoring: Annotated[Scoring, Meta(description="Its points.")] = Scoring()

    def text(self, content: Content) -> Text:
        return sentence(plural("a run has {n} battle", "a run has {n} battles", len(self.stages)))


class BattleRung(Rung, frozen=True, kw_only=True):
    """What a level of the ladder changes in a run."""

    namespace = "battle_ladder"
    dialect: ClassVar[Dialect] = DIALECT

    foes: Annotated[Percent, Meta(description="Added to the foes' budget, in percent.")] = 0
    foe_levels: Annotated[int, Meta(description="Added to the foes' level.", ge=0, le=10)] = 0
    boss_levels: Annotated[int, Meta(description="Added to each boss's level.", ge=0, le=10)] = 0
    foe_statuses: Annotated[Statuses, Meta(description="Every foe has them.")] = ()
    boss_statuses: Annotated[Statuses, Meta(description="Every boss has them.")] = ()
    works: Annotated[Works, Meta(description="Structures that every fort and capital has built.")] = ()
    less_healing: Annotated[int, Meta(description="Taken off the run's `healing`.", ge=0, le=100)] = 0
    less_money: Annotated[int, Meta(description="Taken off the first budget, in percent.", ge=0, le=90)] = 0
    fewer_rewards: Annotated[int, Meta(description="Taken off the run's `rewards`.", ge=0, le=4)] = 0
    fewer_retreats: Annotated[int, Meta(description="Taken off its `retreats`.", ge=0, le=9)] = 0
    fewer_quarters: Annotated[int, Meta(description="Taken off its `quarters`.", ge=0, le=11)] = 0

    def text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        changes: list[tuple[object, Words]] = [
            (self.foes, phrase("foes have {n}% more to spend", n=self.foes)),
            (self.foe_levels, plural("foes are {n} level higher", "foes are {n} levels higher", self.foe_levels)),
            (self.boss_levels, plural("bosses are {n} level higher", "bosses are {n} levels higher", self.boss_levels)),
            (self.foe_statuses, phrase("every foe has {what}", what=all_of([*map(voice.status, self.foe_statuses)]))),
            (
                self.boss_statuses,
                phrase("every boss has {what}", what=all_of([*map(voice.status, self.boss_statuses)])),
            ),
            (
                self.works,
                phrase("forts and capitals are defended by {what}", what=all_of([*map(voice.title, self.works)])),
            ),
            (self.less_healing, phrase("units regain {n}% less of their health after a win", n=self.less_healing)),
            (self.less_money, phrase("the band starts with {n}% less money", n=self.less_money)),
            (
                self.fewer_rewards,
                plural("{n} reward fewer is offered", "{n} rewards fewer are offered", self.fewer_rewards),
            ),
            (
                self.fewer_retreats,
                plural("the band has {n} retreat fewer", "the band has {n} retreats fewer", self.fewer_retreats),
            ),
            (
                self.fewer_quarters,
                plural(
                    "the band has room for {n} unit fewer", "the band has room for {n} units fewer", self.fewer_quarters
                ),
            ),
        ]
        return joined(sentence(words) for has, words in changes if has)

    def problems(self, content: Content) -> Iterable[Problem]:
        return no_structures(content, "works", self.works)
