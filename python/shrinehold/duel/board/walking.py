"""Walking, and being moved."""

from typing import Literal

from shrinehold.core.grid import Cell
from shrinehold.duel.board import tiles
from shrinehold.duel.board.compass import ahead, towards
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.events import Stepped, StoppedShort
from shrinehold.duel.play import vitals
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

How = Literal["walk", "push", "leap"]


def walk(world: DuelWorld, entity: Entity, path: tuple[Cell, ...]) -> bool:
    """Whether it got there.

    In the dark a way may be barred, or dearer than it seemed, and a tile may stop it or send it elsewhere. Only the
    steps that are taken are paid for.
    """
    here, taken = entity.cell, 0
    for cell in path:
        if world.standing.get(here) is not entity:
            break
        cost = world.step_cost(entity)
        if (
            cell in world.standing
            or (cost > entity.energy and not entity.can_pay(cost))
            or (world.present & world.book.of_moves and not world.may(entity, "move"))
        ):
            world.tell_of(StoppedShort, entity)
            break
        vitals.pay(world, entity, cost)
        entity.facing, here, taken = towards(entity.cell, cell), cell, taken + 1
        _shift(world, entity, cell, "walk")
    _moved(world, entity, taken, "walk")
    return taken == len(path)


def push(world: DuelWorld, entity: Entity, way: Facing, cells: int) -> int:
    """Gives how far it went."""
    taken = 0
    while taken < cells and _can_be_put(world, entity, cell := ahead(entity.cell, way)):
        _shift(world, entity, cell, "push")
        taken += 1
    return _moved(world, entity, taken, "push")


def pull(world: DuelWorld, entity: Entity, goal: Cell, cells: int) -> int:
    taken = 0
    while taken < cells and entity.cell != goal:
        if not _can_be_put(world, entity, cell := ahead(entity.cell, towards(entity.cell, goal))):
            break
        _shift(world, entity, cell, "push")
        taken += 1
    return _moved(world, entity, taken, "push")


def leap(world: DuelWorld, entity: Entity, cell: Cell) -> int:
    if not _can_be_put(world, entity, cell):
        return 0
    _shift(world, entity, cell, "leap")
    return _moved(world, entity, 1, "leap")


def swap(world: DuelWorld, one: Entity, other: Entity) -> int:
    if not all(world.alive(each) and world.may(each, "be_moved") for each in (one, other)):
        return 0
    index = world.take_off(other)
    goal, other.cell = other.cell, one.cell
    world.shift(one, goal)
    world.put(other, index)
    for entity, start in ((one, other.cell), (other, one.cell)):
        world.tell_of(Stepped, entity, start, "leap", also=start)
    for entity in filter(world.alive, (one, other)):
        tiles.enter(world, entity, ("leap",))
        _moved(world, entity, 1, "leap")
    return 1


def _can_be_put(world: DuelWorld, entity: Entity, cell: Cell) -> bool:
    return world.free(cell) and world.alive(entity) and world.may(entity, "be_moved")


def _shift(world: DuelWorld, entity: Entity, cell: Cell, how: How) -> None:
    start, tile = entity.cell, world.shift(entity, cell)
    world.tell_of(Stepped, entity, start, how, also=start)
    if tile in world.book.on_entry or "enter" in world.book.noticed:
        tiles.enter(world, entity, (how,))


def _moved(world: DuelWorld, entity: Entity, taken: int, how: How) -> int:
    if taken and "moved" in world.book.noticed:
        world.announce("moved", entity, None, taken, (how,))
    return taken
