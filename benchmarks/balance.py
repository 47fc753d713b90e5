"""The table of balance targets, as Markdown. The same seeds always give the same table.

.venv/bin/python benchmarks/balance.py [ROW...] [--games N] [--seed S] [--jobs N] [--list]

A ROW is a row's name or the start of one: `duel`, `siege.greedy`, `battle.blind`. Finished games are kept, so a run
that is stopped goes on where it was, for as long as the content and the code are the same.
"""

import argparse
import importlib
import sys
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from shrinehold.battle.setup import BattleSetup
from shrinehold.bots import duel as duel_bots
from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.styles import PLANS
from shrinehold.core import Setup
from shrinehold.core.mode import setup_of
from shrinehold.duel.deck_codes import to_code
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import MODES
from shrinehold_tools.lab.decks import DeckSearch
from shrinehold_tools.lab.intervals import Interval, difference, rate
from shrinehold_tools.lab.survey import match_ups
from shrinehold_tools.simulation.games import Fixture
from shrinehold_tools.simulation.run import running, table_or_exit

ALONE = {"random": (0, 10), "greedy": (35, 55), "lookahead": (75, 90)}
CONTESTED = ("duel", "battle")  # The second seat is an equal. In a kingdom it only plays the encounters.
# Both seats get the same band, so that only the bots differ.
EVEN = {"battle": {"foes": "mirror", "goal": "rout"}}
BLIND = {mode: importlib.import_module(f"shrinehold.bots.{mode}").BLIND for mode in MODES}

# Bots that the command line does not offer. This runs on import, so every process of a pool knows them.
for mode, bots in BLIND.items():
    MODES[mode].bots.update({f"blind to {rule}": bot for rule, bot in bots.items()})
MODES["siege"].bots.update({name: partial(GreedyBot, style=plan) for name, plan in PLANS.items()})
MODES["duel"].bots.update(duel_bots.PLANS)


