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
    return _levelling(world.state.stores, number)


def of_plenty(world: SiegeWorld, number: int) -> Stores:
    """A price of so many resources, each of whichever there is then most of."""
    return _levelling({resource: -amount for resource, amount in world.state.stores.items()}, number)


def discounted(price: Mapping[Resource, int], number: int) -> Stores:
    """With so many resources less, each of whichever then costs most."""
    off = _levelling({each: -price.get(each, 0) for each in RESOURCES}, number)
    return {each: left for each, amount in price.items() if (left := amount - off.get(each, 0)) > 0}


def _levelling(heights: Mapping[Resource, int], number: int) -> Stores:
    """What each gets of so many, if they go one by one to the lowest, and to the first of those that are level."""
    lowest = sorted(RESOURCES, key=heights.__getitem__)
    while len(lowest) > 1 and sum(heights[lowest[-1]] - heights[each] for each in lowest) > number:
        lowest.pop()
    level, over = divmod(max(0, number) + sum(heights[each] for each in lowest), len(lowest))
    raised = [each for each in RESOURCES if each in lowest]
    return {each: got for place, each in enumerate(raised) if (got := level + (place < over) - heights[each])}
