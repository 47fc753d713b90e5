"""Random play in actions a second, how long `greedy` thinks, and who beats whom. Times are CPU time.

.venv/bin/python benchmarks/duel.py [speed] [bots] [heroes] [--games N]
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import permutations

from shrinehold.content.duel.heroes import Hero
from shrinehold.content.duel.terms import SIZES
from shrinehold.core import Setup
from shrinehold.core.dice import Dice
from shrinehold.duel.actions import Undo
from shrinehold.duel.game import Duel
from shrinehold.modes import start_match
from shrinehold_tools.loading import load


def speed(content, games):
    """The legal actions are listed at each step."""
    for size in SIZES:
        dice, actions, start = Dice.seeded("benchmark"), 0, time.process_time()
        for seed in range(games):
            game = Duel.start(content, Setup(mode="duel", seed=seed, size=size))
            while not game.over:
                game.apply(dice.pick([each for each in game.legal() if not isinstance(each, Undo)]))
                actions += 1
        print(f"random play, {size}x{size}: {actions / (time.process_time() - start):,.0f} actions a second")


def bots(content, games):
    for size in SIZES:
        wins, answers = 0, []
        for seed in range(games):
            seat = seed % 2
            first, second = ("random", "greedy") if seat else ("greedy", "random")
            match = start_match(content, Setup(mode="duel", seed=seed, size=size, opponent=second), first)
            while not match.finished:
                thinks, start = match.game.seat == seat, time.process_time()
                match.step(1)
                answers += [1000 * (time.process_time() - start)] * thinks
            wins += match.game.outcome == ("loss" if seat else "win")
        took = f"median {statistics.median(answers):.1f} ms, longest {max(answers):.0f} ms"
        print(f"greedy against random, {size}x{size}: won {wins} of {games}; an answer takes {took}")


def heroes(content, games):
    """Greedy on both sides, with the starter decks."""
    pairs, wins, played, rounds, first = list(permutations(content.of(Hero), 2)), Counter(), Counter(), [], 0
    for seed in range(games):
        hero, rival = pair = pairs[seed % len(pairs)]
        match = start_match(content, Setup(mode="duel", seed=seed, hero=hero, rival=rival), "greedy")
        match.play_out()
        played.update(pair)
        wins.update({"win": [hero], "loss": [rival], "draw": []}[match.game.outcome])
        first += match.game.outcome == "win"
        rounds.append(match.result()["round"])
    print(", ".join(f"{hero} {wins[hero] / played[hero]:.0%}" for hero in sorted(played)))
    print(
        f"the first seat won {first / games:.0%} of {games}; the median game took {statistics.median(rounds):g} rounds"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, bots, heroes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--games", type=int, default=100)
    asked = parser.parse_args()
    for name in asked.parts:
        parts[name](load(), asked.games)
