"""Random play of duel and battle beside catanatron, in actions a second of CPU time.

.venv/bin/python benchmarks/playouts.py [duel] [battle] [processes] [--seconds S] [--profile]

Every step lists the legal actions, picks one and applies it through `Match`, with its checks. Setting each game up is
counted too. The contenders take short turns, so that a busy machine slows all of them alike.
"""

import argparse
import cProfile
import statistics
import time
from collections import defaultdict
from functools import partial

import catanatron

from shrinehold.core import Match, Setup
from shrinehold.core.dice import Dice
from shrinehold.modes import MODES
from shrinehold_tools.simulation.games import Fixture
from shrinehold_tools.simulation.run import running, table_or_exit

TURNS = 10
# They are legal, but no game is made of them, and they are cheap enough to flatter the rate.
IDLE = {"undo", "withdraw", "concede", "set_ties", "place", "bench"}


def catan(seed):
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def uniform(content, mode, seed):
    """As catanatron's RandomPlayer does it: any legal action is as likely as any other."""
    match, pick = Match(MODES[mode].start(content, Setup(mode=mode, seed=seed))), Dice.seeded(seed).pick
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


def race(contenders, seconds):
    rates, seeds = defaultdict(list), defaultdict(int)
    for _ in range(TURNS):
        for name, play in contenders.items():
            actions, start = 0, time.process_time()
            while (spent := time.process_time() - start) < seconds / TURNS:
                actions += play(seeds[name])
                seeds[name] += 1
            rates[name].append(actions / spent)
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
    parser.add_argument("--seconds", type=float, default=2, help="of CPU time for each contender")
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
