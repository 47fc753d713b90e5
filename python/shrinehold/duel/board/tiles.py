"""What tiles do to those who enter them, and how they spread."""

from shrinehold.duel.board.cellsets import BIT, BOARD, Cells, cells_of, flood, listed
from shrinehold.duel.board.compass import around
from shrinehold.duel.events import Marked
from shrinehold.duel.play import vitals
from shrinehold.duel.state import Entity, Mark
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.effects import perform
from shrinehold.rules.world import MOST_FIRINGS

MOST_IN_A_ROW = 8  # Tiles that each send an entity on to the next.


def enter(world: DuelWorld, entity: Entity, by: tuple[str, ...] = ()) -> None:
    """The tile acts at once, as the next step may depend on it. All other triggers wait."""
    listeners = world.book.on_entry.get(world.tile(entity.cell))
    if listeners and world.entering < MOST_IN_A_ROW and world.fired < MOST_FIRINGS and world.may(entity, "feel_tiles"):
        world.fired += bool(world.entering)
        world.entering += 1
        for listener in listeners:
            if context := world.firing(listener, entity, entity, None, 0, by):
                world.disturbed |= perform(listener.trigger.effects, context)
        world.entering -= 1
    if "enter" in world.book.noticed:
        world.announce("enter", entity, None, 0, by)


def changeable(world: DuelWorld) -> Cells:
    return BOARD[world.state.size] & ~(world.tiled[world.book.fixed] | BIT[world.middle])


def mark(world: DuelWorld) -> None:
    """Each source marks the nearest tile that its patch touches and can take."""
    state, book = world.state, world.book
    for source in listed(world.tiled[book.sources]):
        laid = book.tiles[world.tile(source)].spreads or ""
        taken, patch = world.tiled[book.counting_as.get(laid, book.sources)], BIT[source]
        while more := flood(patch, taken & ~patch, 1):
            patch |= more
        open_cells = (
            changeable(world) & ~taken & ~world.tiled[book.sources] & ~cells_of(each.cell for each in state.marks)
        )
        if edge := flood(patch, open_cells, 1):
            cell = next(cell for cell in around(state.size, source, 2 * state.size) if BIT[cell] & edge)
            state.marks += (Mark(cell, laid),)
            world.tell(Marked(cell), cell)


def spread(world: DuelWorld) -> None:
    for each in world.state.marks:
        if not world.stands_on(each.cell, each.tile):
            vitals.change_tile(world, each.cell, each.tile)
    world.state.marks = ()
