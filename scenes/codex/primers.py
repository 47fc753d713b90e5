"""How each mode is played, in a few paragraphs. They leave out the numbers that content can change."""

from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, phrase
from shrinehold.core.language import later

PRIMERS = {
    "kingdom": (
        later("Lead a realm from one settlement to an empire. Take every rival's capital before one takes yours."),
        later(
            "Each round your tiles produce, and your tiles and units eat. Build, recruit and unlock as your stores "
            "allow. New ages open towns, upgrades and wonders. Hunger and [strain] lower [happiness]."
        ),
        later(
            "Then attack one neighbouring tile or none. Take a region's [seat], and the region comes with it. A "
            "foregone fight is won in a click, any other can be left to a bot, and leading a hard one brings [glory]."
        ),
        later(
            "Storm a capital with the army, or challenge its hero to a duel. Your own hero gains levels and cards as "
            "your land grows."
        ),
        later(
            "Meet a [raid] with the tile's [garrison], with your army, or with a siege if the tile has a [shrine]. "
            "Units that have fought cannot defend in the same round. A [truce] keeps a rival off, while it holds."
        ),
    ),
    "siege": (
        later(
            "Enemies walk the road from their gate to your shrine, and each that arrives costs it lives. "
            "Outlast the last day to win."
        ),
        later(
            "Each morning, pick cards, pay for them and build within your [influence]. Buildings need [workers], "
            "and towns give them. Then start the day: your defenders and traps fight by themselves, while you cast "
            "spells and use your commander's ability."
        ),
        later(
            "Armour comes off piece by piece before an enemy's [body] is hurt, and some yields only to the right "
            "damage. The forecast shows the next waves; point at an enemy to see what beats it."
        ),
        later(
            "A longer road leaves enemies weary. Build on the road to bend it, or claim the land round the gate. "
            "Some enemies stop every defender in a circle, so build in several groups."
        ),
        later(
            "Click a building to train, move or sell it. A defender branches twice as it is trained, and some "
            "buildings help those next to them. Bosses drop relics, which change a rule for the rest of the siege."
        ),
    ),
    "duel": (
        later("Kill the other hero to win. Before your first turn, you may redraw any cards of your first hand."),
        later(
            "Each turn you draw a card and your mana refills. Mana pays for cards. Each figure's own energy pays "
            "for its steps, attacks and ability, and most summons arrive with little of it."
        ),
        later(
            "Damage takes hearts from the right, and each kind of heart goes in its own way. A survivor "
            "[strikes back] at an attacker that it faces and can reach, so come from the side or from behind. "
            "Point at an enemy to see where it can walk and strike next."
        ),
        later(
            "Tiles act on whoever enters them. Late in a duel, each hero's signature card comes to its hand and "
            "holding the middle hurts the other hero. Later still, both heroes lose a heart each turn."
        ),
        later(
            "In a gauntlet you draft a deck and fight rivals up to a boss, winning cards and relics on the way. "
            "A puzzle must be won in a single turn."
        ),
    ),
    "battle": (
        later(
            "Rout the enemy, kill their leader, hold the banner or hold out: the goal stands beside the field. "
            "When time runs out, the defender wins."
        ),
        later(
            "Place your band, and then units act one by one, each after its own [wait]. In its turn a unit moves and "
            "has an [interaction]. Damage is never rolled, and you see every result before you click."
        ),
        later(
            "Woods and brush give cover, and hills add to a blow. A unit's [reaction] fires once between its turns, "
            "so draw it out before the blow that counts."
        ),
        later(
            "A walk ends on a hazard, and a foe can be shoved into one. Gates, palisades and kegs can be broken. "
            "A [boss] marks the hexes of its next move, which lands as its turn begins: step off them."
        ),
        later(
            "Units gain experience, and with it levels, traits, deep skills and a promotion. One that falls keeps a "
            "scar. A side goal earns a prize, and so does a win in which nobody falls."
        ),
        later("A wild monster that is badly hurt can be tamed from the next hex, if you have free [quarters]."),
    ),
}


def primer(mode: str) -> Text:
    return joined(map(phrase, PRIMERS[mode]), "\n\n")
