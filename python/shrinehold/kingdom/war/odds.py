"""The quick estimate of a fight: a logistic regression for each mode, with the weights of `weights.py`."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import Recruit
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.setup import EncounterSetup
from shrinehold.kingdom.war import weights
from shrinehold.siege.setup import SiegeSetup


def whole(armoury: Armoury, recruit: Recruit) -> int:
    """Its strength when unhurt: its price, with its gear, its experience and its statuses each at their rate."""
    measure = armoury.measure(recruit)
    more = weights.GEAR * measure.gear + weights.VETERAN * measure.veteran + weights.EDGE * measure.edge
    return max(1, round(measure.body + more))


def strength(armoury: Armoury, recruit: Recruit) -> int:
    """It goes with a power of the health that is left."""
    if not recruit.wounds:
        return whole(armoury, recruit)
    left = max(0, 1 - recruit.wounds / armoury.measure(recruit).health)
    return max(1, round(whole(armoury, recruit) * float(left**weights.HEALTH)))


def total(armoury: Armoury, recruits: Sequence[Recruit]) -> int:
    return sum([strength(armoury, each) for each in recruits])


def sides(setup: BattleSetup) -> tuple[Sequence[Recruit], Sequence[Recruit]]:
    """Those who take the field."""
    own, foes = (band.recruits[: band.fighters] if band else () for band in (setup.band, setup.rival_band))
    return own, foes


def terms(armoury: Armoury, setup: EncounterSetup) -> Sequence[float]:
    if isinstance(setup, SiegeSetup):
        return 1, log(setup.strength / 100), setup.days or 0, log(1 + len(setup.standing))
    if isinstance(setup, DuelSetup):
        return 1, log(setup.strength / 100), len(setup.extra_cards)
    own, foes = (_Side.of(armoury, each) for each in sides(setup))
    walled = setup.site in ("fort", "capital")
    return (
        1,
        log(own.strength / foes.strength),
        log(own.health / foes.health),
        log(own.units / foes.units),
        foes.wild - own.wild,
        foes.boss,
        setup.defends,
        setup.goal == "leader",
        setup.goal == "hold",
        walled and setup.defends,
        walled and not setup.defends,
        len(setup.works) * (1 if setup.defends else -1),
    )


def presence(setup: EncounterSetup) -> dict[str, float]:
    """Each class, monster or hero in the fight: its share of the first seat's side, less its share of the other."""
    found: dict[str, float] = defaultdict(float)
    if isinstance(setup, DuelSetup):
        found[setup.hero or ""] += 1
        found[setup.rival or ""] -= 1
    elif isinstance(setup, BattleSetup):
        for sign, side in zip((1, -1), sides(setup), strict=True):
            for recruit in side:
                found[recruit.kind] += sign / len(side)
    return found


class _Side(NamedTuple):
    units: int
    strength: int
    health: int
    wild: float  # The share of its strength that is monsters', like the next.
    boss: float

    @classmethod
    def of(cls, armoury: Armoury, recruits: Sequence[Recruit]) -> "_Side":
        might = health = wild = boss = 0
        for recruit in recruits:
            measure, own = armoury.measure(recruit), strength(armoury, recruit)
            might, health = might + own, health + max(1, measure.health - recruit.wounds)
            wild, boss = wild + own * (measure.wild and not measure.boss), boss + own * measure.boss
        return cls(len(recruits), might, health, wild / might, boss / might)


def of(armoury: Armoury, setup: EncounterSetup) -> int:
    """For the first seat, in percent. Nothing is certain, unless nobody fights."""
    if isinstance(setup, BattleSetup) and not all(both := sides(setup)):
        return 100 if both[0] else 0
    fitted = {"battle": weights.BATTLE, "siege": weights.SIEGE, "duel": weights.DUEL}[setup.mode]
    # Some fight better than their price says. One that the fit has not met, such as a mod's, counts as usual.
    merit = sum([weights.MERITS.get(id, 0) * share for id, share in presence(setup).items()])
    return max(1, min(99, round(100 * _share(fitted, terms(armoury, setup), merit))))


def fallen_terms(chance: int) -> Sequence[float]:
    chance = max(1, min(99, chance))
    return 1, log(chance / (100 - chance))


def likely_fallen(chance: int, fighters: int) -> int:
    """How many of them fall in a battle at those odds, on average."""
    return round(fighters * _share(weights.FALLEN, fallen_terms(chance)))


def _share(fitted: Sequence[float], terms: Sequence[float], offset: float = 0) -> float:
    logit = offset + sum([weight * term for weight, term in zip(fitted, terms, strict=True)])
    return 1 / (1 + exp(-max(-20, logit)))
