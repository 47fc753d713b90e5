"""How fast a battle's rules and bots are, in CPU time. Run: .venv/bin/python benchmarks/battle.py"""

import copy
import statistics
from time import process_time

from shrinehold.battle.actions import EndTurn, Move, Use
from shrinehold.battle.bands.bosses import boss_recruit
from shrinehold.battle.bands.recruiting import raise_band
from shrinehold.battle.bands.veterans import seasoned
from shrinehold.battle.events import TurnBegan
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.bots.battle.lookahead import LookaheadBot
from shrinehold.core.bands import Band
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


def at_the_citadel(content, seed):
    """The largest field, with works, a boss, a side goal and 12 veterans a side."""
    dice = Dice.seeded(seed)
    own, foes = (
        [seasoned(content, each, 5, dice) for each in raise_band(content, TWELVE_A_SIDE, dice).recruits] for _ in "ab"
    )
    foes[0] = boss_recruit(content, content["boss_ilyra"], 150)
    bands = {"band": Band(recruits=tuple(own)), "rival_band": Band(recruits=tuple(foes))}
    place = {"battlefield": "citadel", "works": ("palisade_wall", "keep_tower"), "side_goal": "open_the_chest"}
    assert len(own) == len(foes) == 12
    return Battle.start(content, BattleSetup(seed=seed, goal="rout", **bands, **place))


def thinking(content, turns=20):
    """A turn of lookahead, in every fifth turn of a battle that greedy plays."""
    game, greedy, times = at_the_citadel(content, 0), GreedyBot(0), []
    for turn in range(5 * turns):
        if turn % 5 == 0 and game.view().active:
            times.append(timed(LookaheadBot(0).choose, game.view())[1])
        while not game.over and not any(isinstance(each, TurnBegan) for each in game.apply(greedy.choose(game.view()))):
            pass
    report("A turn of lookahead", times)


def crowded(content):
    """The bot's turns, and what the screen asks for, with 12 units a side."""
    times = {name: [] for name in ("A bot's turn", "A preview", "Every approach", "A copy", "Its peer, deepcopy")}
    for seed in range(4):
        game, bot, turn = at_the_citadel(content, seed), GreedyBot(seed), 0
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
    for bot, games in (("greedy", 40), ("lookahead", 2)):
        matches = [start_match(content, BattleSetup(seed=seed), bot) for seed in range(games)]
        report(f"A whole battle, {bot} against greedy", [timed(match.play_out)[1] for match in matches])
    report("Starting one", [timed(Battle.start, content, BattleSetup(seed=seed))[1] for seed in range(40)])


if __name__ == "__main__":
    content = load()
    crowded(content)
    thinking(content)
    auto_resolve(content)
