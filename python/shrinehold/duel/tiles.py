"""What tiles do to those who enter them, and how the curse spreads: D14 to D21."""

from shrinehold.content.duel.terms import CURSED_TILES
from shrinehold.core.grid import Cell
from shrinehold.duel import hearts, vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import around, beside, grid_of
from shrinehold.duel.events import Cause, Marked
from shrinehold.duel.state import Entity, Ground

CAUSES: dict[Ground, Cause] = {"nature": "gain", "cursed": "curse", "curse_source": "curse", "pink": "heal"}


def touched(arena: Arena, entity: Entity, tile: Ground, row: hearts.Row, bathed: bool) -> hearts.Row:
    """What entering that tile makes of that row. Planning a way asks it too, so the two cannot differ."""
    if entity.flying:
        return row
    if tile in CURSED_TILES:
        return row if entity.warded else hearts.cursed(row)
    if tile == "nature" and "nature" not in row and not arena.doomed(entity):
        return hearts.gained(row, "nature")
    if tile == "pink" and not bathed and not arena.doomed(entity):
        return hearts.healed(row, 1)
    return row


def enter(arena: Arena, entity: Entity) -> None:
    tile = arena.tile(entity.cell)
    if tile in CAUSES:
        row = touched(arena, entity, tile, entity.hearts, entity.has_bathed)
        if vitals.set_hearts(arena, entity, row, CAUSES[tile]) and tile == "pink":
            entity.has_bathed = True


def mark(arena: Arena) -> None:
    """Each source marks the nearest tile that its curse touches and can take."""
    state = arena.state
    if "curse_source" not in state.tiles:
        return
    for source, tile in zip(grid_of(state.size).cells, state.tiles, strict=True):
        if tile == "curse_source":
            edge = _edge(arena, source).difference(state.marks)
            if cell := next((cell for cell in around(state.size, source, 2 * state.size) if cell in edge), None):
                state.marks += (cell,)
                arena.tell(Marked(cell), cell)


def spread(arena: Arena) -> None:
    for cell in arena.state.marks:
        if arena.tile(cell) not in CURSED_TILES:
            vitals.change_tile(arena, cell, "cursed")
    arena.state.marks = ()


def _edge(arena: Arena, source: Cell) -> set[Cell]:
    curse, met, edge = [source], {source}, set()
    for cell in curse:
        for near in beside(arena.state.size)[cell]:
            if near not in met:
                met.add(near)
                if arena.tile(near) in CURSED_TILES:
                    curse.append(near)
                elif arena.changeable(near):
                    edge.add(near)
    return edge
