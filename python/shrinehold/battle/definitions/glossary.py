"""What each keyword of a battle's rules text means. A status or a ground explains itself."""

BATTLE_GLOSSARY: dict[str, str] = {
    "wait": "The time between a unit's turns. The shorter it is, the more often the unit acts.",
    "guard": "Taken off each physical blow and arrow. A blow always deals at least 1.",
    "ward": "Taken off each blow of a spell. A blow always deals at least 1.",
    "might": "Added to each blow that the unit deals, but for those of items.",
    "shove": "Pushes the target straight away. If anything is in the way, it is hurt.",
    "flanked": "Another of the attacker's side stands next to the target.",
    "reaction": "Fires by itself, once, and recharges at the end of the unit's turn. It never triggers another.",
    "interaction": "An attack, a skill or an item. A unit can move before and after.",
    "leaps": "Goes straight there, over units and ground, at no cost in moves. It provokes no reaction on the way.",
    "rests": "Once used, the skill cannot be used again for that many of the unit's turns.",
    "accuracy": "An attack's chance to hit, less the target's dodge chance. It is usually 100%.",
    "dodge chance": "Taken off the accuracy of each attack on the unit.",
    "zone of control": "A foe that steps this near must end its walking for the turn.",
    "taunt": "Of the foes in its reach, a unit must aim at one that has the most.",
    "boss": "It fights in phases, and announces its greatest moves a turn ahead.",
    "announces": "The hexes are marked as its turn ends, and the move lands on them as its next turn begins.",
    "rare": "It is found after a battle, and no market sells it.",
    "passive": "It holds all the time, and takes no interaction.",
}
