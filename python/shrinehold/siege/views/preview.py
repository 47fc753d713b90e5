"""What an action would do, shown before the click."""

from collections.abc import Sequence
from typing import NamedTuple

from shrinehold.content.resources import RESOURCE_NAMES
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event, Refused
from shrinehold.core.grid import Cell, within
from shrinehold.core.language import tr, trn
from shrinehold.rules.chance import Branch, Roller, branches, merged
from shrinehold.siege.actions import Command, Move, Play, Power, Sell, UseAbility
from shrinehold.siege.combat import casting
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Trap
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.orders import Training
from shrinehold.siege.definitions.sites import Deposit, Pillage
from shrinehold.siege.economy import levels, playing, spending
from shrinehold.siege.economy.staffing import workforce
from shrinehold.siege.economy.workers import deposits_near
from shrinehold.siege.events import Hurt, Killed
from shrinehold.siege.legality import permit, refusal
from shrinehold.siege.map.influence import claimed
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.placing import check_cell, plan, road_without
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import centre
from shrinehold.siege.storing import copied
from shrinehold.siege.views.neighbours import helped_by, helps
from shrinehold.siege.world import SiegeWorld

MOST_OUTCOMES = 8


class Result(NamedTuple):
    """What a spell or a temple does to the enemies."""

    killed: tuple[int, ...]
    damage: int


class Preview(NamedTuple):
    refusal: str | None
    warning: str | None = None  # It is allowed, but the player may not mean it.
    range: float = 0  # The circle to draw round the cell.
    covered: tuple[Cell, ...] = ()  # The cells of road that a defender would reach.
    road: Road | None = None  # The new road, with its gate, if it would change.
    claims: tuple[Cell, ...] = ()  # The cells that the influence would gain.
    touches: tuple[int, ...] = ()  # The ids of what it would train, collect from, supply or hit.
    helps: tuple[int, ...] = ()  # The ids of the neighbours that it would help,
    helped_by: tuple[int, ...] = ()  # and of those that would help it.


def source_of(world: SiegeWorld, action: Play | Power) -> SiegeCard | Commander | None:
    """The card or the commander whose effects it has."""
    if isinstance(action, Command):
        return world.terms.commander
    if isinstance(action, UseAbility):
        temple = world.state.placed.get(action.temple)
        return world.cards[temple.card] if temple else None
    return world.cards.get(action.card)


def preview(world: SiegeWorld, action: Play | Power | Move | Sell) -> Preview:
    refused = refusal(world, action)
    if isinstance(action, Move):
        return _moving(world, action, refused)
    if isinstance(action, Sell):
        old = world.state.road
        road = old if refused else road_without(world, old, world.state.placed[action.building])
        return Preview(refused, _road_warning(world, road), road=None if road.runs_as(old) else road)
    card = source_of(world, action)
    if card is None:
        return Preview(refused)
    if isinstance(action, Play) and isinstance(card, SiegeCard):
        return _playing(world, card, action.cell, refused)
    radius = casting.radius_of(card.doings())
    foes = world.foes_within(centre(action.cell), radius) if action.cell and radius else []
    return Preview(refused, range=radius, touches=tuple(foe.id for foe in foes))


def foresee(world: SiegeWorld, action: Power) -> list[Branch[Result]]:
    """What a legal use would do, each way that the dice can fall, likeliest first. It is tried on copies."""

    def attempt(roller: Roller) -> Result:
        copy = SiegeWorld(world.book, copied(world.state))
        copy.roller, copy.state.dice = roller, Dice(0)
        permit(copy, action)()
        settle(copy)
        return result_of(copy.events)

    return merged(branches(attempt, MOST_OUTCOMES), lambda result: result)


def result_of(events: Sequence[Event]) -> Result:
    damage = sum(mark.lost for event in events if isinstance(event, Hurt) for mark in event.marks)
    return Result(tuple(event.id for event in events if isinstance(event, Killed)), damage)


