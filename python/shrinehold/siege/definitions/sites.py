"""The cards that shape the land and the road. None of them blocks it, or needs workers."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, Resource, amount_of, spell_out
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import faces, texts

OnPassers = Annotated[
    tuple[SiegeEffect, ...], Meta(description="What happens, once, for each enemy that passes through.", max_length=4)
]

MOST_BRANCHES = 2


class Influence(PlacedCard, frozen=True, kw_only=True, tag="influence"):
    """Widens the area in which the player may build."""

    influence: Annotated[float, Meta(description="Claims the land within this many cells of it.", ge=1, le=20)] = 4
    everywhere: Annotated[bool, Meta(description="Is not placed: every border moves out by `influence` instead.")] = (
        False
    )

    def own_text(self, content: Content) -> Text:
        if self.everywhere:
            return sentence(
                plural(
                    "all your [influence] widens by {n} cell",
                    "all your [influence] widens by {n} cells",
                    self.influence,
                )
            )
        return sentence(
            plural("spreads [influence] {n} cell around it", "spreads [influence] {n} cells around it", self.influence)
        )


class Deposit(PlacedCard, frozen=True, kw_only=True, tag="resource"):
    """Places a deposit for gatherers to collect from."""

    resource: Annotated[Resource, Meta(description="What it holds.")]
    amount: Annotated[int, Meta(description="How much it holds.", ge=1, le=10_000)] = 40
    richness: Annotated[int, Meta(description="How much a worker takes from it in one load.", ge=1, le=20)] = 2
    regrows: Annotated[int, Meta(description="How much grows back each night.", ge=0, le=1000)] = 0
    wild: Annotated[
        int, Meta(description="How many lie on a new map. A wild one gives 1 in a load, however rich.", ge=0, le=6)
    ] = 0

    def own_text(self, content: Content) -> Text:
        holds = phrase(
            "[deposit] of {amount}, {load} a load", amount=amount_of(self.resource, self.amount), load=self.richness
        )
        regrows = phrase("regrows {amount} a day", amount=self.regrows) if self.regrows else ()
        return joined([sentence(holds), sentence(regrows), self.claim()])


class Pillage(PlacedCard, frozen=True, kw_only=True, tag="pillage"):
    """Something that enemies want. It draws the road, and those that pass through grow stronger and richer."""

    effects: OnPassers = ()
    treasure: Annotated[Amounts, Meta(description="What each enemy takes, and drops when it is killed.")] = {}
    xp: Annotated[int, Meta(description="Further XP for killing an enemy that has been here.", ge=0, le=1000)] = 0
    enough_for: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(description="How many enemies find anything here in a day. Without it, all do."),
    ] = None

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.effects

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def loot(self) -> Text:
        loot = joined([spell_out(self.treasure), phrase("{xp} XP", xp=self.xp) if self.xp else ""], ", ")
        return sentence(phrase("each drops {loot}", loot=loot)) if loot else ()

    def own_face(self, content: Content) -> Text:
        return joined([sentence(key("lures")), faces(self.effects, Voice(content, DIALECT)), self.loot(), self.claim()])

    def own_text(self, content: Content) -> Text:
        return joined(
            [
                sentence(phrase("[lures] the road")),
                texts(self.effects, Voice(content, DIALECT)),
                self.loot(),
                sentence(plural("enough for {n} enemy a day", "enough for {n} enemies a day", self.enough_for))
                if self.enough_for
                else (),
                self.claim(),
            ]
        )


class EnemyBuilding(PlacedCard, frozen=True, kw_only=True, tag="enemy_building"):
    """Draws the road through itself, and sends further enemies down it each day."""

    enemy: Annotated[str, refers_to("enemies"), Meta(description="The id of the enemy that it sends.")]
    count: Annotated[int, Meta(description="How many it sends in a day.", ge=1, le=100)] = 4
    xp: Annotated[int, Meta(description="Further XP for killing each of them.", ge=0, le=1000)] = 2

    def own_text(self, content: Content) -> Text:
        enemy = tr(content[self.enemy].name) if self.enemy in content else self.enemy
        sends = phrase("sends {count} × {enemy} a day", count=self.count, enemy=enemy)
        sends = phrase("{sends}, each +{xp} XP", sends=sends, xp=self.xp) if self.xp else sends
        return joined([sentence(phrase("[draws] the road")), sentence(sends), self.claim()])


class Crossroads(PlacedCard, frozen=True, kw_only=True, tag="crossroads"):
    """Forks the road at its cell. Enemies take the branches in turn."""

    branches: Annotated[int, Meta(description="How many further branches leave it.", ge=1, le=MOST_BRANCHES)] = 1
    span: Annotated[
        int, Meta(description="How many cells down the road they rejoin it, if there is room.", ge=2, le=40)
    ] = 6
    effects: OnPassers = ()

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.effects

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def own_face(self, content: Content) -> Text:
        forks = sentence(phrase("[forks] the road in {ways}", ways=self.branches + 1))
        return joined([forks, faces(self.effects, Voice(content, DIALECT)), self.claim()])

    def own_text(self, content: Content) -> Text:
        forks = sentence(
            phrase("[forks] the road in {ways} for about {span} cells", ways=self.branches + 1, span=self.span)
        )
        passers = (
            joined([phrase("For each enemy that passes:"), texts(self.effects, Voice(content, DIALECT))])
            if self.effects
            else ""
        )
        return joined([forks, passers, self.claim()])
