"""What is bought and sold without a card: a new offer, a level, a specialty and another place."""

from msgspec.structs import replace

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.siege.actions import Move, Purchase, Reroll, Specialise, Upgrade
from shrinehold.siege.combat import repairs
from shrinehold.siege.combat.melee import squad_size
from shrinehold.siege.definitions.buildings import Defender
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.economy import playing, stores
from shrinehold.siege.economy.offers import offer_cards
from shrinehold.siege.events import Moved, Rerolled, Sold, Specialised, UpgradeBought
from shrinehold.siege.map.placing import check_cell, plan, road_without, take_road
from shrinehold.siege.map.road import Road
from shrinehold.siege.state import Placed, Stores
from shrinehold.siege.world import SiegeWorld

REFUND_A_LEVEL = 2  # money


def cost(world: SiegeWorld, action: Purchase) -> Stores:
    """Raises Refused if it names nothing that the player has."""
    state, prices = world.state, world.rules.prices
    if isinstance(action, Reroll):
        return stores.of_plenty(world, prices.reroll * (1 + state.today.rerolls))
    placed = owned(world, action.building)
    if isinstance(action, Move):
        return stores.of_plenty(world, prices.move + placed.level)
    if isinstance(action, Specialise):
        return stores.of_plenty(world, prices.specialties[min(1, len(placed.specialties))])
    first, a_level, an_upgrade = prices.upgrade
    return stores.of_plenty(world, first + a_level * (placed.level + placed.training) + an_upgrade * state.upgrades)


def owned(world: SiegeWorld, id: int) -> Placed:
    placed = world.state.placed.get(id)
    if placed is None or not world.is_unit(placed):
        raise Refused(tr("Choose a building or a trap."))
    return placed


def check_reroll(world: SiegeWorld) -> None:
    playing.check_morning(world)
    playing.check_pick(world)
    stores.check_price(world, cost(world, Reroll()))


def reroll(world: SiegeWorld) -> None:
    stores.pay(world, cost(world, Reroll()))
    world.state.today.rerolls += 1
    offer_cards(world)
    world.events.append(Rerolled())


def check_upgrade(world: SiegeWorld, id: int) -> Placed:
    placed, top = owned(world, id), world.rules.max_level
    if placed.level + placed.training >= top:
        raise Refused(tr("{card} can go no higher than level {level}.", card=_name(world, placed), level=top))
    stores.check_price(world, cost(world, Upgrade(id)))
    return placed


def upgrade(world: SiegeWorld, placed: Placed) -> None:
    stores.pay(world, cost(world, Upgrade(placed.id)))
    placed.training += 1
    world.state.upgrades += 1
    world.events.append(UpgradeBought(placed.id))


def specialties_due(world: SiegeWorld, placed: Placed) -> tuple[str, ...]:
    """Those among which it may choose now. Levels that are on their way count."""
    card = world.card_of(placed)
    if not (isinstance(card, Defender) and card.specialties):
        return ()
    level = world.rules.specialty_levels[len(placed.specialties)]
    return card.specialties[0] if placed.level + placed.training >= level else ()


def check_specialty(world: SiegeWorld, action: Specialise) -> Placed:
    placed = owned(world, action.building)
    if action.specialty not in specialties_due(world, placed):
        raise Refused(tr("{card} cannot take that specialty now.", card=_name(world, placed)))
    stores.check_price(world, cost(world, action))
    return placed


def specialise(world: SiegeWorld, placed: Placed, specialty: str) -> None:
    state, before = world.state, squad_size(world, placed)
    stores.pay(world, cost(world, Specialise(placed.id, specialty)))
    placed.specialties += (specialty,)
    world.refresh(placed)
    world.survey()
    if state.stage == "day" and (placed.returns or any(each.home == placed.id for each in state.troopers.values())):
        placed.returns[:0] = [state.tick] * (squad_size(world, placed) - before)
        placed.returns.sort()
    world.events.append(Specialised(placed.id, specialty))


def check_parting(world: SiegeWorld, id: int) -> Placed:
    """That it may leave its cell."""
    playing.check_morning(world)
    placed = owned(world, id)
    if placed.garrison:
        raise Refused(tr("{card} stood here before the siege, and stays.", card=_name(world, placed)))
    return placed


def check_movable(world: SiegeWorld, id: int) -> Placed:
    placed = check_parting(world, id)
    stores.check_price(world, cost(world, Move(id, placed.cell)))
    return placed


def check_move(world: SiegeWorld, action: Move) -> Placed:
    placed = check_movable(world, action.building)
    check_cell(world, as_moved(world, placed), action.cell)
    return placed


def as_moved(world: SiegeWorld, placed: Placed) -> PlacedCard:
    """A card claims its land only once."""
    card = world.card_of(placed)
    assert isinstance(card, PlacedCard)
    return replace(card, influence=0) if card.influence else card


def road_after_move(world: SiegeWorld, placed: Placed, cell: Cell) -> Road:
    return road_without(world, plan(world, as_moved(world, placed), cell).road, placed, cell)


def move(world: SiegeWorld, placed: Placed, cell: Cell) -> None:
    stores.pay(world, cost(world, Move(placed.id, cell)))
    road = road_after_move(world, placed, cell)
    world.events.append(Moved(placed.id, placed.cell, cell))
    placed.cell = cell
    take_road(world, road)


def refund(world: SiegeWorld, placed: Placed) -> Stores:
    """Half of its card's cost, and something for its training."""
    back: Stores = {}
    stores.add(back, {resource: amount // 2 for resource, amount in world.cards[placed.card].cost.items()})
    stores.add(back, {"money": REFUND_A_LEVEL}, placed.level + placed.training - 1)
    return back


def sell(world: SiegeWorld, placed: Placed) -> None:
    road = road_without(world, world.state.road, placed)
    world.events.append(Sold(placed.id, placed.cell))
    stores.gain(world, refund(world, placed), placed.cell)
    repairs.remove(world, placed)
    take_road(world, road)


def _name(world: SiegeWorld, placed: Placed) -> str:
    return tr(world.cards[placed.card].name)
