"""The duel's closed sets of words, its fixed numbers, and what each keyword means."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

DECK_SIZE = 20
MAX_COPIES = 2
MAX_MANA = 8
MAX_HEARTS = 20
MAX_HERO_LEVEL = 10
SUMMONING_REACH = 2
SIZES = (7, 9)
MIDDLE_ROUND = 8  # From this round on, holding the middle hurts the other hero.
DOOM_ROUND = 15  # From this round on, heroes waste away.

Heart = Literal["red", "empty", "nature", "cursed", "energy", "stone"]
FullHeart = Literal["red", "nature", "cursed", "energy", "stone"]
Tile = Literal["default", "nature", "cursed", "curse_source", "energy", "stone", "pink"]
Kin = Literal["nature", "cursed", "top"]
Facing = Literal["north", "east", "south", "west"]

Hearts = Annotated[tuple[Heart, ...], Meta(min_length=1, max_length=MAX_HEARTS)]

HEART_TERMS = {heart: f"{heart} heart" for heart in get_args(Heart)}  # Their keywords.
CURSED_TILES: tuple[Tile, ...] = ("cursed", "curse_source")

KEYWORDS: dict[str, str] = {
    "automate": "Takes no orders. It acts by itself at the end of its owner's turn, and shows how beforehand.",
    "hunts": "Walks to the nearest enemy and attacks it once.",
    "guards": "Stays where it is, and attacks the nearest enemy in range once.",
    "rolls": "Spins straight on, veers at an enemy in its row or column, and hits the first that it meets.",
    "top": "A spinning Automate. It is launched away from the hero.",
    "flight": "No tile affects it.",
    "warded": "Its hearts cannot be cursed.",
    "web": "It cannot move, or be moved, until the caster's next turn.",
    "blind": "A blind player sees only the eight cells around their hero.",
    "fog": "Both players see only the eight cells around their hero.",
    "curse": "The right-most full heart that is not cursed becomes cursed. One damage takes a whole run of them.",
    "block": "Takes this much off each strike from a cell that its bearer faces.",
    "use": "Each strike, first or back, uses one. At 0 the weapon breaks, and its bearer takes up its own again.",
    "strikes back": "A survivor that faces its attacker and can reach it answers, for free.",
    "red heart": "Becomes empty when it is lost, and can be healed.",
    "empty heart": "A red heart that was lost. Healing refills them from the left.",
    "nature heart": "When damage takes it, a plain tile under its owner becomes a nature tile.",
    "cursed heart": "One damage takes the whole unbroken run of them.",
    "energy heart": "Pays for 1 energy when energy falls short.",
    "stone heart": "Takes all that is left of a hit. Its owner is weighed down: each step costs 2.",
    "plain tile": "Does nothing.",
    "nature tile": "Gives a nature heart to whoever enters without one. Only nature kin are summoned on it.",
    "cursed tile": "Curses a heart of whoever enters. Only cursed kin are summoned on it.",
    "curse source": "A cursed tile that curses one more tile each turn.",
    "energy tile": "Whoever starts their turn on it regains 1 more energy.",
    "stone tile": "Cannot be changed.",
    "pink tile": "Heals one heart of whoever enters, once a turn.",
}
