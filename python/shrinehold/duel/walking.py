"""Where an entity can walk, and walking there: D4."""

from typing import Literal, NamedTuple

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts, tiles, vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import beside, towards
from shrinehold.duel.events import Stepped, StoppedShort
from shrinehold.duel.state import Entity


class Route(NamedTuple):
    cost: int
    path: tuple[Cell, ...]  # Without the cell that it starts from.
    hearts: hearts.Row  # As they are at its end; so too the rest.
    energy: int
    bathed: bool


def routes(arena: Arena, entity: Entity) -> dict[Cell, Route]:
    """The best way to each cell that it can pay to reach. A tile on the way may change what the next step costs."""
    found: dict[Cell, Route] = {}
    if arena.webbed(entity):
        return found
    standing, neighbours = arena.standing, beside(arena.state.size)
    edge = [(entity.cell, Route(0, (), entity.hearts, entity.energy, entity.has_bathed))]
    for here, (spent, path, row, energy, bathed) in edge:
        cost = hearts.step_cost(row)
        if cost > energy:
            if cost > energy + hearts.spendable(row):
                continue
            row = hearts.spent(row, cost - energy)
        for cell in neighbours[here]:
            if cell in standing:
                continue
            tile = arena.tile(cell)
            after = tiles.touched(arena, entity, tile, row, bathed) if tile in tiles.CAUSES else row
            known = found.get(cell)
            if known is None or (
                known.cost >= spent + cost and _rank(spent + cost, after) < _rank(known.cost, known.hearts)
            ):
                bathes = bathed or (tile == "pink" and after != row)
                found[cell] = route = Route(spent + cost, (*path, cell), after, max(0, energy - cost), bathes)
                edge.append((cell, route))
    return found


def walk(arena: Arena, entity: Entity, path: tuple[Cell, ...]) -> bool:
    """Whether it got there, and no tile did anything to it.

    In the dark a way may be barred, or dearer than it seemed. Only the steps that are taken are paid for.
    """
    untouched = True
    for cell in path:
        cost = hearts.step_cost(entity.hearts)
        if not arena.free(cell) or not entity.can_pay(cost):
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
    arena.tell_of(Stepped, entity, start, how, also=(start,))
    tiles.enter(arena, entity)


def _rank(cost: int, row: hearts.Row) -> tuple[int, int, int]:
    return cost, -hearts.toughness(row), row.count("cursed")
