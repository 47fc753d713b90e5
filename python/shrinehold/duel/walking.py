"""Walking, and being moved: D4."""

from typing import Literal

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts, tiles, vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import towards
from shrinehold.duel.events import Stepped, StoppedShort
from shrinehold.duel.state import Entity


def walk(arena: Arena, entity: Entity, path: tuple[Cell, ...]) -> bool:
    """Whether it got there, and no tile did anything to it.

    In the dark a way may be barred, or dearer than it seemed. Only the steps that are taken are paid for.
    """
    untouched = True
    for cell in path:
        cost = hearts.step_cost(entity.hearts)
        if cell in arena.standing or (cost > entity.energy and not entity.can_pay(cost)):
            arena.tell_of(StoppedShort, entity)
            return False
        vitals.pay(arena, entity, cost)
        entity.facing, row = towards(entity.cell, cell), entity.hearts
        shift(arena, entity, cell, "walk")
        untouched &= entity.hearts == row
    return untouched


def shift(arena: Arena, entity: Entity, cell: Cell, how: Literal["walk", "push", "leap"]) -> None:
    start, entity.cell = entity.cell, cell
    arena.standing[cell] = arena.standing.pop(start)
    arena.tell_of(Stepped, entity, start, how, also=start)
    tiles.enter(arena, entity)