class Rows:
    """Each method gives rows of: what, games, the interval, its target."""

    def __init__(self, run, seed):
        self.run, self.seed = run, seed

    def play(self, fixtures):
        """Game i has seed i, so that the games of a row are independent."""
        fixtures = [Fixture(replace(setup, seed=self.seed + i), bot) for i, (setup, bot) in enumerate(fixtures)]
        games = list(self.run.play(fixtures, len(fixtures), f"{fixtures[0].setup.mode}, {fixtures[0].bot}"))
        if self.run.faults:
            sys.exit("A game raised an error, so the row cannot be measured.")
        return games

    def alone(self, mode, bot, games, difficulty="normal"):
        wins = sum(game.won() for game in self.play([(Setup(mode=mode, difficulty=difficulty), bot)] * games))
        target = ALONE.get(bot) if difficulty == "normal" else None
        who = f"`{bot}`" if bot in ALONE else f"the plan “{bot}”"
        yield f"{mode.capitalize()} at {difficulty}, won by {who}", games, rate(wins, games), target

    def against_greedy(self, mode, bot, games):
        """The bots change seats from game to game."""
        seatings = [(bot, "greedy"), ("greedy", bot)] * games
        played = self.play((setup_of(mode)(opponent=b, **EVEN.get(mode, {})), a) for a, b in seatings[:games])
        return rate(sum(score(game, i % 2) for i, game in enumerate(played)), games)

    def lookahead(self, mode, games):
        won = self.against_greedy(mode, "lookahead", games)
        yield f"{mode.capitalize()}, won by `lookahead` against `greedy`", games, won, (70, 100)

    def blind(self, mode, rule, games):
        if mode in CONTESTED:
            won = self.against_greedy(mode, f"blind to {rule}", games)
            loss = Interval(0.5 - won.value, 0.5 - won.high, 0.5 - won.low)
        else:
            arms = [self.play([(Setup(mode=mode), bot)] * games) for bot in ("greedy", f"blind to {rule}")]
            pairs = [(seeing.won(), blind.won()) for seeing, blind in zip(*arms, strict=True)]
            loss = difference(pairs.count((True, False)), pairs.count((False, True)), games)
        yield f"{mode.capitalize()}, lost by being blind to {rule}", games, loss, 10

    def heroes(self, games):
        """`games` for each match-up. Each of its heroes moves first in half of them."""
        seatings = list(permutations(self.run.table.content.of(Hero), 2)) * ((games + 1) // 2)
        played = self.play((DuelSetup(hero=a, rival=b, first=0), "greedy") for a, b in seatings)
        for each in match_ups(played):
            won = rate(each.share.won.value * each.share.games, each.share.games)
            yield f"Duel, won by {each.hero} against {each.rival}", each.share.games, won, (40, 60)
        yield "Duel, won by the first player", len(played), rate(sum(map(score, played)), len(played)), (47, 53)
        clocks = sum(game.result["ending"] == "clock" for game in played)
        yield "Duels that reach the clock", len(played), rate(clocks, len(played)), (0, 15)

    def rush(self, games):
        played = self.play([(DuelSetup(opponent="lookahead"), "rush")] * games)
        yield "Duel, won by a rush against `lookahead`", games, rate(sum(map(score, played)), games), (0, 25)

    def gauntlet(self, bot, target, games):
        """The heroes take turns."""
        setups = [DuelSetup(gauntlet=True, hero=hero) for hero in self.run.table.content.of(Hero)] * games
        wins = sum(game.won() for game in self.play((setup, bot) for setup in setups[:games]))
        yield f"Gauntlet, won by `{bot}`", games, rate(wins, games), target

    def decks(self, games):
        """The search takes `games`, and half as many new ones measure what it found."""
        search = DeckSearch(self.run, self.seed)
        best = search.strongest(games)
        for hero, shares in search.confirm(best, games // 2).items():
            print(f"{hero}: {to_code(hero, best[hero])}", file=sys.stderr)
            yield f"Duel, won by the strongest deck of {hero}", len(shares), rate(sum(shares), len(shares)), (0, 65)

    def attacker(self, games):
        played = self.play([(BattleSetup(**EVEN["battle"]), "greedy")] * games)
        yield "Battle, won by the first seat", games, rate(sum(map(score, played)), games), (47, 53)


def score(game, seat=0):
    """A draw counts half."""
    return (1 + game.won(seat) - game.won(1 - seat)) / 2


def plan(rows):
    """Each row's name, its measure, and its usual number of games."""
    for mode in MODES:
        if mode in CONTESTED:
            yield f"{mode}.lookahead", partial(rows.lookahead, mode), 100
        else:
            for bot in ALONE:
                yield f"{mode}.{bot}", partial(rows.alone, mode, bot), 50 if bot == "lookahead" else 100
        for rule in BLIND[mode]:
            yield f"{mode}.blind.{rule.replace(' ', '_')}", partial(rows.blind, mode, rule), 100
    yield "duel.heroes", rows.heroes, 100
    yield "duel.rush", rows.rush, 100
    yield "duel.gauntlet.greedy", partial(rows.gauntlet, "greedy", (10, 30)), 100
    yield "duel.gauntlet.lookahead", partial(rows.gauntlet, "lookahead", (50, 100)), 30
    yield "duel.decks", rows.decks, 1800
    yield "battle.first", rows.attacker, 400
    for difficulty in ("easy", "hard"):
        yield f"siege.level.{difficulty}", partial(rows.alone, "siege", "greedy", difficulty=difficulty), 50
    for number, name in enumerate(PLANS, 1):
        yield f"siege.plan.{number}", partial(rows.alone, "siege", name), 50


def line(what, games, found, target):
    """A target is a range of percents, or the least number of points."""
    if target is None:
        return f"| {what} | {games} | {found.percent()} | | |"
    least, most = target if isinstance(target, tuple) else (target, 100)
    if isinstance(target, tuple):
        wanted = f"under {most}%" if least == 0 else f"at least {least}%" if most == 100 else f"{least}–{most}%"
    else:
        wanted = f"at least {least} points"
    value, low, high = (round(100 * each, 6) for each in (found.value, found.low, found.high))
    met = least <= value <= most and not (least == 0 and value == most)
    verdict = ("yes" if least <= low and high <= most else "yes, within doubt") if met else "**no**"
    shown = found.percent() if isinstance(target, tuple) else found.points()
    return f"| {what} | {games} | {shown} | {wanted} | {verdict} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW")
    parser.add_argument("--games", type=int, help="for each row or match-up, instead of its usual number")
    parser.add_argument("--seed", type=int, default=0, help="the first one")
    parser.add_argument("--jobs", type=int, help="processes: one for each core")
    parser.add_argument("--list", action="store_true", help="only name the rows")
    asked = parser.parse_args()
    with running(table_or_exit(), "targets", asked.jobs, lasting=True) as run:
        rows = list(plan(Rows(run, asked.seed)))
        if unknown := [start for start in asked.rows if not any(name.startswith(start) for name, *_ in rows)]:
            parser.error(f"no row starts with {unknown[0]!r}; there are {', '.join(name for name, *_ in rows)}")
        rows = [row for row in rows if row[0].startswith(tuple(asked.rows) or "")]
        if asked.list:
            print(*(name for name, *_ in rows), sep="\n")
            return
        print("| What | Games | Measured (95% interval) | Target | Met |\n|---|---|---|---|---|")
        for _, measure, games in rows:
            for row in measure(asked.games or games):
                print(line(*row), flush=True)


if __name__ == "__main__":
    main()
