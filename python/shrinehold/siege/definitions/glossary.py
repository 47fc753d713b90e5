"""What the keywords of the siege's rules text mean."""

GLOSSARY: dict[str, str] = {
    "heavy": "Only heavy hits break heavy armour. Piercing hits reach under it.",
    "piercing": "Slips under heavy armour and destroys the whole layer there, or wounds the body.",
    "area": "Hits every enemy within its radius.",
    "cursed": "Ends a blessing for good.",
    "direct": "Goes to the body, whatever armour is worn.",
    "power": "How many pieces of one layer, or body points, a hit takes. Nothing spills over.",
    "blessed": "Absorbs one hit. The blessing returns after a few seconds, unless the hit was cursed.",
    "melts": "When fire destroys this layer, what lies under it is hit too.",
    "conducts": "Electric hits pass through this layer.",
    "metal": "Melts and conducts: fire burns on through it, and electricity passes it by.",
    "body": "Hit points under the armour.",
    "boss": "Takes several lives if it reaches the shrine.",
    "strikes": "Hits the nearest as it passes. A wrecked building is idle until workers repair it.",
    "slows": "Only the strongest slow counts.",
    "pushes": "Throws enemies back along the road. Each can be thrown back only so far in all.",
    "restocks": "A used trap is refilled at dawn, if you can pay.",
    "worker": "Towns give workers. A building is idle without its own. Spare ones train and repair.",
    "level": "Training raises it. A defender fires faster and further, and at a high level at one more enemy.",
    "blocks": "A blocked enemy stops to fight the soldier. Each can be held up only so long in all.",
    "influence": "The land on which you may build. Cover the enemy's gate to push it back and lengthen the road, "
    "which thins every wave.",
    "deposit": "A gatherer's workers carry it in during the day, and you get it next morning.",
    "lures": "Within 3 cells of the road it draws the road through itself. Further off, it pulls on later reroutes.",
    "draws": "The road is laid through it, wherever it stands.",
    "forks": "Enemies take the branches in turn.",
}
