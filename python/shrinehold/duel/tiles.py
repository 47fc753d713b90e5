"""What tiles do to those who enter them, and how the curse spreads: D14 to D21."""

from shrinehold.duel import hearts, vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import BIT, BOARD, Cells, cells_of, flood, listed
from shrinehold.duel.compass import around
from shrinehold.duel.definitions.terms import CURSED_TILES
from shrinehold.duel.events import Cause, Marked
from shrinehold.duel.state import Entity, Ground

CAUSES: dict[Ground, Cause] = {"nature": "gain", "cursed": "curse", "curse_source": "curse", "pink": "heal"}
ACTING = frozenset(CAUSES)
CURSING = frozenset[Ground](CURSED_TILES)
SOURCES = frozenset[Ground]({"curse_source"})
LASTING = frozenset[Ground]({"stone", "unseen"})
UNSEEN = frozenset[Ground]({"unseen"})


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


def changeable(arena: Arena) -> Cells:
    return BOARD[arena.state.size] & ~(arena.lie[LASTING] | BIT[arena.middle])


def mark(arena: Arena) -> None:
    """Each source marks the nearest tile that its curse touches and can take."""
    state = arena.state
    if not arena.lie[SOURCES]:
        return
    cursed = arena.lie[CURSING]
    for source in listed(arena.lie[SOURCES]):
        curse = BIT[source]
        while more := flood(curse, cursed & ~curse, 1):
            curse |= more
        if edge := flood(curse, changeable(arena) & ~cursed & ~cells_of(state.marks), 1):
            cell = next(cell for cell in around(state.size, source, 2 * state.size) if BIT[cell] & edge)
            state.marks += (cell,)
            arena.tell(Marked(cell), cell)


def spread(arena: Arena) -> None:
    for cell in arena.state.marks:
        if arena.tile(cell) not in CURSED_TILES:
            vitals.change_tile(arena, cell, "cursed")
    arena.state.marks = ()
