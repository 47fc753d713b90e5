"""Measures the error of the kingdom's quick estimate against real games, and with --fit refits it.

.venv/bin/python benchmarks/calibration.py [battle] [siege] [duel] [--games N] [--seed S] [--fit]

The encounters are those that campaigns offer: any attack on a border tile, and any way of meeting a raid.
`greedy` plays both sides. --fit rewrites kingdom/war/weights.py. To measure, use seeds that it was not fitted on.
"""

import argparse
from itertools import count, product
from math import pi, sqrt
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy
from msgspec.structs import replace

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.campaign.game import Campaign
from shrinehold.campaign.quartermaster import Quartermaster
from shrinehold.core.dice import Dice
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.war import conquest, encounters, odds, preparing, weights
from shrinehold.modes import start_match
from shrinehold_tools.loading import load

GAMES = {"battle": 2400, "siege": 250, "duel": 1500}
CAMPAIGNS = 80  # From which the games are drawn. Those of one campaign share its heroes and its units.
LONGEST = 30  # Rounds.
BANDS = ((0, 20), (20, 40), (40, 60), (60, 80), (80, 101))
# The numbers that go into a unit's strength, each with the values that are tried.
SHAPES = {
    "GEAR": (0.4, 0.6, 0.8, 1.0),
    "VETERAN": (1.0, 1.4, 1.8, 2.2),
    "EDGE": (1.0, 1.5, 2.0),
    "HEALTH": (0.2, 0.3, 0.45),
}
PULL = 0.1  # Of each weight towards 0, so that a rare term cannot run away.
MERIT_PULL = 1.0  # There are many classes, monsters and heroes, and few games for each.


class Played(NamedTuple):
    setup: object
    won: bool
    fallen: float  # The share of the first seat's fighters, in a battle.


def offered(kingdom, dice):
    """Each announced raid is met as if it were due, with the field army at home or away, and some preparations."""
    for raid, away in product(kingdom.state.raids, (False, True)):
        met = kingdom.with_marched(away)
        for each in kingdom.content.of(Preparation).values():
            met = met if dice.below(4) else preparing.supposed(met, raid.target, each)
        yield from (encounters.defence_of(met, raid, way) for way in ("battle", "siege"))
    fresh = kingdom.rested()
    for hex in kingdom.border(PLAYER):
        yield encounters.battle_for(fresh, hex)
        if conquest.is_duel(kingdom, hex):
            yield encounters.attack_on(fresh, hex)


