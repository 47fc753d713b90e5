"""The forecast's rating each morning, beside the lives that `greedy` then lost with its spells and abilities.

.venv/bin/python benchmarks/siege_forecast.py FIRST_SEED GAMES
"""

import statistics
import sys
from collections import defaultdict

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.core import Match
from shrinehold.core.pondering import concluded
from shrinehold.siege.actions import StartDay
from shrinehold.siege.game import Siege
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.views.danger import DANGER_NAMES
from shrinehold_tools.loading import load


class Reader(GreedyBot):
    """It notes the rating as it starts each day."""

    def __init__(self):
        super().__init__()
        self.ratings = []

    def choose(self, view):
        action = super().choose(view)
        if isinstance(action, StartDay):
            self.ratings.append(concluded(view.danger(view.day)).rating)
        return action


if __name__ == "__main__":
    content, (first, games), losses = load(), map(int, sys.argv[1:]), defaultdict(list)
    for seed in range(first, first + games):
        match = Match(Siege.start(content, SiegeSetup(seed=seed)), reader := Reader())
        match.play_out()
        for rating, lost in zip(reader.ratings, match.result()["lost_by_day"], strict=True):
            losses[rating].append(lost)
    print("| Rating | Days | Days that cost lives | Mean lives lost | Most |")
    for rating, lost in sorted(losses.items()):
        costly = sum(map(bool, lost))
        print(f"| {DANGER_NAMES[rating]} | {len(lost)} | {costly} | {statistics.mean(lost):.1f} | {max(lost)} |")
