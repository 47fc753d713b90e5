"""Where a card or an ability may be pointed."""

from shrinehold.content.definition import plain
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.duel.board import tiles
from shrinehold.duel.board.cellsets import BIT, FARTHEST, Cells, cells_of, listed
from shrinehold.duel.board.compass import steps
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.names import card_voice
from shrinehold.duel.definitions.selectors import Aim
from shrinehold.duel.definitions.terms import UNSEEN
from shrinehold.duel.play.listings import FOES, Layout
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld, Spot
from shrinehold.rules.context import Context
from shrinehold.rules.selectors import holds

DARK = frozenset({UNSEEN})
NEWCOMER = 1_000_000  # The id of a summon that is yet to arrive, less its seat.


def cells_for(world: DuelWorld, aim: Aim, doer: Entity) -> Cells:
    at, (one, other) = aim.at, world.held
    cells = world.near[doer.cell][aim.range or FARTHEST]
    if at == "free_cell":
        cells &= ~(one | other | world.tiled[DARK])
    elif at == "tile":
        cells &= tiles.changeable(world)
    else:
        cells &= one | other if at == "anyone" else world.held[doer.seat ^ (at == "enemy")]
    if aim.only is None and aim.where is None and not world.present & world.book.of_aims:
        return cells
    return cells_of([cell for cell in listed(cells) if _suits(world, aim, doer, cell)])


def zone(world: DuelWorld, aim: Aim, doer: Entity) -> Layout:
    """The part of the layout on which `cells_for` depends."""
    cells = world.near[doer.cell][aim.range or FARTHEST]
    if aim.at == "enemy":
        return cells << FOES
    return 0 if aim.at == "tile" else cells | cells << FOES


def next_aims(world: DuelWorld, card: Creature, seat: int, cell: Cell) -> list[Cell]:
    """Where a summon that is played on that cell may then be pointed. It cannot be pointed at itself."""
    if card.aim is None:
        return []
    newcomer = embody(world.book.fighters[card.id], NEWCOMER + seat, cell)
    cells = cells_for(world, card.aim, newcomer)
    return list(listed(cells if card.aim.at == "tile" else cells & ~BIT[cell]))


def miss(world: DuelWorld, aim: Aim | None, doer: Entity, cell: Cell | None) -> str | None:
    """Why it may not be pointed there."""
    if aim is None:
        return tr("That is not aimed at anything.") if cell else None
    size = world.state.size
    if cell is None or not (0 <= cell[0] < size and 0 <= cell[1] < size):
        return choose(world, aim)
    if world.is_unseen(cell):
        return tr("You cannot see that cell.")
    there = world.standing.get(cell)
    if aim.at == "tile" and not world.changeable(cell):
        return tr("That tile cannot be changed.")
    if aim.at_entity and there and not world.may(there, "be_aimed_at", doer):
        return world.because(there, "be_aimed_at", tr("That one cannot be aimed at."))
    if aim.at == "free_cell" and there:
        return choose(world, aim)
    if aim.at_entity and not (there and (aim.at == "anyone" or (aim.at == "friend") == (there.seat == doer.seat))):
        return choose(world, aim)
    if (aim.only or aim.where) and not _suits(world, aim, doer, cell):
        return choose(world, aim)
    if aim.range and (distance := steps(doer.cell, cell)) > aim.range:
        return tr("Too far: that is {steps} steps away, and the range is {range}.", steps=distance, range=aim.range)
    return None


def choose(world: DuelWorld, aim: Aim) -> str:
    return tr("Choose {what}.", what=plain(aim.phrase(card_voice(world.book.content))))


def _suits(world: DuelWorld, aim: Aim, doer: Entity, cell: Cell) -> bool:
    context = Context(world, doer)
    if aim.at_entity:
        there = world.standing[cell]
        if not (world.may(there, "be_aimed_at", doer) and holds(aim.only, context, there)):
            return False
    return holds(aim.where, context, Spot(cell))
