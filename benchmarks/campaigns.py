"""How `greedy`'s campaigns go, with every encounter played by the real rules.

.venv/bin/python benchmarks/campaigns.py [--games N] [--seed S] [--size N] [--never-builds]

The seed draws the realm. On a globe it plays on for every tile. Each game is printed as it ends, and then the table,
which Ctrl+C gives for the games so far.
"""

import argparse
from collections import Counter
from contextlib import suppress
from statistics import mean, stdev
from typing import NamedTuple

from calibration import measure

from shrinehold.bots.kingdom import BLIND, BOTS
from shrinehold.kingdom.actions import GoOn
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.war import odds
from shrinehold.modes import start_match
from shrinehold_tools.lab.intervals import rate
from shrinehold_tools.loading import load

BOTS["never builds"] = BLIND["buildings"]


class Played(NamedTuple):
    result: dict
    deeds: list
    strengths: list  # Of the best five units when unhurt, at the start of each round.
    full: list  # For each round, whether it began with a full store.


def play(content, setup, bot):
    match, strengths, full = start_match(content, setup, bot), [], []
    kingdom = match.game.kingdom
    while not match.finished or GoOn() in match.game.legal():
        if len(strengths) < kingdom.state.round:
            each = sorted((odds.whole(kingdom.armoury, unit.recruit) for unit in kingdom.player.units), reverse=True)
            strengths.append(sum(each[:5]))
            full.append(any(held >= kingdom.storage(PLAYER, id) for id, held in kingdom.player.stores.items()))
        match.apply(GoOn()) if match.finished else match.step(1000)
    return Played(match.result(), kingdom.state.deeds, strengths, full)


def share(what, facts):
    facts = list(facts)
    if facts:
        found = rate(sum(facts), len(facts))
        print(f"{what}: {sum(facts)} of {len(facts)}, {found.value:.0%} ({found.low:.0%} to {found.high:.0%})")


def table(games):
    results = [each.result for each in games]
    share("wins", (each["outcome"] == "win" for each in results))
    for realm in sorted({each["realm"] for each in results}):
        share(f"  {realm}", (each["outcome"] == "win" for each in results if each["realm"] == realm))
    share("attacks at 90% or more", (deed.odds >= 90 for each in games for deed in each.deeds if not deed.defended))
    share("defeats by a rival", (each["lost_to"] == "rival" for each in results if each["outcome"] == "loss"))
    share("rounds with a full store", (full for each in games for full in each.full))
    for name, outcomes in (("all games", ("win", "loss")), ("wins", ("win",))):
        long = [each.strengths for each in games if len(each.strengths) > 10 and each.result["outcome"] in outcomes]
        if len(growth := [each[-1] / each[9] for each in long]) > 1:
            error = 2 * stdev(growth) / len(growth) ** 0.5
            print(f"best five, last round against round 10, in {len(growth)} {name}: {mean(growth):.2f} ± {error:.2f}")
    print(
        f"rounds: {mean(each['round'] for each in results):.1f}; fights: {mean(len(each.deeds) for each in games):.1f}"
    )
    deeds = [deed for each in games for deed in each.deeds]
    print(dict(Counter(deed.way for deed in deeds)))
    for mode in ("battle", "siege", "duel"):
        if pairs := [(deed.odds, deed.won) for deed in deeds if deed.way == mode]:
            measure(mode, pairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7000, help="of the first game")
    parser.add_argument("--size", type=int)
    parser.add_argument("--never-builds", action="store_true", help="the same bot, but for its buildings")
    given, loaded, played = parser.parse_args(), load(), []
    with suppress(KeyboardInterrupt):
        for seed in range(given.seed, given.seed + given.games):
            played.append(
                play(
                    loaded, KingdomSetup(seed=seed, size=given.size), "never builds" if given.never_builds else "greedy"
                )
            )
            told = {
                key: played[-1].result[key] for key in ("seed", "realm", "ending", "lost_to", "round", "tiles", "score")
            }
            print(told | {"fights": len(played[-1].deeds)}, flush=True)
    if played:
        table(played)
