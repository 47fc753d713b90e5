"""What each player sees, and the news that tells them of it."""

from msgspec.structs import replace

from shrinehold.core.game import Event
from shrinehold.core.grid import Cell
from shrinehold.duel.board.compass import grid_of, square
from shrinehold.duel.definitions.terms import UNSEEN
from shrinehold.duel.events import Befell, Blinded, News
from shrinehold.duel.presence import Presence
from shrinehold.duel.state import Entity

BOTH = (True, True)


class Telling(Presence):
    __slots__ = ("news", "quiet")

    news: list[News]
    quiet: bool  # Nobody wants its news, as in a bot's trials.

    def look_again(self) -> None:
        """Whether a player sees is kept with the side, as a view may lack the hero that decides it."""
        for seat, side in enumerate(self.state.sides):
            if (hero := self.entity(seat)) and side.blind == self.may(hero, "see"):
                side.blind = not side.blind
                if side.blind:
                    self.tell(Blinded(seat))

    def blind(self, seat: int) -> bool:
        return self.state.sides[seat].blind and self.state.outcome is None

    def sees(self, seat: int, cell: Cell) -> bool:
        return not self.blind(seat) or cell in self.lit(seat)

    def lit(self, seat: int) -> frozenset[Cell]:
        """What a blind player sees. A hero's fall ends the game, and the darkness with it."""
        hero = self.entity(seat)
        return square(hero.cell) if hero else frozenset(grid_of(self.state.size).cells)

    def sees_side(self, seat: int, other: int) -> bool:
        """A player's cards and mana are in sight for as long as their hero is."""
        if seat == other or not self.blind(seat):
            return True
        hero = self.entity(other)
        return hero is not None and self.sees(seat, hero.cell)

    def is_unseen(self, cell: Cell) -> bool:
        return self.tile(cell) == UNSEEN

    def tell(self, event: Event, *cells: Cell) -> None:
        """It is seen by whoever sees all those cells."""
        if not self.quiet:
            self.news.append(News(event, self._witnesses(*cells) if self.dark else BOTH))

    def tell_of(self, kind: type[Befell], entity: Entity, *details: object, also: Cell | None = None) -> None:
        if not self.quiet:
            one, other = self.state.sides
            seen = self._witnesses(entity.cell, also or entity.cell) if one.blind or other.blind else BOTH
            self.news.append(News(kind(replace(entity), *details), seen))

    def tell_of_side(self, event: Event, seat: int) -> None:
        if not self.quiet:
            self.news.append(News(event, (self.sees_side(0, seat), self.sees_side(1, seat)) if self.dark else BOTH))

    @property
    def dark(self) -> bool:
        return self.state.sides[0].blind or self.state.sides[1].blind

    def _witnesses(self, *cells: Cell) -> tuple[bool, bool]:
        return all(self.sees(0, cell) for cell in cells), all(self.sees(1, cell) for cell in cells)
