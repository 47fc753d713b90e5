"""Gaining and paying resources."""

from collections.abc import Mapping

from shrinehold.content.resources import RESOURCES, STORE_LIMIT, Resource, spell_out
from shrinehold.core.game import Refused
from shrinehold.core.language import tr
from shrinehold.siege.events import Gained
from shrinehold.siege.map.track import Spot
from shrinehold.siege.state import Stores
from shrinehold.siege.world import SiegeWorld


def add(total: Stores, more: Mapping[Resource, int], times: int = 1) -> None:
    # In a fixed order, so that the order in which an author wrote them never shows in the state.
    for resource in RESOURCES:
        if more.get(resource):
            total[resource] = total.get(resource, 0) + more[resource] * times


def store(world: SiegeWorld, resources: Mapping[Resource, int]) -> None:
    stores = world.state.stores
    for resource, amount in resources.items():
        stores[resource] = min(STORE_LIMIT, stores[resource] + amount)


def gain(world: SiegeWorld, resources: Mapping[Resource, int], at: Spot | None = None) -> None:
    if any(resources.values()):
        store(world, resources)
        world.events.append(Gained(dict(resources), at))


def lacking(world: SiegeWorld, price: Mapping[Resource, int]) -> Stores:
    stores = world.state.stores
    return {resource: amount - stores[resource] for resource, amount in price.items() if amount > stores[resource]}


def check_price(world: SiegeWorld, price: Mapping[Resource, int]) -> None:
    if short := lacking(world, price):
        raise Refused(tr("You are short of {resources}.", resources=spell_out(short)))


def pay(world: SiegeWorld, price: Mapping[Resource, int]) -> None:
    for resource, amount in price.items():
        world.state.stores[resource] -= amount


def scarcest(world: SiegeWorld) -> Resource:
    return min(RESOURCES, key=world.state.stores.__getitem__)


def of_scarcest(world: SiegeWorld, number: int) -> Stores:
    """So many resources, each of whichever is then the scarcest."""
    return _levelling(world, number, 1)


def of_plenty(world: SiegeWorld, number: int) -> Stores:
    """A price of so many resources, each of whichever there is then most of."""
    return _levelling(world, number, -1)


def _levelling(world: SiegeWorld, number: int, sign: int) -> Stores:
    stores, moved = world.state.stores, dict.fromkeys(RESOURCES, 0)
    for _ in range(number):
        moved[min(RESOURCES, key=lambda each: sign * stores[each] + moved[each])] += 1
    return {resource: amount for resource, amount in moved.items() if amount}
