"""How often each bot and each plan wins a siege, and what it plays. The same seeds always give the same table."""

import statistics
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.random import RandomBot
from shrinehold.bots.siege.styles import PLANS
from shrinehold.content.library import Content
from shrinehold.core import Bot, Match, Setup
from shrinehold.siege.game import Siege
from shrinehold.siege.view import SiegeView
from shrinehold_tools.loading import load

SHOWN = ("defender", "trap", "training", "influence", "pillage", "temple")


def row(content: Content, title: str, bot: Callable[[int], Bot[SiegeView]], difficulty: str, games: int) -> str:
    """What was played, the road and the top level are averages over the games that were won."""
    wins, played, days_lost = 0, Counter[str](), []
    for seed in range(games):
        game = Siege.start(content, Setup(seed=seed, difficulty=difficulty))
        Match(game, bot(seed)).play_out()
        view = game.view()
        if game.outcome == "win":
            wins += 1
            played.update(game.field.state.played)
            played.update(road=len(view.road.cells()), top=max(each.level for each in view.placed()))
        else:
            days_lost.append(view.day)
    averages = [f"{played[key] / wins:.1f}" if wins else "" for key in (*SHOWN, "road", "top")]
    day_lost = f"{statistics.median(days_lost):.0f}" if days_lost else ""
    return table_row(title, difficulty, f"{wins} of {games}", day_lost, *averages)


def table_row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main(games: int) -> None:
    content = load()
    heads = ["Bot", "Difficulty", "Won", "Median day lost", *(each.capitalize() for each in SHOWN), "Road", "Top level"]
    print(table_row(*heads), table_row(*["---"] * len(heads)), sep="\n")
    rows = [("`random`", RandomBot, "normal", games), ("`greedy`", GreedyBot, "normal", games)]
    rows += [(name.capitalize(), partial(GreedyBot, style=plan), "normal", games // 2) for name, plan in PLANS.items()]
    rows += [("`greedy`", GreedyBot, difficulty, games // 2) for difficulty in ("easy", "hard")]
    for each in rows:
        print(row(content, *each), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
