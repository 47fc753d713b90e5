"""Where an entity can walk, and by which way."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.board import tiles
from shrinehold.duel.board.cellsets import BIT, Cells, cells_of, flood
from shrinehold.duel.board.compass import beside
from shrinehold.duel.state import Entity, Side, State
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.chance import Roller
from shrinehold.rules.statuses import Held

if TYPE_CHECKING:
    from shrinehold.duel.rulebook import DuelBook

Path = tuple[Cell, ...]  # Without the cell that it starts from.
# Its id, its card, its weapon's card, its relics, and whether it is doomed.
Walker = tuple[int, str, str | None, tuple[str, ...], bool]
Used = tuple[tuple[str, int], ...]  # The tallies of the tiles' triggers that have a limit.


class Route(NamedTuple):
    cost: int
    path: Path
    hearts: hearts.Row  # As they are at its end; so too the rest.
    energy: int
    statuses: tuple[Held, ...]
    used: Used
    ends: bool = False  # Its last tile kills the walker, holds it or sends it away.


def routes(world: DuelWorld, entity: Entity, through: Cells | None = None) -> dict[Cell, Route]:
    """The best way to each cell that it can pay to reach. A tile on the way may change what the next step costs."""
    found: dict[Cell, Route] = {}
    if not world.may(entity, "move"):
        return found
    book = world.book
    free, neighbours = world.free_cells() if through is None else through, beside(world.state.size)
    acting = book.acting if world.may(entity, "feel_tiles") else frozenset()
    walker, used, varying = _walker(world, entity), _used(world, entity), "step_cost" in book.touched
    edge = [(entity.cell, Route(0, (), entity.hearts, entity.energy, entity.statuses, used))]
    for here, (spent, path, row, energy, statuses, used, _) in edge:
        cost = 2 if "stone" in row else 1
        if varying:
            cost = world.step_cost(replace(entity, cell=here, hearts=row, statuses=statuses) if path else entity)
        if cost > energy:
            if cost > energy + hearts.spendable(row):
                continue
            row = hearts.spent(row, cost - energy)
        left = energy - cost if energy > cost else 0
        for cell in neighbours[here]:
            known = found.get(cell)
            if not BIT[cell] & free or (known and known.cost < spent + cost):
                continue
            after = row, left, statuses, used, False
            if (tile := world.tile(cell)) in acting:
                after = book.foresee(walker, tile, row, left if tile in book.rough else None, statuses, used)
                after = after if tile in book.rough else (after[0], left, *after[2:])
            if known is None or _rank(spent + cost, after[0]) < _rank(known.cost, known.hearts):
                found[cell] = route = Route(spent + cost, (*path, cell), *after)
                if not route.ends:
                    edge.append((cell, route))
    return found


def entering(world: DuelWorld, entity: Entity, tile: str) -> hearts.Row:
    """What that tile would make of its hearts."""
    return world.book.foresee(_walker(world, entity), tile, entity.hearts, None, entity.statuses, _used(world, entity))[
        0
    ]


def _walker(world: DuelWorld, entity: Entity) -> Walker:
    return entity.id, entity.card, entity.arms, entity.relics, world.doomed(entity)


def _used(world: DuelWorld, entity: Entity) -> Used:
    own = world.tallies and world.tallies_known([entity.id], -1)
    return tuple([each for each in own.items() if " tiles/" in each[0]])


def foresee(
    book: "DuelBook",
    walker: Walker,
    tile: str,
    row: hearts.Row,
    energy: int | None,
    statuses: tuple[Held, ...],
    used: Used,
) -> tuple[hearts.Row, int, tuple[Held, ...], Used, bool]:
    """What entering that tile makes of a walker that is alone on the board. It asks the real rules, so a plan can
    differ from the walk only where a tile depends on chance or on others."""
    id, card, arms, relics, doomed = walker
    most = book.fighters[card].energy if card in book.fighters else 9
    entity = Entity(
        id=id, card=card, seat=id & 1, cell=(2, 3), facing="east", hearts=row, energy=energy or 0, max_energy=most
    )
    entity.arms, entity.relics, entity.statuses = arms, relics, statuses
    state = State(
        size=7, tiles=(tile,) * 49, entities=[entity], sides=(Side(hero=""), Side(hero="")), tallies=dict(used)
    )
    state.turn = 2 * book.rules.doom_round * doomed
    world = DuelWorld(book, state, quiet=True)
    world.roller = Roller()
    tiles.enter(world, entity, ("walk",))
    goes_on = world.standing.get((2, 3)) is entity and world.may(entity, "move")
    return entity.hearts, entity.energy, entity.statuses, _used(world, entity), not goes_on


def reach(world: DuelWorld, entity: Entity, free: Cells) -> Cells:
    """The cells that `routes` finds, without the ways to them."""
    book = world.book
    cost = world.step_cost(entity) if "step_cost" in book.touched else 0
    _, steps, upsetting = gait(entity.hearts, entity.energy, cost)
    if not steps or not world.may(entity, "move"):
        return 0
    cells = flood(BIT[entity.cell], free, steps)
    if _uneven(world, entity, cells, upsetting):
        return cells_of(routes(world, entity, free))
    return cells


def can_reach(world: DuelWorld, entity: Entity, cell: Cell) -> bool:
    if cell in beside(world.state.size)[entity.cell]:
        return cell not in world.standing and entity.can_pay(world.step_cost(entity)) and world.may(entity, "move")
    return bool(BIT.get(cell, 0) & reach(world, entity, world.free_cells()))


def way(world: DuelWorld, entity: Entity, goal: Cell) -> Path:
    """The path that `routes` finds to a cell in reach. Only tiles that act can make one shortest way the better."""
    if goal in beside(world.state.size)[entity.cell]:
        return (goal,)
    _, steps, upsetting = gait(entity.hearts, entity.energy, world.step_cost(entity))
    cells = flood(BIT[entity.cell], free := world.free_cells(), steps)
    if _uneven(world, entity, cells, upsetting):
        return routes(world, entity, free)[goal].path
    path, corridor = _shortest(world.state.size, entity.cell, goal, cells)
    if corridor & world.lie[world.book.acting] and corridor.bit_count() > len(path):
        return routes(world, entity, corridor)[goal].path
    return path


def _uneven(world: DuelWorld, entity: Entity, cells: Cells, upsetting: str) -> bool:
    """Whether what a step costs may change on the way through those cells."""
    book = world.book
    if book.steps_vary:
        return True
    tiles_met = book.upsetting[upsetting]
    return bool(tiles_met and (cells | BIT[entity.cell]) & world.lie[tiles_met] and world.may(entity, "feel_tiles"))


@lru_cache(maxsize=1024)
def gait(row: hearts.Row, energy: int, cost: int) -> tuple[int, int, str]:
    """The energy that it can pay, the steps that buys, and which of the rulebook's `upsetting` tiles could change that.

    With a `cost` of 0, the hearts decide what a step costs.
    """
    means = energy + hearts.spendable(row)
    steps = means // (cost or 1 + ("stone" in row))
    if row.count("energy") == hearts.full(row):
        return means, steps, "acting"  # Any other heart would free its last one to be spent.
    if "stone" in row or "energy" in row:
        return means, steps, "cursing" if means > 1 else "lengthening"
    return means, steps, "rough" if steps > 1 else "lengthening"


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
