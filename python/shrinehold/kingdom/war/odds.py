"""The quick estimate of a fight. `benchmarks/calibration.py` fits its numbers to real games."""

from collections.abc import Sequence
from math import exp, log

from shrinehold.core.bands import Goal, Recruit
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.armoury import Armoury
from shrinehold.siege.setup import SiegeSetup

GEAR = 1.0  # What a coin spent on skills and equipment is worth, against one spent on a body.
HEALTH = 0.45  # Strength goes with this power of the health that is left.

# Each is a logistic regression's weights, for the terms that the function of its name lists.
BATTLE = (0.48, 7.2, 0.64, 0.43, 0.0, -0.9, 0.02)
SIEGE = (-1.39, -3.62, 0.24, 1.27)
DUEL = (0.4, -1.7, 0.03)  # The fit finds next to nothing in added cards. They are kept from counting against.


def strength(armoury: Armoury, recruit: Recruit) -> int:
    health, body, gear, _ = armoury.measure(recruit)
    whole = body + GEAR * gear
    return max(1, round(whole * (max(0, health - recruit.wounds) / health) ** HEALTH if recruit.wounds else whole))


def total(armoury: Armoury, recruits: Sequence[Recruit]) -> int:
    return sum([strength(armoury, each) for each in recruits])


def battle_terms(
    armoury: Armoury, own: Sequence[Recruit], foes: Sequence[Recruit], goal: Goal, defends: bool
) -> Sequence[float]:
    wild = sum([armoury.measure(each).wild for each in foes]) / len(foes)
    wild -= sum([armoury.measure(each).wild for each in own]) / len(own)
    might, numbers = total(armoury, own) / total(armoury, foes), len(own) / len(foes)
    return 1, log(might), log(numbers), wild, defends, goal == "leader", goal == "hold"


def siege_terms(setup: SiegeSetup) -> Sequence[float]:
    return 1, log(setup.strength / 100), setup.days or 0, log(1 + len(setup.standing))


def duel_terms(setup: DuelSetup) -> Sequence[float]:
    return 1, log(setup.strength / 100), len(setup.extra_cards)


def of_battle(
    armoury: Armoury, own: Sequence[Recruit], foes: Sequence[Recruit], goal: Goal = "rout", defends: bool = False
) -> int:
    return chance(BATTLE, battle_terms(armoury, own, foes, goal, defends)) if own else 0


def of_siege(setup: SiegeSetup) -> int:
    return chance(SIEGE, siege_terms(setup))


def of_duel(setup: DuelSetup) -> int:
    return chance(DUEL, duel_terms(setup))


def chance(weights: Sequence[float], terms: Sequence[float]) -> int:
    """In percent. Nothing is ever certain."""
    logit = sum([weight * term for weight, term in zip(weights, terms, strict=True)])
    return max(1, min(99, round(100 / (1 + exp(-max(-20, logit))))))
