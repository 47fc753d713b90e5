"""Random play of duel and battle beside catanatron, in actions a second of CPU time.

.venv/bin/python benchmarks/playouts.py [duel] [battle] [processes] [--seconds S] [--profile]

Every step lists the legal actions, picks one and applies it through `Match`, with its checks. Setting each game up is
counted too. The contenders take turns of a few hundredths of a second, so that a busy machine slows all of them alike.
"""

import argparse
import cProfile
import gc
import random
import statistics
import time
from collections import Counter, defaultdict
from functools import partial

import catanatron

from shrinehold.core import Match, Setup
from shrinehold.modes import MODES
from shrinehold_tools.simulation.games import Fixture
from shrinehold_tools.simulation.run import running, table_or_exit

LAPS = 5
TURN = 0.03  # Seconds. A game that has begun is played to its end.
WARM_UP = 10  # Games, which fill the caches and are not counted.
# They are legal, but no game is made of them, and they are cheap enough to flatter the rate.
IDLE = {"undo", "withdraw", "concede", "set_ties", "place", "bench"}


def catan(seed):
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def uniform(content, mode, seed):
    """As catanatron's RandomPlayer does it: any legal action is as likely as any other."""
    match, pick = Match(MODES[mode].start(content, Setup(mode=mode, seed=seed))), random.Random(seed).choice
    game = match.game
    while not game.over:
        legal = game.legal()
        while (action := pick(legal)).__struct_config__.tag in IDLE:
            pass
        match.apply(action)
    return match.actions


def by_bot(content, mode, seed):
    """The game's own `random` bot in both seats, which is given a view."""
    match, bot = Match(MODES[mode].start(content, Setup(mode=mode, seed=seed))), MODES[mode].bots["random"](seed)
    while not match.finished:
        match.apply(bot.choose(match.view()))
    return match.actions


def lap(contenders, seeds, seconds):
    """Whoever has had the least time has the next turn."""
    actions, spent = Counter(), dict.fromkeys(contenders, 0.0)
    while spent[name := min(spent, key=spent.get)] < seconds:
        start = time.process_time()
        while (took := time.process_time() - start) < TURN:
            actions[name] += contenders[name](seeds[name])
            seeds[name] += 1
        spent[name] += took
    return {name: actions[name] / spent[name] for name in contenders}


def race(contenders, seconds):
    for play in contenders.values():
        for seed in range(WARM_UP):
            play(seed)
    gc.freeze()  # As the game does once it has loaded.
    seeds = dict.fromkeys(contenders, WARM_UP)
    laps = [lap(contenders, seeds, seconds / LAPS) for _ in range(LAPS)]
    rates = {name: [each[name] for each in laps] for name in contenders}
    print("| Random play | Actions a second | Against catanatron: median (least to most) |\n|---|---|---|")
    for name, own in rates.items():
        ratios = [mine / peers for mine, peers in zip(own, rates["catanatron"], strict=True)]
        against = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {name} | {statistics.median(own):,.0f} | {against} |")


def processes(table, games):
    """Wall time is the point here, so this needs two idle cores."""
    for mode in ("duel", "battle"):
        fixtures = [Fixture(Setup(mode=mode, seed=seed), "greedy") for seed in range(games)]
        took = defaultdict(list)
        for jobs in (1, 2, 2, 1):
            start = time.perf_counter()
            with running(table, "benchmark", jobs) as run:
                list(run.play(fixtures, games))
            took[jobs].append(time.perf_counter() - start)
        one, two = min(took[1]), min(took[2])
        print(f"{games} {mode}s: {one:.1f} s in one process, {two:.1f} s in two, {one / two:.2f} times as fast")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["duel", "battle", "processes"])
    parser.add_argument("--seconds", type=float, default=5, help="of CPU time for each contender")
    parser.add_argument("--games", type=int, default=200, help="for `processes`")
    parser.add_argument("--profile", action="store_true", help="show where the time goes instead")
    asked, table = parser.parse_args(), table_or_exit()
    content = table.content
    modes = [mode for mode in ("duel", "battle") if mode in asked.parts]
    if asked.profile:
        with cProfile.Profile() as profile:
            for mode in modes:
                sum(uniform(content, mode, seed) for seed in range(20))
        profile.print_stats("tottime")
        return
    contenders = {"catanatron": catan}
    for mode in modes:
        contenders[f"{mode}, any legal action"] = partial(uniform, content, mode)
        contenders[f"{mode}, the `random` bot"] = partial(by_bot, content, mode)
    if modes:
        race(contenders, asked.seconds)
    if "processes" in asked.parts:
        processes(table, asked.games)


if __name__ == "__main__":
    main()
