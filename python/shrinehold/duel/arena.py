"""A duel's state together with its content, and the questions that every rule asks of the two."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.core.game import Action, Event
from shrinehold.core.grid import Cell
from shrinehold.duel.cellsets import BOARD, Cells, Lie, cells_of
from shrinehold.duel.compass import grid_of, square
from shrinehold.duel.definitions.aims import ANYONE, Condition
from shrinehold.duel.definitions.effects import Moment, Trigger
from shrinehold.duel.definitions.terms import CURSED_TILES, DOOM_ROUND
from shrinehold.duel.events import Befell, News
from shrinehold.duel.rulebook import Rulebook
from shrinehold.duel.state import Entity, Ground, State

BOTH = (True, True)


class Due(NamedTuple):
    """A trigger that has been set off, and waits for what set it off to finish."""

    trigger: Trigger
    doer: Entity
    other: Entity | None


class Listing(Struct, gc=False):
    """An entity's orders. They hold for as long as it, and who stands in the zone around it, stay the same."""

    entity: Entity
    zone: Cells
    free: Cells
    foes: Cells
    actions: tuple[Action, ...]


class Arena:
    __slots__ = ("_lie", "_listed", "book", "due", "fired", "news", "quiet", "standing", "state")

    def __init__(self, book: Rulebook, state: State, quiet: bool = False, lie: Lie | None = None) -> None:
        self.book, self.state = book, state
        self.standing = {entity.cell: entity for entity in state.entities}
        self.news: list[News] = []
        self.quiet = quiet  # Nobody wants its news, as in a bot's trials.
        self.due: list[Due] = []
        self.fired = 0
        self._listed: tuple[int, object, dict[int, Listing]] | None = None
        self._lie = Lie(state.size, state.tiles) if lie is None else lie

    def copy(self, quiet: bool = False) -> "Arena":
        return Arena(self.book, self.state.copy(), quiet, self._lie)

    def shown_as(self, state: State) -> "Arena":
        """For a copy of its state with some things hidden. What either works out about the board serves both."""
        if state.tiles is not self.state.tiles:
            return Arena(self.book, state)
        twin = Arena(self.book, state, lie=self.lie)
        twin._listed = state.turn, state.tiles, self.listings()
        return twin

    def listings(self) -> dict[int, Listing]:
        """By the entity's id. A new turn or a changed tile voids them all."""
        state, listed = self.state, self._listed
        if listed is None or listed[0] != state.turn or listed[1] is not state.tiles:
            listed = self._listed = state.turn, state.tiles, {}
        return listed[2]

    # The board

    @property
    def middle(self) -> Cell:
        return self.state.size // 2, self.state.size // 2

    def tile(self, cell: Cell) -> Ground:
        return self.state.tiles[cell[1] * self.state.size + cell[0]]

    def free(self, cell: Cell) -> bool:
        size = self.state.size
        return 0 <= cell[0] < size and 0 <= cell[1] < size and cell not in self.standing

    def free_cells(self) -> Cells:
        return BOARD[self.state.size] ^ cells_of(self.standing)

    @property
    def lie(self) -> Lie:
        if self._lie.tiles is not self.state.tiles:
            self._lie = Lie(self.state.size, self.state.tiles)
        return self._lie

    def changeable(self, cell: Cell) -> bool:
        return cell != self.middle and self.tile(cell) not in ("stone", "unseen")

    # Entities

    def entity(self, id: int) -> Entity | None:
        for entity in self.state.entities:
            if entity.id == id:
                return entity
        return None

    def enemies(self, seat: int) -> list[Entity]:
        return [entity for entity in self.state.entities if entity.seat != seat]

    def webbed(self, entity: Entity) -> bool:
        return entity.webbed_until > self.state.turn

    def doomed(self, entity: Entity) -> bool:
        """D1: late in the game a hero can neither heal nor gain hearts."""
        return entity.id < 2 and self.state.round >= DOOM_ROUND

    def meets(self, entity: Entity, condition: Condition) -> bool:
        if condition == ANYONE:
            return True
        tiles = CURSED_TILES if condition.tile == "cursed" else (condition.tile,)
        return (
            condition.kin in (None, entity.kin)
            and condition.hero in (None, entity.hero)
            and (condition.tile is None or self.tile(entity.cell) in tiles)
            and (condition.heart is None or condition.heart in entity.hearts)
            and (condition.lacks is None or condition.lacks not in entity.hearts)
        )

    def set_off(self, moment: Moment, doer: Entity, other: Entity | None = None) -> None:
        triggers = self.book.triggers
        for trigger in triggers.get(doer.card, ()) + triggers.get(doer.arms or "", ()):
            if trigger.when == moment and self.meets(doer, trigger.condition):
                self.due.append(Due(trigger, doer, other))

    def set_off_side(self, moment: Moment, seat: int, other: Entity | None = None) -> None:
        triggers = self.book.triggers
        for entity in self.state.entities:
            if entity.seat == seat and (entity.arms or entity.card in triggers):
                self.set_off(moment, entity, other)

    # Sight

    def blind(self, seat: int) -> bool:
        return self.state.sides[seat].blind_until > self.state.turn and self.state.outcome is None

    def sees(self, seat: int, cell: Cell) -> bool:
        return not self.blind(seat) or cell in self.lit(seat)

    def lit(self, seat: int) -> frozenset[Cell]:
        """D24: what a blind player sees. A hero's fall ends the game, and the darkness with it."""
        hero = self.entity(seat)
        return square(hero.cell) if hero else frozenset(grid_of(self.state.size).cells)

    def sees_side(self, seat: int, other: int) -> bool:
        """A player's cards and mana are in sight for as long as their hero is."""
        if seat == other or not self.blind(seat):
            return True
        hero = self.entity(other)
        return hero is not None and self.sees(seat, hero.cell)

    def tell(self, event: Event, *cells: Cell) -> None:
        """It is seen by whoever sees all those cells."""
        if not self.quiet:
            self.news.append(News(event, self._witnesses(*cells) if self._dark() else BOTH))

    def tell_of(self, kind: type[Befell], entity: Entity, *details: object, also: Cell | None = None) -> None:
        if not self.quiet:
            seen = self._witnesses(entity.cell, also or entity.cell) if self._dark() else BOTH
            self.news.append(News(kind(replace(entity), *details), seen))

    def tell_of_side(self, event: Event, seat: int) -> None:
        if not self.quiet:
            self.news.append(News(event, (self.sees_side(0, seat), self.sees_side(1, seat))))

    def _dark(self) -> bool:
        state = self.state
        return state.sides[0].blind_until > state.turn or state.sides[1].blind_until > state.turn

    def _witnesses(self, *cells: Cell) -> tuple[bool, bool]:
        return all(self.sees(0, cell) for cell in cells), all(self.sees(1, cell) for cell in cells)
