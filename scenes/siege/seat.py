"""The player's seat: what is in their hand or selected, and the one way in which a click becomes an action."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scenes.play.seat import attempt
from scenes.siege.pace import Pace
from scenes.sound import speaker
from shrinehold.core import Match
from shrinehold.core.game import Action, Event
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.siege.actions import Cast, Play, UseAbility
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.view import SiegeView

Move = Play | Cast | UseAbility


class Seat:
    def __init__(
        self,
        match: Match[SiegeView],
        acted: Callable[[Sequence[Event]], None],
        refused: Callable[[str], None],
        pointed: Callable[[], None],
    ) -> None:
        """`pointed` is called when `aim` or `selected` has changed."""
        self.match, self.view, self.pace = match, match.view(), Pace()
        self._acted, self.refuse, self._pointed = acted, refused, pointed
        self.aim: Move | None = None  # It waits for a cell.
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

    def take_up(self, move: Move) -> bool:
        """Does it at once if it needs no cell. Taking up what is in hand already puts it back."""
        if move == self.aim:
            self.point(None, None)
        elif self._watching():
            return False
        elif reason := self.view.unavailable(move):
            self.refuse(reason)
            return False
        elif self.view.needs_cell(move):
            speaker.play("card_lift")
            self.point(move, None)
        else:
            return self.do(move)
        return True

    def aimed_at(self, cell: Cell) -> Move:
        assert self.aim
        return replace(self.aim, cell=cell)

    def point(self, aim: Move | None, selected: int | None) -> None:
        self.aim, self.selected = aim, selected
        self._pointed()

    def put_back(self) -> bool:
        """False if nothing was in hand or selected."""
        had = self.aim is not None or self.selected is not None
        self.point(None, None)
        return had

    def card_of(self, move: Move) -> SiegeCard:
        view = self.view
        if isinstance(move, UseAbility):
            return next(temple.card for temple in view.placed("temple") if temple.id == move.temple)
        return next(card for card in (*view.lessons, *view.hand, *view.offer) if card.id == move.card)

    def _watching(self) -> bool:
        if self.match.automatic:
            self.refuse(tr("You are only watching this siege."))
        return self.match.automatic
