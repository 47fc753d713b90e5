"""What a greedy bot leans towards. The three plans show that each way to win works; `greedy` itself has none."""

from typing import NamedTuple

from shrinehold.siege.definitions.bonuses import Gift
from shrinehold.siege.definitions.types import CardType


class Style(NamedTuple):
    """Factors on what the bot thinks that a type of card, or a bonus, is worth."""

    cards: dict[CardType, float]
    bonuses: dict[Gift, float]
    most_defenders: int = 1000  # By the last day. It takes half of them early, and the rest as better ones turn up.
    choosiness: float = 0  # How much more a defender must be worth for each that it has.
    foresight: int = 5  # The days ahead whose enemies it arms against, beyond the forecast.
    keeps_spells: bool = False  # For when the shrine is in danger, however good a target it sees before.
    danger: int = 6  # An enemy this many cells from the shrine puts it in danger.
    thrift: float = 1  # A factor on what a card costs, and on what passing gives.
    delay: float = 0.25  # The plain hits that holding an enemy up for a second is worth.
    blasts: float = 1  # A factor on the crowd that it expects an area to catch.
    weariness: float = 1.5  # A cell more of road is worth this many percent of firepower.
    reads_armour: bool = True
    savings: int = 14  # The resources that it keeps for the next morning, before it buys levels.


EVEN = Style({}, {})
# What pays by the last days, and not just this morning.
FARSIGHTED = Style(
    {
        "training": 2,
        "temple": 2.2,
        "gatherer": 1.3,
        "resource": 1.3,
        "spell": 1.5,
        "trap": 0.6,
        "pillage": 0.3,
        "enemy_building": 0.3,
    },
    {"training": 3, "influence": 2, "levels": 1.3, "workers": 0.4},
    foresight=14,
    keeps_spells=True,
    danger=10,
    thrift=0.5,
    delay=0.6,
    blasts=1.7,
    weariness=3,
)
OPENING = Style({"defender": 2, "trap": 1.5}, FARSIGHTED.bonuses, foresight=2)
ARMOUR_BLIND = Style({}, {}, reads_armour=False)
ROAD_BLIND = Style({"influence": 0, "crossroads": 0}, {"influence": 0})

PLANS = {
    "long road of traps": Style(
        {"trap": 2.2, "influence": 4, "crossroads": 1.5, "defender": 0.7, "temple": 0, "pillage": 0}, {}, 6
    ),
    "a few trained elites": Style({"training": 2, "influence": 2, "trap": 0}, {"training": 3, "levels": 1.5}, 10, 0.2),
    "greed through pillage": Style(
        {"pillage": 6, "temple": 4, "enemy_building": 2, "trap": 0.5, "gatherer": 0.5}, {"pillage": 2, "discount": 2}
    ),
}
