"""What the keywords of the siege's rules text mean."""

from shrinehold.siege.definitions.armour import BLESSING_RETURNS
from shrinehold.siege.definitions.buildings import ELITE_LEVEL, MAX_LEVEL

GLOSSARY: dict[str, str] = {
    "heavy": "Only heavy hits break heavy armour. Piercing hits reach under it.",
    "piercing": "Slips under heavy armour and destroys the whole layer there, or wounds the body.",
    "area": "Hits every enemy within its radius.",
    "cursed": "Ends a blessing for good.",
    "fire": "When it destroys a layer that melts, it also hits what lies under. It lands twice on the frozen.",
    "water": "Kills burning and electric enemies at once, whatever they wear.",
    "electric": "An electric hit passes through metal and all else that conducts. Water kills an electric enemy.",
    "power": "How many pieces of one layer, or body points, a hit takes. Nothing spills over.",
    "blessed": f"Absorbs one hit. The blessing returns after {BLESSING_RETURNS} seconds, unless the hit was cursed.",
    "melts": "When fire destroys this layer, what lies under it is hit too.",
    "conducts": "Electric hits pass through this layer.",
    "metal": "Melts and conducts: fire burns on through it, and electricity passes it by.",
    "body": "Hit points under the armour.",
    "flesh": "Dies of any hit.",
    "burning": "Water kills it at once. Its attacks are fire.",
    "frozen": "Takes every fire hit twice, and cannot be slowed.",
    "boss": "Takes several lives if it reaches the shrine.",
    "strikes": "Hits buildings as it passes. A wrecked one is idle until workers repair it.",
    "slows": "Only the strongest slow counts. The frozen cannot be slowed.",
    "pushes": "Throws enemies back along the road. Each can be thrown back only so far in all.",
    "restocks": "A used trap is refilled at dawn, if you can pay.",
    "worker": "Towns give workers. A building is idle without its own. Spare ones train and repair.",
    "level": f"Training raises it, up to {MAX_LEVEL}. A defender fires faster and further, and from level "
    f"{ELITE_LEVEL} at one more enemy.",
    "influence": "The land on which you may build. Cover the enemy's gate to push it back and lengthen the road, "
    "which thins every wave.",
    "deposit": "A gatherer's workers carry it in during the day, and you get it next morning.",
    "lures": "Within 3 cells of the road it draws the road through itself. Further off, it pulls on later reroutes.",
    "draws": "The road is laid through it, wherever it stands.",
    "forks": "Enemies take the branches in turn.",
}