def _playing(world: SiegeWorld, card: SiegeCard, cell: Cell | None, refused: str | None) -> Preview:
    state = world.state
    radius = (
        card.radius if isinstance(card, Training) else levels.reach(world.rules, card, levels.first_level(world, card))
    )
    try:
        playing.check_target(world, card, cell)
    except Refused:
        return Preview(refused, range=radius)
    if isinstance(card, Training) and cell:
        return Preview(refused, range=radius, touches=tuple(each.id for each in playing.pupils(world, card, cell)))
    if not isinstance(card, PlacedCard):
        return Preview(refused)

    road, influence = plan(world, card, cell)
    claims = [each for each in claimed(influence) if not state.influence[GRID.index(each)]] if card.influence else []
    return _standing(world, card, cell, road, radius, card.crew)._replace(refusal=refused, claims=tuple(claims))


def _moving(world: SiegeWorld, action: Move, refused: str | None) -> Preview:
    try:
        placed = spending.owned(world, action.building)
    except Refused:
        return Preview(refused)
    card = spending.as_moved(world, placed)
    radius = levels.reach(world.rules, card, placed.level)
    try:
        check_cell(world, card, action.cell)
    except Refused:
        return Preview(refused, range=radius)
    seen = _standing(world, card, action.cell, spending.road_after_move(world, placed, action.cell), radius, 0)
    others = [tuple(id for id in ids if id != placed.id) for ids in (seen.helps, seen.helped_by)]
    return seen._replace(refusal=refused, helps=others[0], helped_by=others[1])


def _standing(world: SiegeWorld, card: PlacedCard, cell: Cell | None, road: Road, radius: float, crew: int) -> Preview:
    covered = [each for each in road.cells() if cell and isinstance(card, Defender) and within(each, cell, radius)]
    touches = _partners(world, card, cell) if cell else ()
    return Preview(
        None,
        _warning(world, card, cell, road, bool(covered or touches), crew) or _road_warning(world, road),
        radius,
        tuple(covered),
        None if road.runs_as(world.state.road) else road,
        touches=touches,
        helps=helps(world, card, cell) if cell else (),
        helped_by=helped_by(world, card, cell) if cell else (),
    )


def _partners(world: SiegeWorld, card: PlacedCard, cell: Cell) -> tuple[int, ...]:
    if isinstance(card, Gatherer):
        return tuple(deposit.id for deposit in deposits_near(world, card, cell))
    if isinstance(card, Deposit):
        gatherers = [(placed, kind) for placed, kind in world.placed(Gatherer) if kind.resource == card.resource]
        return tuple(placed.id for placed, kind in gatherers if within(placed.cell, cell, kind.range))
    return ()


def _warning(
    world: SiegeWorld, card: PlacedCard, cell: Cell | None, road: Road, has_work: bool, crew: int
) -> str | None:
    if (short := crew - workforce(world).spare) > 0:
        return trn(
            "It will be idle until you have {n} more worker.", "It will be idle until you have {n} more workers.", short
        )
    if isinstance(card, Defender) and (card.attack or card.soldiers) and not has_work:
        return tr("No road is within its range.")
    if isinstance(card, Gatherer) and not has_work:
        return tr("No deposit of {resource} is within its reach.", resource=tr(RESOURCE_NAMES[card.resource]).lower())
    if isinstance(card, Deposit) and not has_work:
        return tr("No gatherer of {resource} can reach it yet.", resource=tr(RESOURCE_NAMES[card.resource]).lower())
    if isinstance(card, Pillage) and any(lure.cell == cell for way in road.ways for lure in way.lures):
        return tr("Too far to draw the road now. It will pull harder each time the road moves.")
    return None


def _road_warning(world: SiegeWorld, road: Road) -> str | None:
    if road.runs_as(world.state.road):
        return None
    cells = road.cells()
    if stranded := sum(
        trap.cell in world.chart.road_cells and trap.cell not in cells for trap, _ in world.placed(Trap)
    ):
        return trn("The road would leave {n} trap behind.", "The road would leave {n} traps behind.", stranded)
    if road.forks < world.state.road.forks:
        return tr("A fork would have no room, and lose a branch.")
    return None
