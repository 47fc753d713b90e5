"""Where an entity can walk, and by which way: D4."""

from functools import lru_cache
from typing import NamedTuple

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts, tiles
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import BIT, Cells, cells_of, flood
from shrinehold.duel.compass import beside
from shrinehold.duel.state import Entity, Ground

Path = tuple[Cell, ...]  # Without the cell that it starts from.


class Route(NamedTuple):
    cost: int
    path: Path
    hearts: hearts.Row  # As they are at its end; so too the rest.
    energy: int
    bathed: bool


def routes(arena: Arena, entity: Entity, through: Cells | None = None) -> dict[Cell, Route]:
    """The best way to each cell that it can pay to reach. A tile on the way may change what the next step costs."""
    found: dict[Cell, Route] = {}
    if arena.webbed(entity):
        return found
    free, neighbours = arena.free_cells() if through is None else through, beside(arena.state.size)
    edge = [(entity.cell, Route(0, (), entity.hearts, entity.energy, entity.has_bathed))]
    for here, (spent, path, row, energy, bathed) in edge:
        cost = hearts.step_cost(row)
        if cost > energy:
            if cost > energy + hearts.spendable(row):
                continue
            row = hearts.spent(row, cost - energy)
        for cell in neighbours[here]:
            known = found.get(cell)
            if not BIT[cell] & free or (known and known.cost < spent + cost):
                continue
            tile = arena.tile(cell)
            after = tiles.touched(arena, entity, tile, row, bathed) if tile in tiles.ACTING else row
            if known is None or _rank(spent + cost, after) < _rank(known.cost, known.hearts):
                bathes = bathed or (tile == "pink" and after != row)
                found[cell] = route = Route(spent + cost, (*path, cell), after, max(0, energy - cost), bathes)
                edge.append((cell, route))
    return found


def reach(arena: Arena, entity: Entity, free: Cells) -> Cells:
    """The cells that `routes` finds, without the ways to them."""
    steps, upsetting = _gait(entity.hearts, entity.energy)
    if not steps or entity.webbed_until > arena.state.turn:
        return 0
    cells = flood(BIT[entity.cell], free, steps)
    if upsetting and cells & arena.lie[upsetting] and not entity.flying:
        return cells_of(routes(arena, entity, free))
    return cells


def can_reach(arena: Arena, entity: Entity, cell: Cell) -> bool:
    if cell in beside(arena.state.size)[entity.cell]:
        return cell not in arena.standing and _gait(entity.hearts, entity.energy)[0] > 0 and not arena.webbed(entity)
    return bool(BIT.get(cell, 0) & reach(arena, entity, arena.free_cells()))


def way(arena: Arena, entity: Entity, goal: Cell) -> Path:
    """The path that `routes` finds to a cell in reach. Only tiles that act can make one shortest way the better."""
    if goal in beside(arena.state.size)[entity.cell]:
        return (goal,)
    steps, upsetting = _gait(entity.hearts, entity.energy)
    cells = flood(BIT[entity.cell], free := arena.free_cells(), steps)
    if upsetting and cells & arena.lie[upsetting]:
        return routes(arena, entity, free)[goal].path
    path, corridor = _shortest(arena.state.size, entity.cell, goal, cells)
    if corridor & arena.lie[tiles.ACTING] and corridor.bit_count() > len(path):
        return routes(arena, entity, corridor)[goal].path
    return path


@lru_cache(maxsize=512)
def _gait(row: hearts.Row, energy: int) -> tuple[int, frozenset[Ground] | None]:
    """How many steps it can pay for, and the tiles that could change that on the way."""
    steps = (energy + hearts.spendable(row)) // hearts.step_cost(row)
    if row.count("energy") == hearts.full(row):
        return steps, tiles.ACTING  # Any other heart would free its last one to be spent.
    return steps, tiles.CURSING if "stone" in row or "energy" in row else None


@lru_cache(maxsize=64)  # A bot tries a walk, plans it and then makes it.
def _shortest(size: int, start: Cell, goal: Cell, free: Cells) -> tuple[Path, Cells]:
    """The first of the shortest paths, and the cells of them all."""
    rings = [BIT[start]]
    while not rings[-1] & BIT[goal]:
        rings.append(flood(rings[-1], free := free & ~rings[-1], 1))
    rings[-1] = BIT[goal]
    for index in range(len(rings) - 2, 0, -1):
        rings[index] = flood(rings[index + 1], rings[index], 1)
    path, neighbours = [start], beside(size)
    for ring in rings[1:]:
        path.append(next(cell for cell in neighbours[path[-1]] if BIT[cell] & ring))
    return tuple(path[1:]), sum(rings[1:])


def _rank(cost: int, row: hearts.Row) -> tuple[int, int, int]:
    return cost, -hearts.toughness(row), row.count("cursed")
