"""Where a card or an ability may be pointed."""

from shrinehold.content.definition import plain
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.duel import tiles
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import BIT, BOARD, Cells, cells_of, listed, near
from shrinehold.duel.compass import steps
from shrinehold.duel.definitions.aims import ANYONE, Aim
from shrinehold.duel.state import Entity


def cells_for(arena: Arena, aim: Aim, doer: Entity, free: Cells, foes: Cells) -> Cells:
    size, at = arena.state.size, aim.at
    cells = near(size, doer.cell, aim.range) if aim.range else BOARD[size]
    if at == "free_cell":
        return cells & free & ~arena.lie[tiles.UNSEEN]
    if at == "tile":
        return cells & tiles.changeable(arena)
    cells &= foes if at == "enemy" else ~(free | foes) if at == "friend" else ~free
    if aim.only == ANYONE:
        return cells
    return cells_of(cell for cell in listed(cells) if arena.meets(arena.standing[cell], aim.only))


def miss(arena: Arena, aim: Aim | None, doer: Entity, cell: Cell | None) -> str | None:
    """Why it may not be pointed there."""
    if aim is None:
        return tr("That is not aimed at anything.") if cell else None
    if cell is None or not BIT.get(cell, 0) & BOARD[arena.state.size]:
        return _choose(aim)
    if arena.tile(cell) == "unseen":
        return tr("You cannot see that cell.")
    there = arena.standing.get(cell)
    if aim.at == "tile":
        if not arena.changeable(cell):
            return tr("That tile cannot be changed.")
    elif there if aim.at == "free_cell" else not (there and _suits(arena, aim, doer, there)):
        return _choose(aim)
    if aim.range and (distance := steps(doer.cell, cell)) > aim.range:
        return tr("Too far: that is {steps} steps away, and the range is {range}.", steps=distance, range=aim.range)
    return None


def _choose(aim: Aim) -> str:
    return tr("Choose {what}.", what=plain(aim.phrase()))


def _suits(arena: Arena, aim: Aim, doer: Entity, entity: Entity) -> bool:
    return (aim.at == "anyone" or (aim.at == "friend") == (entity.seat == doer.seat)) and arena.meets(entity, aim.only)
