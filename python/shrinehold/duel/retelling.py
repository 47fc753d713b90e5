"""All the news of a duel so far, for a screen that joins it midway."""

from typing import Any

import msgspec

from shrinehold.core import BadSetup, Match, Refused
from shrinehold.core.game import Event
from shrinehold.duel.events import News, TurnBegan
from shrinehold.duel.game import Duel


def retell(match: Match[Any], game: Duel) -> list[Event]:
    """It plays the record again. If that leads elsewhere, as with changed content, only the present turn is told."""
    content = game.arena.book.content
    try:
        again = Duel.load(content, match.origin) if match.origin else Duel.start(content, game.setup)
        news = [
            _turn_of(again),
            *(each for move in match.moves for each in again.apply(again.read_action(move.action))),
        ]
    except (BadSetup, Refused, msgspec.MsgspecError):
        return [_turn_of(game)]
    return news if again.arena.state == game.arena.state else [_turn_of(game)]


def _turn_of(game: Duel) -> Event:
    return News(TurnBegan(game.seat, game.arena.state.round), (True, True))
