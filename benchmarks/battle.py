"""How fast a battle's rules and bots are, in CPU time. Run: .venv/bin/python benchmarks/battle.py"""

import copy
import statistics
from time import process_time

from shrinehold.battle.actions import EndTurn, Move, Use
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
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
        game = Battle.start(content, BattleSetup(seed=seed, budget=TWELVE_A_SIDE, foes="band", goal="rout"))
        assert len(game.view().standing()) == 24
        bot, turn = GreedyBot(seed), 0
        while not game.over:
            view = game.view()
            action, spent = timed(bot.choose, view)
            turn += spent
            if isinstance(action, Move | Use):
                times["A preview"].append(timed(view.preview, [action])[1])
            if isinstance(action, EndTurn):
                times["A bot's turn"].append(turn)
                times["A copy"].append(timed(game.copy)[1])
                times["Its peer, deepcopy"].append(timed(copy.deepcopy, game.world.state)[1])
                turn = 0
            elif not view.state.moved:
                times["Every approach"].append(timed(view.approaches)[1])
            game.apply(action)
    for name, each in times.items():
        report(name, each)


def auto_resolve(content):
    for bot, games in (("greedy", 40), ("lookahead", 6)):
        matches = [start_match(content, BattleSetup(seed=seed), bot) for seed in range(games)]
        report(f"A whole battle, {bot} against greedy", [timed(match.play_out)[1] for match in matches])
    report("Starting one", [timed(Battle.start, content, BattleSetup(seed=seed))[1] for seed in range(40)])


if __name__ == "__main__":
    content = load()
    crowded(content)
    auto_resolve(content)
