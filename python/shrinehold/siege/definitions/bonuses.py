"""What a level-up offers."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import texts
from shrinehold.siege.definitions.powers import Bearer
from shrinehold.siege.definitions.selector import SiegeSelector

Gift = Literal[
    "levels",
    "influence",
    "training",
    "resources",
    "spells",
    "discount",
    "workers",
    "pillage",
    "outlaws",
    "area_pieces",
    "piercing_power",
]
RELIC = "relic"  # The tag of the bonuses that bosses drop.

ELITES = {
    None: later("cards of one type"),
    "defender": later("defenders and traps"),
    "town": later("towns"),
    "gatherer": later("gatherers"),
    "temple": later("temples"),
}


class Bonus(Bearer, frozen=True, kw_only=True):
    """One of the three choices at a level-up. It can be taken again, and grows with its rank. The shrine has its
    powers, once for each rank."""

    sort = "shrine"
    steady = ("needs",)

    gives: Annotated[Gift | None, Meta(description="What it raises.")] = None
    effects: Annotated[tuple[SiegeEffect, ...], Meta(description="What happens when it is taken.", max_length=8)] = ()
    needs: Annotated[SiegeSelector | None, Meta(description="It is offered only while this holds.")] = None
    amount: Annotated[int, Meta(description="By how much, for each rank.", ge=1, le=1000)] = 1
    max_rank: Annotated[int, Meta(description="How many times it can be taken.", ge=1, le=99)] = 99
    weight: Annotated[int, Meta(description="How often it is offered.", ge=0, le=10_000)] = 10

    def text(self, content: Content) -> Text:
        return self.text_at(content, 1)

    def text_at(self, content: Content, rank: int, card_type: str | None = None) -> Text:
        """What it gives in all at that rank."""
        voice = Voice(content, DIALECT, doer=tr("the shrine"), person=tr("the shrine"))
        powers = self.powers.text(voice)
        if powers and rank > 1:
            powers = phrase("{n} times over: {powers}", n=rank, powers=powers)
        return joined([self._gift_text(self.amount * rank, card_type), texts(self.effects, voice), powers])

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        if not (self.gives or self.effects or self.triggers or self.auras or self.keywords):
            message = "`gives` is missing, and without it this bonus does nothing"
            yield Problem((), message, "Add `gives`, or else `effects`, `triggers` or `auras`.", code="missing-key")

    def _gift_text(self, x: int, card_type: str | None) -> Text:
        match self.gives:
            case None:
                return ()
            case "levels":
                cards = phrase(ELITES.get(card_type, ELITES[None]))
                return sentence(
                    plural(
                        "{cards} come into play {n} [level] higher",
                        "{cards} come into play {n} [levels] higher",
                        x,
                        cards=cards,
                    )
                )
            case "influence":
                return sentence(
                    plural(
                        "cards that give [influence] reach {n} cell further",
                        "cards that give [influence] reach {n} cells further",
                        x,
                    )
                )
            case "training":
                return sentence(plural("play {n} training card now, free", "play {n} training cards now, free", x))
            case "resources":
                return sentence(phrase("gain {n} resources now, shared among the four", n=x))
            case "spells":
                return sentence(plural("draw {n} spell", "draw {n} spells", x))
            case "discount":
                return sentence(phrase("temple abilities cost {n} less, down to 1", n=x))
            case "workers":
                return sentence(plural("each town gives {n} more [worker]", "each town gives {n} more [workers]", x))
            case "pillage":
                return sentence(
                    phrase(
                        "pillage sites give {times} times the treasure and XP, and {n} more armour", times=x + 1, n=x
                    )
                )
            case "outlaws":
                return sentence(
                    plural("each enemy building sends {n} more enemy", "each enemy building sends {n} more enemies", x)
                )
            case "area_pieces":
                return sentence(
                    plural("[area] hits take {n} more piece of armour", "[area] hits take {n} more pieces of armour", x)
                )
            case "piercing_power":
                return sentence(phrase("[piercing] hits have {n} more [power]", n=x))
