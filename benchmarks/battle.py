"""How fast and how well a battle's bots play, in CPU time. Run: .venv/bin/python benchmarks/battle.py [GAMES]"""

import copy
import statistics
import sys
from collections import Counter
from time import process_time

from shrinehold.battle import options
from shrinehold.battle.actions import EndTurn, Move, Use
from shrinehold.battle.game import Battle
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.core import Setup
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold_tools.loading import load

TWELVE_A_SIDE = 600


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, (process_time() - start) * 1000


def report(name, times):
    times = sorted(times)
    print(f"{name}: median {statistics.median(times):.3f} ms, worst {times[-1]:.2f} ms, of {len(times)}")


def crowded(content):
    """The bot's turns, and what the screen asks for, with 12 units a side."""
    times = {name: [] for name in ("A bot's turn", "A preview", "Every approach", "A copy", "Its peer, deepcopy")}
    for seed in range(4):
        game = Battle.start(content, Setup(mode="battle", seed=seed, budget=TWELVE_A_SIDE, foes="band", goal="rout"))
        assert len(game.view().standing()) == 24
        turn = 0
        while not game.over:
            view = game.view()
            action, spent = timed(GreedyBot(seed).choose, view)
            turn += spent
            if isinstance(action, Move | Use):
                times["A preview"].append(timed(view.preview, [action])[1])
            if isinstance(action, EndTurn):
                times["A bot's turn"].append(turn)
                times["A copy"].append(timed(game.copy)[1])
                times["Its peer, deepcopy"].append(timed(copy.deepcopy, game.fight.state)[1])
                turn = 0
            elif not view.state.moved:
                times["Every approach"].append(timed(view.approaches)[1])
            game.apply(action)
    for name, each in times.items():
        report(name, each)


def random_play(content):
    dice, actions, spent = Dice(1), 0, 0
    for seed in range(20):
        game = Battle.start(content, Setup(mode="battle", seed=seed))
        start = process_time()
        while not game.over:
            game.apply(dice.pick(options.options(game.fight)))
            actions += 1
        spent += process_time() - start
    print(f"Random play, listing the actions at each step: {actions / spent:,.0f} actions a second")


def strength(content, games):
    won, played = Counter(), Counter()
    for seed in range(games):
        bots = ("greedy", "random")[:: 1 if seed % 2 else -1]
        match = start_match(content, Setup(mode="battle", seed=seed, foes="mirror", opponent=bots[1]), bots[0])
        match.play_out()
        played[goal := match.result()["goal"]] += 1
        won[goal] += match.game.outcome == ("win" if seed % 2 else "loss")
    by_goal = ", ".join(f"{goal} {won[goal]}/{played[goal]}" for goal in sorted(played))
    print(f"greedy beat random in {won.total()} of {games} even battles ({by_goal})")


if __name__ == "__main__":
    content = load()
    crowded(content)
    random_play(content)
    strength(content, int(sys.argv[1]) if len(sys.argv) > 1 else 200)
