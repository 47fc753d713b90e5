"""What each keyword of a kingdom's rules text means."""

KINGDOM_GLOSSARY: dict[str, str] = {
    "quarters": "They cap the army. Every unit takes one, and with none free nobody can join. Units over the cap stay.",
    "trains": "Only a class that one of your buildings trains can learn more than its first skill, or be taught as a "
    "second class. You can recruit those classes, and your founders'.",
    "forge": "Weapons and garb can be bought only by a realm that has one.",
    "sacked": "On land that is taken from a realm by force, army buildings burn and each town shrinks by a step. "
    "Farms, mines, walls and wonders stay.",
    "militia": "Local fighters who defend their tile, beside your units. They eat nothing and never march.",
    "trades": "A market exchanges resources a lot at a time. Your best rate counts.",
    "shrine": "A raid on a tile with a shrine can be met with a siege. Every capital has one.",
    "wounds": "Health that a unit lacks when its next battle begins. Some heals each round, and food heals it at once.",
    "happiness": "Hunger, defeats and a large realm's strain lower it. Production falls with it, to half at worst, "
    "and an unhappy realm fights badly and revolts.",
    "strain": "The happiness that a realm's size costs in a round. An unhappy realm loses less of it.",
    "march": "A rival's raid on your capital from afar. "
    "It must beat a garrison in its way, and crosses mountains only at a pass.",
    "sweeps": "Wild land that near comes with it, and the defender's for one step less. On a globe a step is longer.",
    "truce": "Neither of you attacks the other. Whoever breaks it is not trusted again.",
    "regard": "What a rival thinks of you. A friend does not raid you, and an enemy raids more often.",
    "glory": "Lead a hard fight yourself and win it, for more loot, experience, happiness and score.",
    "mercenary": "Comes trained and equipped, for less money than it is worth. New ones come after each encounter.",
    "raid": "Announced ahead. Lose the defence and you lose the tile. Take its origin to call it off.",
    "garrison": "Units posted on a tile. They bar a march, keep order and dig in after a round, but do not attack.",
    "seat": "A region's lair or fort. Whoever takes it takes the region's other tiles too, but never a capital.",
    "strength": "What units are worth in a fight, less their wounds. The odds come from both sides' strength.",
    "upkeep": "Paid from your stores each round. If they cannot pay it all, happiness falls.",
    "steward": "At the end of each round, builds on your empty tiles by the policy that you set.",
}
