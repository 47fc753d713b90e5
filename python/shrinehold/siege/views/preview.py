"""What an action would do, shown before the click."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from shrinehold.content.resources import RESOURCE_NAMES
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event, Refused
from shrinehold.core.grid import Cell, within
from shrinehold.core.language import tr, trn
from shrinehold.rules.chance import Branch, Roller, branches, merged
from shrinehold.siege.actions import Cast, Play, UseAbility
from shrinehold.siege.combat import casting
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Trap
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.orders import Training
from shrinehold.siege.definitions.sites import Deposit, Pillage
from shrinehold.siege.economy import levels, playing
from shrinehold.siege.economy.staffing import workforce
from shrinehold.siege.economy.workers import deposits_near
from shrinehold.siege.events import Hurt, Killed
from shrinehold.siege.legality import permit, refusal
from shrinehold.siege.map.influence import claimed
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.placing import plan
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import centre
from shrinehold.siege.state import State
from shrinehold.siege.world import SiegeWorld

MOST_OUTCOMES = 8

_decoder = msgspec.msgpack.Decoder(State)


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


def preview(world: SiegeWorld, action: Play | Cast | UseAbility) -> Preview:
    refused = refusal(world, action)
    temple = world.state.placed.get(action.temple) if isinstance(action, UseAbility) else None
    card = world.cards.get(temple.card if temple else "" if isinstance(action, UseAbility) else action.card)
    if card is None:
        return Preview(refused)
    if isinstance(action, Play):
        return _playing(world, card, action.cell, refused)
    radius = casting.radius_of(card.doings())
    foes = world.foes_within(centre(action.cell), radius) if action.cell and radius else []
    return Preview(refused, range=radius, touches=tuple(foe.id for foe in foes))


def foresee(world: SiegeWorld, action: Cast | UseAbility) -> list[Branch[Result]]:
    """What a legal use would do, each way that the dice can fall, likeliest first. It is tried on copies."""
    saved = msgspec.msgpack.encode(world.state)

    def attempt(roller: Roller) -> Result:
        copy = SiegeWorld(world.book, _decoder.decode(saved))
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
    moved = (road.trunk, road.branches) != (state.road.trunk, state.road.branches)
    claims = [each for each in claimed(influence) if not state.influence[GRID.index(each)]] if card.influence else []
    covered = [each for each in road.cells() if cell and isinstance(card, Defender) and within(each, cell, radius)]
    touches = _partners(world, card, cell) if cell else ()
    warning = _warning(world, card, cell, road, bool(covered or touches))
    return Preview(refused, warning, radius, tuple(covered), road if moved else None, tuple(claims), touches)


def _partners(world: SiegeWorld, card: PlacedCard, cell: Cell) -> tuple[int, ...]:
    if isinstance(card, Gatherer):
        return tuple(deposit.id for deposit in deposits_near(world, card, cell))
    if isinstance(card, Deposit):
        gatherers = [(placed, kind) for placed, kind in world.placed(Gatherer) if kind.resource == card.resource]
        return tuple(placed.id for placed, kind in gatherers if within(placed.cell, cell, kind.range))
    return ()


def _warning(world: SiegeWorld, card: PlacedCard, cell: Cell | None, road: Road, has_work: bool) -> str | None:
    if (short := card.crew - workforce(world).spare) > 0:
        return trn(
            "It will be idle until you have {n} more worker.", "It will be idle until you have {n} more workers.", short
        )
    if isinstance(card, Defender) and (card.attack or card.soldiers) and not has_work:
        return tr("No road is within its range.")
    if isinstance(card, Gatherer) and not has_work:
        return tr("No deposit of {resource} is within its reach.", resource=tr(RESOURCE_NAMES[card.resource]).lower())
    if isinstance(card, Deposit) and not has_work:
        return tr("No gatherer of {resource} can reach it yet.", resource=tr(RESOURCE_NAMES[card.resource]).lower())
    if isinstance(card, Pillage) and any(lure.cell == cell for lure in road.lures):
        return tr("Too far to draw the road now. It will pull harder each time the road moves.")
    if road is world.state.road:
        return None
    cells = road.cells()
    if stranded := sum(
        trap.cell in world.layout.road_cells and trap.cell not in cells for trap, _ in world.placed(Trap)
    ):
        return trn("The road would leave {n} trap behind.", "The road would leave {n} traps behind.", stranded)
    if len(road.branches) < len(world.state.road.branches):
        return tr("A fork would have no room, and lose a branch.")
    return None
