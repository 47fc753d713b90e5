"""The duel's closed sets of words, its limits, and what the keywords of its own rules mean."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from shrinehold.content.definition import refers_to

MAX_MANA = 8  # That a card may cost.
MAX_ENERGY = 9
MAX_HEARTS = 20
MAX_HERO_LEVEL = 10
SIZES = (7, 9)
UNSEEN = "unseen"  # In a player's view, the tile of a cell that is in the dark.

Heart = Literal["red", "empty", "nature", "cursed", "energy", "stone"]
FullHeart = Literal["red", "nature", "cursed", "energy", "stone"]
Facing = Literal["north", "east", "south", "west"]
CardType = Literal["summon", "automate", "weapon", "spell", "terrain"]

Hearts = Annotated[tuple[Heart, ...], Meta(min_length=1, max_length=MAX_HEARTS)]
Steps = Annotated[int, Meta(ge=1, le=16)]
TileId = Annotated[str, refers_to("tiles", "default", "nature", "cursed", "curse_source", "energy", "pink", "stone")]
CardId = Annotated[str, refers_to("duel_cards")]

HEART_TERMS = {heart: f"{heart} heart" for heart in get_args(Heart)}  # Their keywords.

KEYWORDS: dict[str, str] = {
    "automate": "Takes no orders. It acts by itself at the end of its owner's turn, and shows how beforehand.",
    "hunts": "Walks to the nearest enemy and attacks it once.",
    "guards": "Stays where it is, and attacks the nearest enemy in range once.",
    "rolls": "Spins straight on, veers at an enemy in its row or column, and hits the first that it meets.",
    "fog": "Both players see only the eight cells around their hero.",
    "curse": "The right-most full heart that is not cursed becomes cursed. One damage takes a whole run of them.",
    "block": "Takes this much off each strike from a cell that its bearer faces.",
    "priority": "An attacker must choose among the enemies in its range that have the most.",
    "initiative": "A defender that has more than its attacker strikes back first.",
    "slam": "One that is pushed into somebody, or against the board's edge, takes this much damage.",
    "dark": "It is dark while either player is blind, as both are in fog.",
    "use": "Each strike, first or back, uses one. At 0 the weapon breaks, and its bearer takes up its own again.",
    "strikes back": "A survivor that faces its attacker and can reach it answers, for free.",
    "red heart": "Becomes empty when it is lost, and can be healed.",
    "empty heart": "A red heart that was lost. Healing refills them from the left.",
    "nature heart": "When damage takes it, a plain tile under its owner becomes a nature tile.",
    "cursed heart": "One damage takes the whole unbroken run of them.",
    "energy heart": "Pays for 1 energy when energy falls short.",
    "stone heart": "Takes all that is left of a hit. Its owner is weighed down: each step costs 2.",
}
