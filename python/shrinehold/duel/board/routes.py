"""Where an entity can walk, and by which way."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.board import tiles
from shrinehold.duel.board.cellsets import BIT, Cells, cells_of, flood
from shrinehold.duel.board.compass import beside
from shrinehold.duel.definitions.terms import MAX_ENERGY
from shrinehold.duel.state import Entity, Side, State
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.chance import Roller
from shrinehold.rules.statuses import Held

if TYPE_CHECKING:
    from shrinehold.duel.rulebook import DuelBook

Path = tuple[Cell, ...]  # Without the cell that it starts from.
# Its id, its card, its weapon's card, its relics, and whether it is doomed.
Walker = tuple[int, str, str | None, tuple[str, ...], bool]
# Its tallies of the tiles' triggers that have a limit. Each key is split into words, and lacks the walker's id.
Used = tuple[tuple[tuple[str, ...], int], ...]


class Route(Struct, frozen=True, gc=False):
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
    book, neighbours = world.book, _neighbours(world.state.size)
    free = world.free_cells() if through is None else through
    acting = world.tiled[book.acting] if world.may(entity, "feel_tiles") else 0
    walker, varying = _walker(world, entity), world.present & book.of_steps
    edge = [(entity.cell, Route(0, (), entity.hearts, entity.energy, entity.statuses, _used(world, entity)))]
    for here, route in edge:
        row, energy, statuses, used = route.hearts, route.energy, route.statuses, route.used
        cost = 2 if "stone" in row else 1
        if varying:
            cost = world.step_cost(replace(entity, cell=here, hearts=row, statuses=statuses) if route.path else entity)
        if cost > energy:
            if "energy" not in row or cost > energy + hearts.spendable(row):
                continue
            row = hearts.spent(row, cost - energy)
        spent, left = route.cost + cost, energy - cost if energy > cost else 0
        for cell, bit in neighbours[here]:
            if not bit & free or ((known := found.get(cell)) and known.cost < spent):
                continue
            onward = Route(spent, (*route.path, cell), row, left, statuses, used)
            if bit & acting:
                rough = (tile := world.tile(cell)) in book.rough
                after = book.foresee(walker, tile, row, left if rough else 0, statuses, used)
                onward = replace(after, cost=spent, path=onward.path, energy=after.energy if rough else left)
            if known is None or spent < known.cost or (onward.hearts != known.hearts and _is_better(onward, known)):
                found[cell] = onward
                if not onward.ends:
                    edge.append((cell, onward))
    return found


def entering(world: DuelWorld, entity: Entity, tile: str) -> hearts.Row:
    """What that tile would make of its hearts."""
    walker, used = _walker(world, entity), _used(world, entity)
    return world.book.foresee(walker, tile, entity.hearts, 0, entity.statuses, used).hearts


def _walker(world: DuelWorld, entity: Entity) -> Walker:
    """All summons of one seat have the same id here, so that what is foreseen for one serves the next."""
    id = entity.id if entity.id < 2 else 2 + entity.id % 2
    return id, entity.card, entity.arms, entity.relics, world.doomed(entity)


def _used(world: DuelWorld, entity: Entity) -> Used:
    if not (tallies := world.state.tallies):
        return ()
    id = str(entity.id)
    split = [(key.split(" "), count) for key, count in tallies.items() if " tiles/" in key]
    return tuple([((span, name, *rest), count) for (span, name, whose, *rest), count in split if whose == id])


def foresee(
    book: "DuelBook", walker: Walker, tile: str, row: hearts.Row, energy: int, statuses: tuple[Held, ...], used: Used
) -> Route:
    """What entering that tile makes of a walker that is alone on the board. It asks the real rules, so a plan can
    differ from the walk only where a tile depends on chance or on others."""
    id, card, arms, relics, doomed = walker
    most = book.fighters[card].energy if card in book.fighters else MAX_ENERGY
    entity = Entity(
        id=id, card=card, seat=id & 1, cell=(2, 3), facing="east", hearts=row, energy=energy, max_energy=most
    )
    entity.arms, entity.relics, entity.statuses = arms, relics, statuses
    state = State(size=7, tiles=(tile,) * 49, entities=[entity], sides=(Side(hero=""), Side(hero="")))
    state.tallies = {" ".join([span, name, str(id), *rest]): count for (span, name, *rest), count in used}
    state.turn = 2 * book.rules.doom_round * doomed
    world = DuelWorld(book, state, quiet=True)
    world.roller = Roller()
    tiles.enter(world, entity, ("walk",))
    goes_on = world.standing.get((2, 3)) is entity and world.may(entity, "move")
    return Route(0, (), entity.hearts, entity.energy, entity.statuses, _used(world, entity), not goes_on)


def reach(world: DuelWorld, entity: Entity, free: Cells) -> Cells:
    """The cells that `routes` finds, without the ways to them."""
    _, steps, upsetting = gait(entity.hearts, entity.energy, world.step_cost(entity))
    if not steps or not world.may(entity, "move"):
        return 0
    cells = flood(start := BIT[entity.cell], free, steps)
    if _uneven(world, entity, cells, upsetting):
        return cells_of(routes(world, entity, free))
    thorns = steps > 1 and cells & world.tiled[world.book.hurting]
    if thorns and not _survives(world, entity, cells, min(steps - 1, thorns.bit_count())):
        safe = flood(start, cells ^ thorns, steps - 1)
        if flood(start | safe, cells, 1) != cells:  # Some can be reached only by living through a hurt.
            return cells_of(routes(world, entity, free))
    return cells


def _survives(world: DuelWorld, entity: Entity, cells: Cells, hurts: int) -> bool:
    """Whether it surely walks on after that many tiles that hurt."""
    book = world.book
    if cells & world.tiled[book.cursing] or world.concerns(world.present & (book.of_damage | book.of_moves), entity):
        return False
    return hearts.toughness(entity.hearts) > hurts * book.worst_hurt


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
    if corridor & world.tiled[world.book.hurting] or (
        corridor & world.tiled[world.book.acting] and corridor.bit_count() > len(path)
    ):
        route = routes(world, entity, corridor).get(goal)
        return route.path if route and len(route.path) == len(path) else routes(world, entity, free)[goal].path
    return path


def _uneven(world: DuelWorld, entity: Entity, cells: Cells, upsetting: str) -> bool:
    """Whether what a step costs may change on the way through those cells."""
    book = world.book
    if book.steps_vary:
        return True
    tiles_met = book.upsetting[upsetting]
    return bool(tiles_met and (cells | BIT[entity.cell]) & world.tiled[tiles_met] and world.may(entity, "feel_tiles"))


@lru_cache(maxsize=4096)
def gait(row: hearts.Row, energy: int, cost: int) -> tuple[int, int, str]:
    """The energy that it can pay, the steps that buys, and which of the rulebook's `upsetting` tiles could change that.

    With a `cost` of 0, the hearts decide what a step costs.
    """
    means = energy + hearts.spendable(row)
    steps = means // (cost or 1 + ("stone" in row))
    if row.count("energy") == hearts.full(row):
        return means, steps, "acting"  # Any other heart would free its last one to be spent.
    return means, steps, "cursing" if means > 1 and ("stone" in row or "energy" in row) else "pacing"


@lru_cache(maxsize=64)  # A bot tries a walk, plans it and then makes it.
def _shortest(size: int, start: Cell, goal: Cell, free: Cells) -> tuple[Path, Cells]:
    """The first of the shortest paths, and the cells of them all."""
    rings, end = [ring := BIT[start]], BIT[goal]
    while not ring & end:
        rings.append(ring := flood(ring, free := free & ~ring, 1))
    rings[-1] = end
    for index in range(len(rings) - 2, 0, -1):
        rings[index] = flood(rings[index + 1], rings[index], 1)
    path, neighbours = [start], _neighbours(size)
    for ring in rings[1:]:
        for cell, bit in neighbours[path[-1]]:
            if bit & ring:
                path.append(cell)
                break
    return tuple(path[1:]), sum(rings[1:])


@cache
def _neighbours(size: int) -> dict[Cell, list[tuple[Cell, Cells]]]:
    return {cell: [(each, BIT[each]) for each in cells] for cell, cells in beside(size).items()}


def _is_better(one: Route, other: Route) -> bool:
    """Of two that cost the same."""
    own, others = ((-hearts.toughness(each.hearts), each.hearts.count("cursed")) for each in (one, other))
    return own < others
