"""The modes and their bots, by the names that the command line and replays use."""

from collections.abc import Callable
from typing import Any, NamedTuple

from shrinehold.battle.game import Battle
from shrinehold.bots import battle, duel, kingdom, siege
from shrinehold.campaign.game import Campaign
from shrinehold.content.library import Content
from shrinehold.core import BadReplay, BadSetup, Bot, Game, Match, Replay, Setup
from shrinehold.core.game import HUMAN
from shrinehold.duel.game import Duel
from shrinehold.siege.game import Siege


class Mode(NamedTuple):
    start: Callable[[Content, Setup], Game[Any]]
    load: Callable[[Content, bytes], Game[Any]]  # From what its `save` gave.
    bots: dict[str, Callable[[int], Bot[Any]]]
    opposed: bool = False  # It has a second seat, which the setup's opponent takes.


MODES = {
    "siege": Mode(Siege.start, Siege.load, siege.BOTS),
    "duel": Mode(Duel.start, Duel.load, duel.BOTS, opposed=True),
    "battle": Mode(Battle.start, Battle.load, battle.BOTS, opposed=True),
    "kingdom": Mode(Campaign.start, Campaign.load, kingdom.BOTS, opposed=True),
}
BOTS = tuple(dict.fromkeys(name for mode in MODES.values() for name in mode.bots))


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


def replay_match(content: Content, replay: Replay) -> Match[Any]:
    """A match that follows the record. Raises BadReplay, as does its `step` where the game differs."""
    if replay.content != content.digest:
        raise BadReplay("it was recorded with other content: another version of the game, or other mods")
    try:
        return Match(_mode(replay.setup).start(content, replay.setup), replay=replay)
    except BadSetup as error:
        raise BadReplay(str(error)) from None


def verify(content: Content, replay: Replay) -> Match[Any]:
    """Plays the record through. Raises BadReplay unless it ends as it says."""
    match = replay_match(content, replay)
    match.play_out()
    result = match.result()
    for key in {**result, **replay.result}:
        if result.get(key) != replay.result.get(key):
            raise BadReplay(f"it records {key!r} as {replay.result.get(key)!r}, but the game gives {result.get(key)!r}")
    return match


def _bot(setup: Setup, name: str, seed: int) -> Bot[Any]:
    bots = _mode(setup).bots
    if name not in bots:
        raise BadSetup(f"there is no bot {name!r} for {setup.mode}; there are {', '.join(bots)}")
    return bots[name](seed)


def _mode(setup: Setup) -> Mode:
    if setup.mode not in MODES:
        raise BadSetup(f"there is no mode {setup.mode!r}; there are {', '.join(MODES)}")
    return MODES[setup.mode]
