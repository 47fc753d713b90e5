"""What each keyword of a battle's rules text means."""

from shrinehold.battle.definitions.effects import COLLISION

BATTLE_GLOSSARY: dict[str, str] = {
    "wait": "The time between a unit's turns. The shorter it is, the more often the unit acts.",
    "haste": "Halves the unit's wait, and what is left of the current one. It does not stack.",
    "guard": "Taken off each physical blow and arrow. A blow always deals at least 1.",
    "ward": "Taken off each blow of a spell. A blow always deals at least 1.",
    "might": "Added to each blow that the unit deals, but for those of items.",
    "poison": "Takes that much health at the end of each of the unit's turns. Nothing lessens it.",
    "regrowth": "Heals that much at the end of each of the unit's turns.",
    "rooted": "Cannot move or leap.",
    "silenced": "Cannot use skills that are spells, nor cast one back. Its default attack still works.",
    "shoves": f"Pushes the target straight away. If anything is in the way, it takes {COLLISION} damage.",
    "flanked": "Another of the attacker's side stands next to the target.",
    "reaction": "Fires by itself, once, and recharges at the end of the unit's turn. It never triggers another.",
    "interaction": "An attack, a skill or an item. A unit can move before and after.",
    "leaps": "Goes straight there, over units and ground, at no cost in moves. It provokes no reaction on the way.",
    "rests": "Once used, the skill cannot be used again for that many of the unit's turns.",
    "flies": "Any hex that can be entered costs it 1.",
}
