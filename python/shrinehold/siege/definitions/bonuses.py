"""What a level-up offers."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase, plural, sentence
from shrinehold.core.language import later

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
ELITES = {
    None: later("cards of one type"),
    "defender": later("defenders and traps"),
    "town": later("towns"),
    "gatherer": later("gatherers"),
    "temple": later("temples"),
}


class Bonus(Definition, frozen=True, kw_only=True):
    """One of the three choices at a level-up. It can be taken again, and grows with its rank."""

    gives: Annotated[Gift, Meta(description="What it raises.")]
    amount: Annotated[int, Meta(description="By how much, for each rank.", ge=1, le=1000)] = 1
    max_rank: Annotated[int, Meta(description="How many times it can be taken.", ge=1, le=99)] = 99
    weight: Annotated[int, Meta(description="How often it is offered.", ge=0, le=10_000)] = 10

    def text(self, content: Content) -> Text:
        return self.text_at(1)

    def text_at(self, rank: int, card_type: str | None = None) -> Text:
        """What it gives in all at that rank."""
        x = self.amount * rank
        match self.gives:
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
                        "pillage sites give {times} times the treasure and XP, and {n} more [body]", times=x + 1, n=x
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
