"""Fits the kingdom's quick estimate to real games, and measures the error of the numbers in kingdom/war/odds.py.

.venv/bin/python benchmarks/calibration.py [battle] [siege] [duel] [--games N] [--seed S] [--fit]

The encounters are those that campaigns offer: any attack on a border tile, and any way of meeting a raid.
`greedy` plays both sides. To measure, use seeds that the numbers were not fitted on.
"""

import argparse
from itertools import count, islice, product
from statistics import mean

import numpy
from msgspec.structs import replace

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.campaign.game import Campaign
from shrinehold.campaign.quartermaster import Quartermaster
from shrinehold.core.dice import Dice
from shrinehold.kingdom.actions import Attack, EndRound
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.war import conquest, encounters, odds
from shrinehold.modes import start_match
from shrinehold_tools.loading import load

MODES = ("battle", "siege", "duel")
PER_CAMPAIGN = 12
BANDS = ((0, 20), (20, 40), (40, 60), (60, 80), (80, 101))


def offered(kingdom, mode):
    """Each announced raid is met as if it were due, with the field army at home or away."""
    for raid in kingdom.state.raids if mode != "duel" else ():
        yield from (encounters.defence_of(kingdom.with_marched(away), raid, mode) for away in (False, True))
    for hex in kingdom.border(PLAYER) if mode != "siege" else ():
        if (mode == "duel") == bool(conquest.ruler(kingdom, hex)) and (
            each := encounters.attack_on(kingdom, hex)
        ).units:
            yield each


def samples(content, mode, first_seed):
    """Foregone conclusions teach nothing, so one of 1% or 99% is drawn a tenth as often."""
    for seed in count(first_seed):
        kingdom, found = Campaign.start(content, KingdomSetup(seed=seed)).kingdom, []
        while kingdom.state.phase != "over":
            if isinstance(action := greedy.next_action(kingdom), Attack | EndRound):
                found += offered(kingdom, mode)
            rollout.act(kingdom, action)
        dice = Dice.seeded(seed, "calibration")
        for each in dice.draw([(each, 1 if each.odds in (1, 99) else 10) for each in found], PER_CAMPAIGN):
            yield replace(each, setup=replace(each.setup, seed=dice.below(2**32)))


def is_won(content, encounter):
    match = start_match(content, encounter.setup, "greedy")
    match.play_out()
    return match.game.outcome == "win" or (match.game.outcome == "draw" and encounter.raid is not None)


def terms_of(content, setup):
    if setup.mode == "battle":
        own = setup.band.recruits[: setup.band.fighters]
        return odds.battle_terms(content.once(Quartermaster), own, setup.rival_band.recruits, setup.goal, setup.defends)
    return odds.siege_terms(setup) if setup.mode == "siege" else odds.duel_terms(setup)


def regress(terms, wins):
    """Logistic regression by Newton's method, with a slight pull to 0. Gives the log loss and the weights."""
    x, y = numpy.array(terms, float), numpy.array(wins, float)
    weights, pull = numpy.zeros(x.shape[1]), 0.05 * numpy.eye(x.shape[1])
    for _ in range(30):
        p = 1 / (1 + numpy.exp(-x @ weights))
        weights += numpy.linalg.solve((x.T * (p * (1 - p))) @ x + pull, x.T @ (y - p) - pull @ weights)
    return -numpy.mean(numpy.log(numpy.where(y, p, 1 - p))), tuple(round(float(each), 2) for each in weights)


def fit(content, mode, games, wins):
    shapes = product((0.5, 0.65, 0.8, 1.0), (0.3, 0.45, 0.6)) if mode == "battle" else [(odds.GEAR, odds.HEALTH)]
    kept, fits = (odds.GEAR, odds.HEALTH), []
    for odds.GEAR, odds.HEALTH in shapes:
        fits.append((*regress([terms_of(content, each.setup) for each in games], wins), odds.GEAR, odds.HEALTH))
    odds.GEAR, odds.HEALTH = kept
    _, weights, gear, health = min(fits)
    print(f"  {mode.upper()} = {weights}" + (f", GEAR = {gear}, HEALTH = {health}" if mode == "battle" else ""))


def measure(mode, games, wins):
    pairs = [(each.odds, 100 * won) for each, won in zip(games, wins, strict=True)]
    bands = [band for low, high in BANDS if (band := [pair for pair in pairs if low <= pair[0] < high])]
    rows = [(len(band), *map(mean, zip(*band, strict=True))) for band in bands]
    gap = sum(size * abs(said - won) for size, said, won in rows) / len(pairs)
    brier, usual = mean((said - won) ** 2 for said, won in pairs) / 1e4, mean(wins)
    constant = usual * (1 - usual)
    print(f"{mode}: {len(pairs)} games, off by {gap:.1f} points; Brier {brier:.3f} ({constant:.3f} for a constant)")
    print("  said/won (games): " + ", ".join(f"{said:.0f}/{won:.0f} ({size})" for size, said, won in rows))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("modes", nargs="*", metavar="MODE", help=", ".join(MODES))
    parser.add_argument("--games", type=int, default=400, help="for each mode")
    parser.add_argument("--seed", type=int, default=50_000, help="of the first campaign")
    parser.add_argument("--fit", action="store_true", help="also print the numbers that fit these games best")
    arguments, content = parser.parse_args(), load()
    if unknown := set(arguments.modes) - set(MODES):
        parser.error(f"there is no mode {min(unknown)!r}")
    for mode in arguments.modes or MODES:
        games = list(islice(samples(content, mode, arguments.seed), arguments.games))
        wins = [is_won(content, each) for each in games]
        measure(mode, games, wins)
        if arguments.fit:
            fit(content, mode, games, wins)


if __name__ == "__main__":
    main()
