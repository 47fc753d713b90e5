"""The types of card, and the shots that can be seen to fly."""

from typing import Literal

from shrinehold.core.language import later

Shot = Literal["arrow", "bolt", "stone", "cannonball", "slash", "fire", "lightning", "water", "frost", "curse"]
CardType = Literal[
    "influence",
    "pillage",
    "defender",
    "training",
    "resource",
    "spell",
    "temple",
    "town",
    "gatherer",
    "enemy_building",
    "trap",
    "crossroads",
]
TYPE_NAMES: dict[CardType, str] = {
    "influence": later("Influence"),
    "pillage": later("Pillage"),
    "defender": later("Defender"),
    "training": later("Training"),
    "resource": later("Resource"),
    "spell": later("Spell"),
    "temple": later("Temple"),
    "town": later("Town"),
    "gatherer": later("Gatherer"),
    "enemy_building": later("Enemy building"),
    "trap": later("Trap"),
    "crossroads": later("Crossroads"),
}
