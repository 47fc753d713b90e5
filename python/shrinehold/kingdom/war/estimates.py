"""Fights that nobody plays, settled by the odds and the dice."""

from msgspec.structs import replace

from shrinehold.battle.setup import BattleSetup
from shrinehold.content.resources import RESOURCES
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.setup import MAX_SEED
from shrinehold.kingdom.realm.army import has_fallen
from shrinehold.kingdom.state import Encounter, Report
from shrinehold.kingdom.war import odds
from shrinehold.kingdom.world import KingdomWorld

TOLL = 60  # The health that the winner of an even battle loses, in percent.
SIEGE_LOOT = 6  # Of each resource.
DUEL_LOOT = 55
OFFERS = 100  # How many different sets of mercenaries it draws from.


def battle(kingdom: KingdomWorld, setup: BattleSetup, chance: int, dice: Dice) -> Report:
    """The losers all fall. The winners suffer the more, the closer it was."""
    armoury, won = kingdom.armoury, dice.below(100) < chance
    own, foes = odds.sides(setup)
    bench = setup.band.recruits[len(own) :] if setup.band else ()
    benched = tuple(range(len(own), len(own) + len(bench)))
    winners, losers = (own, foes) if won else (foes, own)
    toll = min(90, TOLL * odds.total(armoury, losers) // odds.total(armoury, winners))

    def hurt(recruit: Recruit, percent: int) -> Recruit:
        health = armoury.measure(recruit).health
        return replace(recruit, wounds=min(health, recruit.wounds + (health - recruit.wounds) * percent // 100))

    shares = [toll * dice.below(201) // 100 for _ in winners]
    shares[shares.index(min(shares))] = min(*shares, 90)
    left = tuple(hurt(each, share) for each, share in zip(winners, shares, strict=True))
    left = tuple(_seasoned(kingdom, each) for each in left)
    felled = tuple(hurt(each, 100) for each in losers)
    if won:
        return Report(
            outcome="win", recruits=left + bench, benched=benched, foes=felled, loot={"money": armoury.spoils(foes)}
        )
    return Report(outcome="loss", recruits=felled + bench, benched=benched, foes=left)


def _seasoned(kingdom: KingdomWorld, recruit: Recruit) -> Recruit:
    """The fallen learn nothing, as a new level would raise them."""
    return recruit if has_fallen(kingdom, recruit) else kingdom.armoury.seasoned(recruit, kingdom.rules.unplayed_xp)


def report_on(kingdom: KingdomWorld, encounter: Encounter, led: bool = True) -> Report:
    """What might come back from it. A garrison's defence is settled so, and a bot looks ahead so."""
    dice = Dice(kingdom.state.dice.below(MAX_SEED))
    offers = kingdom.armoury.mercenaries(dice.below(OFFERS), 3) if led else ()
    return replace(_outcome(kingdom, encounter, dice), mercenaries=offers)


def _outcome(kingdom: KingdomWorld, encounter: Encounter, dice: Dice) -> Report:
    if isinstance(encounter.setup, BattleSetup):
        return battle(kingdom, encounter.setup, encounter.odds, dice)
    if dice.below(100) >= encounter.odds:
        return Report(outcome="loss")
    siege = encounter.mode == "siege"
    return Report(outcome="win", loot=dict.fromkeys(RESOURCES, SIEGE_LOOT) if siege else {"money": DUEL_LOOT})
