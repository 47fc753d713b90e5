"""The player's seat: what is in their hand or selected, and the one way in which a click becomes an action."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scenes.play.seat import attempt
from scenes.siege.pace import Pace
from scenes.sound import speaker
from shrinehold.core import Playable
from shrinehold.core.game import Action, Event
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.siege.actions import Command, Move, Play, Power, UseAbility
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.view import SiegeView

Aim = Play | Power | Move


class Seat:
    def __init__(
        self,
        match: Playable[SiegeView],
        acted: Callable[[Sequence[Event]], None],
        refused: Callable[[str], None],
        pointed: Callable[[], None],
    ) -> None:
        """`pointed` is called when `aim` or `selected` has changed."""
        self.match, self.view, self.pace = match, match.view(), Pace()
        self._acted, self.refuse, self._pointed = acted, refused, pointed
        self.aim: Aim | None = None  # It waits for a cell.
        self.selected: int | None = None

    def do(self, action: Action) -> bool:
        """False, and the player is told why, if it is not allowed."""
        if self._watching():
            return False
        done, events = attempt(self.match.apply, [action], self.refuse)
        if done:
            self.aim = None
            self._acted(events)
        return bool(done)

    def take_up(self, move: Aim) -> bool:
        """Does it at once if it needs no cell. Taking up what is in hand already puts it back."""
        if move == self.aim:
            self.point(None, None)
        elif self._watching():
            return False
        elif reason := self.unavailable(move):
            self.refuse(reason)
            return False
        elif isinstance(move, Move) or self.view.needs_cell(move):
            speaker.play("card_lift")
            self.point(move, None)
        else:
            return self.do(move)
        return True

    def unavailable(self, move: Aim) -> str | None:
        """Why it cannot be done on any cell."""
        return self.view.immovable(move.building) if isinstance(move, Move) else self.view.unavailable(move)

    def aimed_at(self, cell: Cell) -> Aim:
        assert self.aim
        return replace(self.aim, cell=cell)

    def point(self, aim: Aim | None, selected: int | None) -> None:
        self.aim, self.selected = aim, selected
        self._pointed()

    def put_back(self) -> bool:
        """False if nothing was in hand or selected."""
        had = self.aim is not None or self.selected is not None
        self.point(None, None)
        return had

    def card_of(self, move: Aim) -> SiegeCard:
        view = self.view
        assert not isinstance(move, Command)
        if isinstance(move, UseAbility | Move):
            sight = view.placed_by_id(move.building if isinstance(move, Move) else move.temple)
            assert sight
            return sight.card
        return next(card for card in (*view.lessons, *view.hand, *view.offer) if card.id == move.card)

    def _watching(self) -> bool:
        if self.match.automatic:
            self.refuse(tr("You are only watching this siege."))
        return self.match.automatic
