"""Where a card may go, and what the road, the gate and the influence become when it does."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.core.game import Refused
from shrinehold.core.grid import BLOCKED, Cell, apart
from shrinehold.core.language import later, tr
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.definitions.buildings import Building, Trap
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.sites import Crossroads, Deposit, EnemyBuilding, Influence, Pillage
from shrinehold.siege.economy import levels
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.events import Built, InfluenceGrew, RoadChanged
from shrinehold.siege.map.influence import border, claim, pushed_gate
from shrinehold.siege.map.land import GRID, Terrain
from shrinehold.siege.map.road import LURE_REACH, Lure, Road, Waypoint, reachable, reroute
from shrinehold.siege.state import Placed
from shrinehold.siege.world import SiegeWorld

UNFIT: dict[Terrain, str] = {
    "woods": later("The woods are too thick there."),
    "rock": later("There is a rock in the way."),
    "water": later("Nothing can stand in the water."),
    "bridge": later("Nothing can be built on a bridge."),
    "keep": later("That is the enemy's keep."),
}


class Plan(NamedTuple):
    road: Road
    influence: bytes


def check_cell(world: SiegeWorld, card: PlacedCard, cell: Cell) -> None:
    """Raises Refused. Lays a new road only where that is the one way to know."""
    state, chart = world.state, world.chart
    if cell not in GRID or not state.influence[GRID.index(cell)]:
        raise Refused(tr("That is outside your influence."))
    if state.land.in_court(cell):
        raise Refused(tr("The ground round the shrine must stay clear."))
    if cell in chart.at:
        raise Refused(tr("{card} is already there.", card=tr(world.cards[chart.at[cell].card].name)))
    terrain, on_road = state.land.terrain(cell), cell in chart.road_cells
    if isinstance(card, Trap | Crossroads):
        if not on_road:
            raise Refused(tr("It must go on the road."))
    elif terrain in UNFIT and not (terrain == "woods" and (on_road or isinstance(card, Influence))):
        raise Refused(tr(UNFIT[terrain]))

    if isinstance(card, Deposit | Influence) and on_road:
        raise Refused(tr("It cannot go on the road."))
    if isinstance(card, Pillage | EnemyBuilding) and not _reachable(world)[GRID.index(cell)]:
        raise Refused(tr("The road cannot get there."))
    if isinstance(card, Crossroads) and cell not in state.road.trunks():
        raise Refused(tr("It must go on the main road, not on a branch."))
    if isinstance(card, Crossroads) or (isinstance(card, Building) and on_road):
        plan(world, card, cell)


def plan(world: SiegeWorld, card: PlacedCard, cell: Cell | None) -> Plan:
    """Changes nothing. Raises Refused if the road would be cut."""
    waypoint = None
    if cell and isinstance(card, Crossroads):
        waypoint = Waypoint(cell, card.branches, card.span)
    elif cell and isinstance(card, Pillage | EnemyBuilding):
        waypoint = Waypoint(cell)
    # Cards that do the same to the map share their plans.
    key = (cell, isinstance(card, Building), levels.influence_given(world, card), waypoint, isinstance(card, Pillage))
    memo = world.chart.memo
    if key not in memo:
        try:
            memo[key] = _plan(world, *key)
        except Refused as refusal:
            memo[key] = str(refusal)
    planned: Plan | str = memo[key]
    if isinstance(planned, str):
        raise Refused(tr(planned))
    return planned


def place(world: SiegeWorld, card: PlacedCard, cell: Cell | None) -> None:
    state = world.state
    road, influence = plan(world, card, cell)
    if cell:
        placed = set_down(world, card, cell)
        world.events.append(Built(placed.id, card.id, cell))
    if influence != state.influence:
        world.events.append(InfluenceGrew())
    state.influence = influence
    take_road(world, road)
    if cell:
        world.announce("arrival", placed)


def take_road(world: SiegeWorld, road: Road) -> None:
    state = world.state
    for old, new in zip(state.road.ways, road.ways, strict=True):
        if not new.runs_as(old):
            world.events.append(RoadChanged(old.gate, new.gate))
    state.road = road
    world.survey()
    staff(world)


def road_without(world: SiegeWorld, road: Road, gone: Placed, taken: Cell | None = None) -> Road:
    """What that road becomes once this no longer stands in its way, but on `taken`."""
    if gone.armour is None:
        return road
    costs = world.chart.costs.copy()
    costs[GRID.index(gone.cell)] = world.state.land.costs[GRID.index(gone.cell)]
    if taken:
        costs[GRID.index(taken)] = BLOCKED
    return Road.of([reroute(way, costs, way.gate, way.waypoints) for way in road.ways])


def set_down(world: SiegeWorld, card: PlacedCard, cell: Cell) -> Placed:
    placed = Placed(world.state.new_id(), card.id, cell, levels.first_level(world, card))
    if isinstance(card, Building):
        placed.armour = Armour.new(card.armour, card.body)
    elif isinstance(card, Trap):
        placed.left = card.uses_at(placed.level)
    elif isinstance(card, Deposit):
        placed.left = card.amount
    world.state.placed[placed.id] = placed
    world.enrol(placed)
    return placed


def _plan(
    world: SiegeWorld, cell: Cell | None, blocks: bool, radius: float, waypoint: Waypoint | None, lures: bool
) -> Plan:
    """Its refusals are kept, so they are translated only when `plan` hands them on."""
    road, influence, costs = world.state.road, world.state.influence, world.chart.costs
    if cell and blocks:
        costs = costs.copy()
        costs[GRID.index(cell)] = BLOCKED
    if radius:
        influence = claim(influence, [cell] if cell else border(influence), radius)
    ways, laid = road.ways, []
    nearest = waypoint and min(ways, key=lambda way: min(apart(each, waypoint.cell) for each in way.trunk))
    for way in ways:
        gate = pushed_gate(way, influence, costs) if radius else way.gate
        in_the_way = blocks and cell in world.chart.road_cells and cell in way.cells()
        laid.append(_plan_way(way, costs, gate, in_the_way, waypoint if way is nearest else None, lures))
    return Plan(Road.of(laid), influence)


def _plan_way(
    way: Road, costs: Sequence[int], gate: Cell, in_the_way: bool, waypoint: Waypoint | None, lures: bool
) -> Road:
    far = waypoint if waypoint and lures and not way.passes_within(waypoint.cell, LURE_REACH) else None
    new, waypoints = way, way.with_waypoint(waypoint) if waypoint and not far else way.waypoints
    if in_the_way or gate != way.gate or waypoints != way.waypoints:
        new = reroute(way, costs, gate, waypoints)
    if in_the_way and len(new.branches) < len(way.branches):
        raise Refused(later("That would cut a branch of the road."))
    if waypoint and waypoint.branches and len(new.branches) < len(way.branches) + waypoint.branches:
        raise Refused(later("There is no room there for the road to fork."))
    return replace(new, lures=(*new.lures, Lure(far.cell))) if far else new


def _reachable(world: SiegeWorld) -> bytearray:
    memo = world.chart.memo
    if "reachable" not in memo:
        memo["reachable"] = reachable(world.chart.costs, world.state.road)
    found: bytearray = memo["reachable"]
    return found
