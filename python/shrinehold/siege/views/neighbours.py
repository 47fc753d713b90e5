"""Who helps whom, among defenders and traps that stand side by side."""

from shrinehold.core.grid import Cell
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.groups import NEXT_DOOR
from shrinehold.siege.map.land import GRID
from shrinehold.siege.state import Placed
from shrinehold.siege.world import SiegeWorld

HELPED = ("defender", "trap")


def is_helper(card: SiegeCard) -> bool:
    return any("neighbours" in (aura.to, getattr(aura.to, "who", None)) for aura in card.auras)


def helps(world: SiegeWorld, card: SiegeCard, cell: Cell) -> tuple[int, ...]:
    """The ids of those whom that card would help from there."""
    return tuple(each.id for each in _round(world, cell) if is_helper(card) and world.cards[each.card].type in HELPED)


def helped_by(world: SiegeWorld, card: SiegeCard, cell: Cell) -> tuple[int, ...]:
    near = _round(world, cell) if card.type in HELPED else ()
    return tuple(each.id for each in near if each.staffed and is_helper(world.card_of(each)))


def _round(world: SiegeWorld, cell: Cell) -> list[Placed]:
    at = world.chart.at
    return [at[near] for near in GRID.disc(cell, NEXT_DOOR) if near != cell and near in at]
