"""All the news of a duel so far, for a screen that joins it midway."""

from typing import Any

from shrinehold.core import Playable
from shrinehold.core.game import Event
from shrinehold.duel.events import News, TurnBegan
from shrinehold.duel.game import Duel


def retell(match: Playable[Any], game: Duel) -> list[Event]:
    """From its recording. Without one, only the present turn is told."""
    past = match.past() if match.actions else None
    return [_turn_of(past.game), *past.events] if past and isinstance(past.game, Duel) else [_turn_of(game)]


def _turn_of(game: Duel) -> Event:
    return News(TurnBegan(game.seat, game.world.state.round), (True, True))
