"""The modes and their bots, by the names that the command line and replays use.

A mode is imported when it is first played: all four take half a second, which the title screen should not wait for.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Bot, Game, Match, Setup
from shrinehold.core.game import HUMAN

BOTS = ("random", "greedy", "lookahead")


class Mode(NamedTuple):
    start: Callable[[Content, Setup], Game[Any]]
    load: Callable[[Content, bytes], Game[Any]]  # From what its `save` gave.
    bots: dict[str, Callable[[int], Bot[Any]]]
    opposed: bool = False  # It has a second seat, which the setup's opponent takes.


def _siege() -> Mode:
    from shrinehold.bots import siege
    from shrinehold.siege.game import Siege

    return Mode(Siege.start, Siege.load, siege.BOTS)


def _duel() -> Mode:
    from shrinehold.bots import duel
    from shrinehold.duel.game import Duel

    return Mode(Duel.start, Duel.load, duel.BOTS, opposed=True)


def _battle() -> Mode:
    from shrinehold.battle.game import Battle
    from shrinehold.bots import battle

    return Mode(Battle.start, Battle.load, battle.BOTS, opposed=True)


def _kingdom() -> Mode:
    from shrinehold.bots import kingdom
    from shrinehold.campaign.game import Campaign

    return Mode(Campaign.start, Campaign.load, kingdom.BOTS, opposed=True)


class _Modes(Mapping[str, Mode]):
    def __init__(self, **modes: Callable[[], Mode]) -> None:
        self._modes = modes

    def __getitem__(self, name: str) -> Mode:
        return self._modes[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._modes)

    def __len__(self) -> int:
        return len(self._modes)


MODES: Mapping[str, Mode] = _Modes(siege=_siege, duel=_duel, battle=_battle, kingdom=_kingdom)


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
    bots = _mode(setup).bots
    if name not in bots:
        raise BadSetup(f"there is no bot {name!r} for {setup.mode}; there are {', '.join(bots)}")
    return bots[name](seed)


def _mode(setup: Setup) -> Mode:
    if setup.mode not in MODES:
        raise BadSetup(f"there is no mode {setup.mode!r}; there are {', '.join(MODES)}")
    return MODES[setup.mode]
