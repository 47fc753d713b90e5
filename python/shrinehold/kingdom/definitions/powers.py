"""How a kingdom's definitions take part in the rules language, and its statuses."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Protocol

from msgspec import Meta, field

from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.checks import kingdom_misuses
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.resources import Amounts, spell_out, unpayable
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs import KingdomEffect
from shrinehold.rules.effects import sentences
from shrinehold.rules.powers import Auras, Keywords, Powers, Tags, Triggers, stacks_of
from shrinehold.rules.statuses import Status
from shrinehold.rules.text import Voice, all_of

Upkeep = Annotated[Amounts, Meta(description="What it costs each round. A realm that cannot pay loses happiness.")]


BattleStatuses = Annotated[tuple[Annotated[str, refers_to("battle_statuses")], ...], Meta(max_length=4)]
InBattle = Annotated[
    BattleStatuses,
    Meta(
        description="Battle statuses that a unit with it has in its battles. On a realm, all its fighters have them; "
        "on a tile or a building, its owner's who fight there."
    ),
]
FoesInBattle = Annotated[BattleStatuses, Meta(description="Those that the other side then has.")]


class KingdomAbility(Part, frozen=True, kw_only=True):
    """Something that the player does at will, while giving orders. It cannot be undone, and rivals use none."""

    steady = ("if",)

    name: Annotated[str, Meta(description="The words on its button.", min_length=1, max_length=60)]
    cost: Annotated[Amounts, Meta(description="What each use costs.")] = {}
    cooldown: Annotated[int, Meta(description="The rounds until it is ready again.", ge=1, le=1000)] = 1
    condition: Annotated[KingdomSelector | None, Meta(description="What must hold.")] = field(default=None, name="if")
    effects: Annotated[
        tuple[KingdomEffect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)
    ]

    def text(self, content: Content) -> Text:
        often = plural("once a round", "once in {n} rounds", self.cooldown)
        return joined([sentences(self.effects, Voice(content, DIALECT)), sentence(often)])

    def problems(self, content: Content) -> Iterable[Problem]:
        return unpayable(content, "cost", self.cost)


class KingdomStatus(Status[KingdomSelector, KingdomEffect], frozen=True, kw_only=True):
    """A status or a keyword of a realm, a tile, a building or a unit in the kingdom. It lasts for rounds."""

    namespace = "kingdom_statuses"
    dialect = DIALECT

    in_battle: InBattle = ()
    foes_in_battle: FoesInBattle = ()

    def own_text(self, voice: Voice) -> Text:
        return battle_text(self, voice)

    def problems(self, content: Content) -> Iterable[Problem]:
        return kingdom_misuses(self, content, None, in_status=True)


class Host(Definition, frozen=True, kw_only=True, dict=True):
    """A definition that gives powers to what it stands for."""

    dialect = DIALECT
    sort: ClassVar[str]  # Of the thing that is `self` in them.

    tags: Tags = ()
    keywords: Keywords = ()
    triggers: Triggers[KingdomSelector, KingdomEffect] = ()
    auras: Auras[KingdomSelector] = ()
    in_battle: InBattle = ()
    foes_in_battle: FoesInBattle = ()
    ability: Annotated[KingdomAbility | None, Meta(description="What the player can have it do.")] = None

    @cached_property
    def powers(self) -> Powers:
        return Powers(self.tags, stacks_of(self.keywords), self.triggers, self.auras)

    def powers_text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        tags = all_of([voice.term("tags", id) for id in self.tags])
        ability: Text = ()
        if own := self.ability:
            pay = sentence(phrase("pay {goods}", goods=spell_out(content, own.cost))) if any(own.cost.values()) else ()
            ability = phrase("{choice}: {result}", choice=tr(own.name), result=joined([pay, own.text(content)]))
        counts = sentence(phrase("counts as {tags}", tags=tags)) if tags else ""
        return joined([self.powers.text(voice), battle_text(self, voice), ability, counts])

    def problems(self, content: Content) -> Iterable[Problem]:
        return kingdom_misuses(self, content, self.sort)


class Giver(Protocol):
    """What brings statuses to a battle."""

    @property
    def in_battle(self) -> tuple[str, ...]: ...

    @property
    def foes_in_battle(self) -> tuple[str, ...]: ...


def battle_text(giver: Giver, voice: Voice) -> Text:
    own, foes = (
        all_of([voice.term("battle_statuses", id) for id in ids]) for ids in (giver.in_battle, giver.foes_in_battle)
    )
    parts = [
        phrase("in a battle, its fighters have {statuses}", statuses=own) if own else (),
        phrase("in a battle, the enemy has {statuses}", statuses=foes) if foes else (),
    ]
    return joined(map(sentence, parts))


def upkeep_text(content: Content, upkeep: Amounts) -> Text:
    return sentence(phrase("[upkeep]: {goods}", goods=spell_out(content, upkeep))) if any(upkeep.values()) else ()
