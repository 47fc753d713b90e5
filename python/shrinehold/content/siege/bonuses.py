"""What a level-up offers."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import count, key, sentence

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
                cards = {None: "cards of one type", "defender": "defenders and traps"}.get(card_type, f"{card_type}s")
                return sentence(f"{cards} come into play {x} ", key("level" if x == 1 else "levels"), " higher")
            case "influence":
                return sentence("cards that give ", key("influence"), f" reach {count(x, 'cell')} further")
            case "training":
                return sentence(f"play {count(x, 'training card')} now, free")
            case "resources":
                return sentence(f"gain {x} resources now, shared among the four")
            case "spells":
                return sentence(f"draw {count(x, 'spell')}")
            case "discount":
                return sentence(f"temple abilities cost {x} less, down to 1")
            case "workers":
                return sentence(f"each town gives {x} more ", key("worker" if x == 1 else "workers"))
            case "pillage":
                return sentence(f"pillage sites give {x + 1} times the treasure and XP, and {x} more ", key("body"))
            case "outlaws":
                return sentence(f"each enemy building sends {count(x, 'more enemy', 'more enemies')}")
            case "area_pieces":
                return sentence(key("area"), f" hits take {count(x, 'more piece')} of armour")
            case "piercing_power":
                return sentence(key("piercing"), f" hits have {x} more ", key("power"))
