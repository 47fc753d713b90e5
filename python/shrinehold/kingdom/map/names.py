"""What tiles, regions and rivals' units are called. They are proper names, the same in every language."""

from collections.abc import Collection, Iterator, Sequence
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
# None is a name that the player's units can have, so that no battle has two of one name.
_STRANGERS = (
    *("Argun", "Belka", "Brask", "Casimir", "Drava", "Dregan", "Ekko", "Falk", "Gorvin", "Grisha", "Halvar", "Ilka"),
    *("Jask", "Kazra", "Korr", "Ludmil", "Malka", "Morgrim", "Nadja", "Orsk", "Petra", "Radko", "Ragna", "Skarn"),
    *("Svala", "Tarek", "Thyra", "Urza", "Varga", "Volk", "Wulfa", "Yrsa", "Zarek", "Zoya"),
)
REGION_ENDINGS = ("march", "shire", "reach", "mark", "land", "wold")


def stranger(dice: Dice, taken: Collection[str]) -> str:
    laps = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in dice.shuffled(_STRANGERS))
    return next(name for name in laps if name not in taken)


def names(endings: Sequence[str], dice: Dice) -> Iterator[str]:
    """None comes twice before all have come."""
    beginnings, first = dice.shuffled(_BEGINNINGS), dice.below(len(endings))
    for lap in count():
        for place, beginning in enumerate(beginnings):
            yield beginning + endings[(first + lap + place) % len(endings)]
