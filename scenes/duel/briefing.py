"""The duel in a few lines, for the pause menu; and what its opponents are called."""

from scenes.content.shelf import shelf
from scenes.duel.words import hero_name
from scenes.ui.line import Fact
from shrinehold.core.language import later, tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.view import DuelView

OPPONENTS = {
    "random": later("Easy: a muddled bot"),
    "greedy": later("Normal: a keen bot"),
    "lookahead": later("Hard: a bot that thinks ahead"),
    HUMAN: later("A friend, at this screen"),
}
GOAL = ("skull", later("Kill the other hero to win."))
MANA = ("mana", later("Mana pays for cards. It refills each turn, and grows by 1 a round."))
HEAD_START = ("plus", later("Whoever moves second has 1 more mana in the first {head_start} rounds."))
ENERGY = ("energy", later("Energy pays for steps, attacks and abilities. A summon starts with {arrival}."))
HEARTS = ("heart_red", later("Damage takes hearts from the right. A preview crosses out those that will go."))
FACING = ("sword", later("An enemy strikes back at the cells that it faces, which are hatched when you point at it."))
THREAT = ("eye", later("Point at an enemy to see where it can walk and strike in its next turn."))
SIGNATURE = ("magic", later("From round {signature}, your hero's signature card is in your hand each turn."))
AUTOMATES = ("type_automate", later("Automates act by themselves at the end of their owner's turn. Arrows show how."))
MIDDLE = ("star", later("From round {middle}, ending your turn on the middle deals {damage} to the other hero."))
DOOM = ("hourglass", later("From round {doom}, heroes lose a heart each turn, and cannot heal."))
UNDO = ("undo", later("A move can be taken back if it revealed nothing and set nothing off."))


def rules(*chosen: tuple[str, str]) -> tuple[Fact, ...]:
    """All of them, unless some are chosen."""
    lines = chosen or (GOAL, MANA, ENERGY, HEARTS, FACING, THREAT, AUTOMATES, SIGNATURE, MIDDLE, DOOM)
    known = rules_of(shelf.content)
    numbers = {"middle": known.middle_round, "damage": known.middle_damage, "doom": known.doom_round}
    numbers |= {"arrival": known.arrival_energy, "signature": known.signature_round, "head_start": known.head_start}
    return tuple(Fact(icon, tr(words, **numbers)) for icon, words in lines)


def gauntlet_rules() -> tuple[Fact, ...]:
    return (
        Fact("cards", tr("Draft a deck, then beat each rival up to the boss.")),
        Fact("star", tr("Each has a rule and a board of its own.")),
        Fact("relic", tr("Victories give cards and relics.")),
        Fact("heart", tr("A lost duel costs a life.")),
    )


def setting(view: DuelView, setup: DuelSetup) -> str:
    heroes = tr("{hero} against {rival}", hero=hero_name(view, 0), rival=hero_name(view, 1))
    return f"{heroes} · {tr(OPPONENTS[setup.opponent])}" if setup.opponent in OPPONENTS else heroes
