"""The modes and their bots, by the names that the command line and replays use."""

from typing import Any

from shrinehold.content.known import look_up
from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Bot, Game, Match, Setup
from shrinehold.core.deferred import Deferred
from shrinehold.core.mode import Mode, all_modes
from shrinehold.core.setup import HUMAN

BOTS = ("random", "greedy", "lookahead")
MODES = Deferred(all_modes)


def start_match(content: Content, setup: Setup, bot: str | None = None) -> Match[Any]:
    """With a bot's name, that bot takes the player's seat. Raises BadSetup."""
    return seated(_mode(setup).start(content, setup), bot)


def seated(game: Game[Any], bot: str | None = None) -> Match[Any]:
    """A match for a game at any point of its course. Raises BadSetup."""
    setup, mode = game.setup, _mode(game.setup)
    if mode.opposed and bot and setup.opponent == HUMAN:
        raise BadSetup("a bot in the player's seat needs a bot for its opponent")
    # The opponent's seed is one that no game has, so that two bots of a kind don't roll alike.
    opponent = _bot(setup, setup.opponent, ~setup.seed) if mode.opposed and setup.opponent != HUMAN else None
    return Match(game, bot=_bot(setup, bot, setup.seed) if bot else None, opponent=opponent)


def _bot(setup: Setup, name: str, seed: int) -> Bot[Any]:
    return look_up(f"{setup.mode} bot", name, _mode(setup).bots)(seed)


def _mode(setup: Setup) -> Mode:
    return look_up("mode", setup.mode, MODES)
