"""Where a card may go, and what the road, the gate and the influence become when it does."""

from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.core.game import Refused
from shrinehold.core.grid import BLOCKED, Cell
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
    state, layout = world.state, world.layout
    if cell not in GRID or not state.influence[GRID.index(cell)]:
        raise Refused(tr("That is outside your influence."))
    if state.land.in_court(cell):
        raise Refused(tr("The ground round the shrine must stay clear."))
    if cell in layout.at:
        raise Refused(tr("{card} is already there.", card=tr(world.cards[layout.at[cell].card].name)))
    terrain, on_road = state.land.terrain(cell), cell in layout.road_cells
    if isinstance(card, Trap | Crossroads):
        if not on_road:
            raise Refused(tr("It must go on the road."))
    elif terrain in UNFIT and not (terrain == "woods" and (on_road or isinstance(card, Influence))):
        raise Refused(tr(UNFIT[terrain]))

    if isinstance(card, Deposit | Influence) and on_road:
        raise Refused(tr("It cannot go on the road."))
    if isinstance(card, Pillage | EnemyBuilding) and not _reachable(world)[GRID.index(cell)]:
        raise Refused(tr("The road cannot get there."))
    if isinstance(card, Crossroads) and cell not in state.road.trunk:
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
    memo = world.layout.memo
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
    if (road.trunk, road.branches) != (state.road.trunk, state.road.branches):
        world.events.append(RoadChanged(state.road.gate, road.gate))
    state.road, state.influence = road, influence
    world.survey()
    staff(world)
    if cell:
        world.announce("arrival", placed)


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
    road, influence, costs = world.state.road, world.state.influence, world.layout.costs
    gate, waypoints = road.gate, road.waypoints
    in_the_way = blocks and cell in world.layout.road_cells
    if cell and blocks:
        costs = costs.copy()
        costs[GRID.index(cell)] = BLOCKED
    if radius:
        influence = claim(influence, [cell] if cell else border(influence), radius)
        gate = pushed_gate(road, influence, costs)
    far = waypoint if waypoint and lures and not road.passes_within(waypoint.cell, LURE_REACH) else None
    if waypoint and not far:
        waypoints = road.with_waypoint(waypoint)

    new = road
    if in_the_way or gate != road.gate or waypoints != road.waypoints:
        new = reroute(road, costs, gate, waypoints)
    if in_the_way and len(new.branches) < len(road.branches):
        raise Refused(later("That would cut a branch of the road."))
    if waypoint and waypoint.branches and len(new.branches) < len(road.branches) + waypoint.branches:
        raise Refused(later("There is no room there for the road to fork."))
    return Plan(replace(new, lures=(*new.lures, Lure(far.cell))) if far else new, influence)


def _reachable(world: SiegeWorld) -> bytearray:
    memo = world.layout.memo
    if "reachable" not in memo:
        memo["reachable"] = reachable(world.layout.costs, world.state.road)
    found: bytearray = memo["reachable"]
    return found
