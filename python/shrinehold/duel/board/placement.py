"""Who stands where, and on what. Each change of that goes through here, so that the indexes follow the state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shrinehold.core.grid import Cell
from shrinehold.duel.board.cellsets import BIT, BOARD, Cells, Surroundings, TileSets, surroundings
from shrinehold.duel.board.compass import steps
from shrinehold.duel.state import Entity, State
from shrinehold.rules.world import World

if TYPE_CHECKING:
    from shrinehold.duel.rulebook import DuelBook


class Placement(World[Entity]):
    __slots__ = ("by_id", "held", "near", "roster", "standing", "state", "tiled")

    book: "DuelBook"
    state: State
    standing: dict[Cell, Entity]
    held: list[Cells]  # For each seat, the cells of its entities.
    tiled: TileSets
    near: Surroundings
    by_id: dict[int, Entity]
    roster: object  # Another one whenever an entity comes or goes.

    def survey(self) -> None:
        """Makes every index anew. Whoever changes the state other than through the rules must call it."""
        state = self.state
        self.standing = {each.cell: each for each in state.entities}
        self.by_id = {each.id: each for each in state.entities}
        self.held, self.roster = [0, 0], object()
        for each in state.entities:
            self.held[each.seat] |= BIT[each.cell]
        self.tiled, self.near = TileSets(state.size, state.tiles), surroundings(state.size)

    def notice(self, entity: Entity) -> None:
        """It has come to stand on another tile, or what it has has changed."""
        raise NotImplementedError

    # Cells

    @property
    def middle(self) -> Cell:
        return self.state.size // 2, self.state.size // 2

    def tile(self, cell: Cell) -> str:
        state = self.state
        return state.tiles[cell[1] * state.size + cell[0]]

    def stands_on(self, cell: Cell, tile: str) -> bool:
        return self.tile(cell) in self.book.counting_as.get(tile, ())

    def changeable(self, cell: Cell) -> bool:
        return cell != self.middle and self.tile(cell) not in self.book.fixed

    def free(self, cell: Cell) -> bool:
        size = self.state.size
        return 0 <= cell[0] < size and 0 <= cell[1] < size and cell not in self.standing

    def free_cells(self) -> Cells:
        one, other = self.held
        return BOARD[self.state.size] ^ one ^ other

    def lay(self, cell: Cell, tile: str) -> None:
        state = self.state
        index = cell[1] * state.size + cell[0]
        state.tiles = (*state.tiles[:index], tile, *state.tiles[index + 1 :])
        self.tiled = self.tiled.changed(state.tiles, cell, tile)
        if entity := self.standing.get(cell):
            self.notice(entity)

    # Entities

    def entity(self, id: int) -> Entity | None:
        return self.by_id.get(id)

    def enemies(self, seat: int) -> list[Entity]:
        return [entity for entity in self.state.entities if entity.seat != seat]

    def put(self, entity: Entity, index: int | None = None) -> None:
        """It is the youngest on the board, unless it has an `index` among the entities."""
        entities = self.state.entities
        entities.insert(len(entities) if index is None else index, entity)
        self.standing[entity.cell] = self.by_id[entity.id] = entity
        self.held[entity.seat] ^= BIT[entity.cell]
        self.roster = object()
        self.notice(entity)

    def take_off(self, entity: Entity) -> int:
        """Gives the index that it had among the entities."""
        index = self.state.entities.index(entity)
        del self.state.entities[index], self.standing[entity.cell], self.by_id[entity.id]
        self.held[entity.seat] ^= BIT[entity.cell]
        self.roster = object()
        return index

    def shift(self, entity: Entity, cell: Cell) -> str:
        """To a free cell. Gives the tile there."""
        state, start, entity.cell = self.state, entity.cell, cell
        self.standing[cell] = self.standing.pop(start)
        self.held[entity.seat] ^= BIT[start] | BIT[cell]
        if (tile := state.tiles[cell[1] * state.size + cell[0]]) in self.book.underfoot:
            self.notice(entity)
        return tile

    # What the language asks

    def everyone(self) -> Sequence[Entity]:
        return self.state.entities

    def thing(self, id: int) -> Entity | None:
        return self.by_id.get(id)

    def side(self, thing: Entity) -> int:
        return thing.seat

    def alive(self, thing: Entity) -> bool:
        return self.by_id.get(thing.id) is thing

    def place(self, thing: Entity) -> Cell:
        return thing.cell

    def distance(self, one: Cell, other: Cell) -> float:
        return steps(one, other)