def samples(content, wanted, first_seed):
    """Foregone conclusions teach little, so they are drawn a tenth as often."""
    found = {mode: [] for mode in wanted}
    for seed in count(first_seed):
        if all(len(found[mode]) >= games for mode, games in wanted.items()):
            break
        kingdom, met = Campaign.start(content, KingdomSetup(seed=seed)).kingdom, []
        dice = Dice.seeded(seed, "calibration")
        while kingdom.state.phase != "over" and kingdom.state.round <= LONGEST:
            action = greedy.errand(kingdom, greedy.GREEDY)
            met += offered(kingdom, dice) if action is None else ()
            rollout.act(kingdom, action or greedy.campaigning(kingdom, greedy.GREEDY))
        for mode, games in wanted.items():
            weighted = [(each, 10 if 3 < each.odds < 99 else 1) for each in met if each.mode == mode and each.odds]
            drawn = dice.draw(weighted, -(-games // CAMPAIGNS))
            found[mode] += [replace(each.setup, seed=dice.below(2**32)) for each in drawn]
    return {mode: found[mode][:games] for mode, games in wanted.items()}


def play(content, setup):
    match = start_match(content, setup, "greedy")
    match.play_out()
    game, fallen = match.game, 0.0
    if setup.mode == "battle":
        own = game.world.state.units[: len(setup.band.recruits)]
        fallen = sum(not unit.health for unit in own) / len(odds.sides(setup)[0])
    return Played(setup, game.outcome == "win" or (game.outcome == "draw" and getattr(setup, "defends", False)), fallen)


def regress(terms, shares, merits=0):
    """Logistic regression by Newton's method. The last `merits` terms are those. Gives the log loss and the weights."""
    x, y = numpy.array(terms, float), numpy.array(shares, float)
    fitted, pull = numpy.zeros(x.shape[1]), numpy.diag([PULL] * (x.shape[1] - merits) + [MERIT_PULL] * merits)
    for _ in range(30):
        p = 1 / (1 + numpy.exp(-x @ fitted))
        fitted += numpy.linalg.solve((x.T * (p * (1 - p))) @ x + pull, x.T @ (y - p) - pull @ fitted)
    loss = -numpy.mean(y * numpy.log(p) + (1 - y) * numpy.log(1 - p))
    return loss, tuple(round(float(each), 2) for each in fitted)


def fit(armoury, mode, games):
    present = [odds.presence(each.setup) for each in games]
    ids = sorted(set().union(*present))

    def best():
        terms = [
            [*odds.terms(armoury, each.setup), *(shares.get(id, 0) for id in ids)]
            for each, shares in zip(games, present, strict=True)
        ]
        return regress(terms, [each.won for each in games], len(ids))

    def loss_with(name, value):
        setattr(weights, name, value)
        return best()[0]

    for name, values in [*SHAPES.items()] * 2 if mode == "battle" else ():
        setattr(weights, name, min((loss_with(name, value), value) for value in values)[1])
    fitted = best()[1]
    setattr(weights, mode.upper(), fitted[: len(fitted) - len(ids)])
    weights.MERITS |= dict(zip(ids, fitted[len(fitted) - len(ids) :], strict=True))
    if mode == "battle":
        terms = [odds.fallen_terms(odds.of(armoury, each.setup)) for each in games]
        weights.FALLEN = regress(terms, [each.fallen for each in games])[1]


def write_weights():
    lines = [f"{name} = {value!r}" for name, value in vars(weights).items() if name.isupper() and name != "MERITS"]
    lines += ["MERITS = {", *(f'    "{id}": {merit},' for id, merit in sorted(weights.MERITS.items())), "}"]
    Path(weights.__file__).write_text("\n".join([f'"""{weights.__doc__}"""', "", *lines, ""]), encoding="utf-8")


def measure(mode, pairs):
    """`pairs` has the odds that were shown for each game, and whether it was won.

    The error is the mean gap between the two in five bands of odds. Exact odds would leave one too, by chance.
    """
    pairs = [(said, 100 * won) for said, won in pairs]
    bands = [band for low, high in BANDS if (band := [pair for pair in pairs if low <= pair[0] < high])]
    rows = [(len(band), *map(mean, zip(*band, strict=True))) for band in bands]
    gap = sum(size * abs(said - won) for size, said, won in rows) / len(pairs)
    chance = sum(sqrt(2 / pi * sum(said * (100 - said) for said, _ in band)) for band in bands) / len(pairs)
    brier, usual = mean((said - won) ** 2 for said, won in pairs) / 1e4, mean(won for _, won in pairs) / 100
    constant = usual * (1 - usual)
    print(f"{mode}: {len(pairs)} games, off by {gap:.1f} points ({chance:.1f} by chance alone)")
    print(f"  Brier score {brier:.3f} ({constant:.3f} for a constant)")
    print("  said/won (games): " + ", ".join(f"{said:.0f}/{won:.0f} ({size})" for size, said, won in rows))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("modes", nargs="*", metavar="MODE", help=", ".join(GAMES))
    parser.add_argument("--games", type=int, help=f"for each mode: {', '.join(map(str, GAMES.values()))}")
    parser.add_argument("--seed", type=int, default=50_000, help="of the first campaign")
    parser.add_argument("--fit", action="store_true", help="then rewrite the weights to fit these games")
    arguments, content = parser.parse_args(), load()
    if unknown := set(arguments.modes) - set(GAMES):
        parser.error(f"there is no mode {min(unknown)!r}")
    armoury, wanted = (
        content.once(Quartermaster),
        {mode: arguments.games or GAMES[mode] for mode in arguments.modes or GAMES},
    )
    for mode, setups in samples(content, wanted, arguments.seed).items():
        games = [play(content, setup) for setup in setups]
        measure(mode, [(odds.of(armoury, each.setup), each.won) for each in games])
        if arguments.fit:
            fit(armoury, mode, games)
            write_weights()


if __name__ == "__main__":
    main()
