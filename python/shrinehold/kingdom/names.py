"""What tiles and regions are called. They are proper names, the same in every language."""

from collections.abc import Iterator, Sequence
from itertools import count

from shrinehold.core.dice import Dice

HOME = "Shrinehold"

_BEGINNINGS = (
    *("Amber", "Ash", "Alder", "Badger", "Bram", "Bright", "Cinder", "Cold", "Copper", "Crow", "Dun", "Dusk"),
    *("Elder", "Ember", "Fallow", "Far", "Fox", "Frost", "Gloam", "Gold", "Gorse", "Grey", "Hare", "Hart"),
    *("Hazel", "High", "Hollow", "Iron", "Ivy", "Kings", "Lark", "Long", "Mist", "Moon", "Nettle", "North"),
    *("Oak", "Otter", "Pale", "Queens", "Raven", "Red", "Rook", "Rush", "Salt", "Silver", "Sloe", "Stone"),
    *("Storm", "Sun", "Swan", "Thistle", "Thorn", "Wether", "White", "Wild", "Willow", "Wind", "Winter", "Wolf"),
)
REGION_ENDINGS = ("march", "shire", "reach", "mark", "land", "wold")


def names(endings: Sequence[str], dice: Dice) -> Iterator[str]:
    """None comes twice before all have come."""
    beginnings, first = dice.shuffled(_BEGINNINGS), dice.below(len(endings))
    for lap in count():
        for place, beginning in enumerate(beginnings):
            yield beginning + endings[(first + lap + place) % len(endings)]
