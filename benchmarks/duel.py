"""How long the duel's bots think, in CPU time. `playouts.py` has the rules' speed, and `balance.py` who beats whom.

.venv/bin/python benchmarks/duel.py [--games N]
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import chain

from shrinehold.duel.definitions.terms import SIZES
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from shrinehold_tools.loading import load


def thinking(content, bot, size, games):
    """Against greedy. A slice is the longest that a window goes without drawing on its account."""
    turns, slices = Counter(), []
    for seed in range(games):
        match = start_match(content, DuelSetup(seed=seed, size=size), bot)
        while not match.finished:
            if match.game.seat == 0:
                start = time.process_time()
                for _ in chain(match.ponder(), ["the last slice"]):
                    slices.append(time.process_time() - start)
                    turns[seed, match.game.world.state.turn] += slices[-1]
                    start = time.process_time()
            match.step(1)
    turn = f"{1000 * statistics.median(turns.values()):.0f} ms, {1000 * max(turns.values()):.0f} ms"
    print(f"| `{bot}` | {size}×{size} | {sum(slices) / games:.2f} s | {turn} | {1000 * max(slices):.0f} ms |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    games, content = parser.parse_args().games, load()
    print("| Bot | Board | A game | A turn: median, longest | Longest slice |\n|---|---|---|---|---|")
    for bot in ("greedy", "lookahead"):
        for size in SIZES:
            thinking(content, bot, size, games)
