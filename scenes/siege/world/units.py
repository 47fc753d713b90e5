"""From the rules' cells to the world's units, and back."""

from godot import Vector2
from shrinehold.art import CELL
from shrinehold.core.grid import Cell
from shrinehold.siege.map.track import Spot

Point = tuple[float, float]

FEET = 16  # What stands on a cell has its feet this far below the middle, so that its body fills the cell.


def middle(spot: Spot) -> Point:
    return (spot[0] + 0.5) * CELL, (spot[1] + 0.5) * CELL


def feet(spot: Spot) -> Point:
    return (spot[0] + 0.5) * CELL, (spot[1] + 0.5) * CELL + FEET


def above(spot: Spot, height: float) -> Point:
    return (spot[0] + 0.5) * CELL, (spot[1] + 0.5) * CELL + FEET - height


def cell_at(point: Vector2) -> Cell:
    return int(point.x // CELL), int(point.y // CELL)
