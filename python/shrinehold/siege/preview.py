"""What an action would do, shown before the click."""

from typing import NamedTuple

from shrinehold.content.resources import RESOURCE_NAMES
from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell, within
from shrinehold.core.language import tr, trn
from shrinehold.siege import casting, levels, playing
from shrinehold.siege.actions import Cast, Play, UseAbility
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Trap
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.orders import Training
from shrinehold.siege.definitions.sites import Deposit, Pillage
from shrinehold.siege.field import Field
from shrinehold.siege.influence import claimed
from shrinehold.siege.land import GRID
from shrinehold.siege.legality import refusal
from shrinehold.siege.placing import plan
from shrinehold.siege.road import Road
from shrinehold.siege.staffing import workers_needed, workforce
from shrinehold.siege.track import centre
from shrinehold.siege.workers import deposits_near


class Preview(NamedTuple):
    refusal: str | None
    warning: str | None = None  # It is allowed, but the player may not mean it.
    range: float = 0  # The circle to draw round the cell.
    covered: tuple[Cell, ...] = ()  # The cells of road that a defender would reach.
    road: Road | None = None  # The new road, with its gate, if it would change.
    claims: tuple[Cell, ...] = ()  # The cells that the influence would gain.
    touches: tuple[int, ...] = ()  # The ids of what it would train, collect from, supply or hit.


def preview(field: Field, action: Play | Cast | UseAbility) -> Preview:
    refused = refusal(field, action)
    temple = field.state.placed.get(action.temple) if isinstance(action, UseAbility) else None
    card = field.cards.get(temple.card if temple else "" if isinstance(action, UseAbility) else action.card)
    if card is None:
        return Preview(refused)
    if isinstance(action, Play):
        return _playing(field, card, action.cell, refused)
    radius = casting.radius_of(card.doings())
    foes = field.foes_within(centre(action.cell), radius) if action.cell and radius else []
    return Preview(refused, range=radius, touches=tuple(foe.id for foe in foes))


def _playing(field: Field, card: SiegeCard, cell: Cell | None, refused: str | None) -> Preview:
    state = field.state
    radius = card.radius if isinstance(card, Training) else levels.reach(card, levels.first_level(field, card))
    try:
        playing.check_target(field, card, cell)
    except Refused:
        return Preview(refused, range=radius)
    if isinstance(card, Training) and cell:
        return Preview(refused, range=radius, touches=tuple(each.id for each in playing.pupils(field, card, cell)))
    if not isinstance(card, PlacedCard):
        return Preview(refused)

    road, influence = plan(field, card, cell)
    moved = (road.trunk, road.branches) != (state.road.trunk, state.road.branches)
    claims = [each for each in claimed(influence) if not state.influence[GRID.index(each)]] if card.influence else []
    covered = [each for each in road.cells() if cell and isinstance(card, Defender) and within(each, cell, radius)]
    touches = _partners(field, card, cell) if cell else ()
    warning = _warning(field, card, cell, road, bool(covered or touches))
    return Preview(refused, warning, radius, tuple(covered), road if moved else None, tuple(claims), touches)


def _partners(field: Field, card: PlacedCard, cell: Cell) -> tuple[int, ...]:
    if isinstance(card, Gatherer):
        return tuple(deposit.id for deposit in deposits_near(field, card, cell))
    if isinstance(card, Deposit):
        gatherers = [(placed, kind) for placed, kind in field.placed(Gatherer) if kind.resource == card.resource]
        return tuple(placed.id for placed, kind in gatherers if within(placed.cell, cell, kind.range))
    return ()


def _warning(field: Field, card: PlacedCard, cell: Cell | None, road: Road, has_work: bool) -> str | None:
    if (short := workers_needed(card) - workforce(field).spare) > 0:
        return trn(
            "It will be idle until you have {n} more worker.", "It will be idle until you have {n} more workers.", short
        )
    if isinstance(card, Defender) and not has_work:
        return tr("No road is within its range.")
    if isinstance(card, Gatherer) and not has_work:
        return tr("No deposit of {resource} is within its reach.", resource=tr(RESOURCE_NAMES[card.resource]).lower())
    if isinstance(card, Deposit) and not has_work:
        return tr("No gatherer of {resource} can reach it yet.", resource=tr(RESOURCE_NAMES[card.resource]).lower())
    if isinstance(card, Pillage) and any(lure.cell == cell for lure in road.lures):
        return tr("Too far to draw the road now. It will pull harder each time the road moves.")
    if road is field.state.road:
        return None
    cells = road.cells()
    if stranded := sum(
        trap.cell in field.layout.road_cells and trap.cell not in cells for trap, _ in field.placed(Trap)
    ):
        return trn("The road would leave {n} trap behind.", "The road would leave {n} traps behind.", stranded)
    if len(road.branches) < len(field.state.road.branches):
        return tr("A fork would have no room, and lose a branch.")
    return None
