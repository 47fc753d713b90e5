"""Lets a mode's screen play one fight of a campaign or a run as if it were a game of its own."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from shrinehold.core.game import Action, Bot, Event, Game, Guide, Refused
from shrinehold.core.language import tr
from shrinehold.core.match import Match


class EncounterMatch:
    """A `Playable` whose `game` is the real battle, siege or duel. Every move goes through the outer match, which
    alone is recorded and saved."""

    def __init__(self, outer: Match[Any], game: Game[Any] | None = None) -> None:
        """Unless `game` is given, it is the outer game's `contest`."""
        self._outer = outer
        self.game: Game[Any] = game or cast(Any, outer.game).contest
        self.guide: Guide | None = None
        self.moves = outer.moves

    @property
    def actions(self) -> int:
        return self._outer.actions

    @property
    def alterations(self) -> int:
        return self._outer.alterations

    @property
    def held(self) -> bool:
        return self._outer.held

    @held.setter
    def held(self, held: bool) -> None:
        self._outer.held = held

    @property
    def automatic(self) -> bool:
        return self._outer.automatic

    @property
    def finished(self) -> bool:
        return self.game.over or self._outer.finished

    @property
    def bot_to_move(self) -> Bot[Any] | None:
        return None if self.game.over else self._outer.bot_to_move

    def view(self) -> Any:
        return self.game.view()

    def apply(self, action: Action) -> Sequence[Event]:
        if self.game.over:
            raise Refused(tr("The encounter is over."))
        return self._outer.apply(action)

    def step(self, ticks: int) -> list[Event]:
        return [] if self.finished else self._outer.step(ticks)

    def ponder(self) -> Iterator[None]:
        return iter(()) if self.finished else self._outer.ponder()

    def past(self) -> None:
        """The recording is of the outer game."""
