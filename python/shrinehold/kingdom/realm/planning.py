"""What holds a realm back. Rivals and bots save up for it, and the player is told of it."""

from collections import Counter

from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.realm import construction, economy, training, unlocking
from shrinehold.kingdom.state import Goods
from shrinehold.kingdom.world import KingdomWorld

PATIENCE = 4  # The rounds for which a rival or a bot saves up.


def wanted_by_army(kingdom: KingdomWorld, realm: int) -> Counter[str]:
    """Each building that would open skills or equipment to the realm's units, and for how many of them."""
    found = Counter[str]()
    for unit in kingdom.state.realms[realm].units:
        wishes = kingdom.armoury.wishes(unit.recruit)
        needed = (training.building_needed(kingdom, realm, unit.recruit, id) for id, _ in wishes)
        found.update(list(dict.fromkeys(each.id for each in needed if each)))
    return found


def next_step(kingdom: KingdomWorld, realm: int) -> Unlock | Building | None:
    """The next age, once the realm has the land for it, or first the building that the age needs."""
    for age in unlocking.on_offer(kingdom, realm):
        if age.begins_age and not unlocking.lacking_tiles(kingdom, realm, age):
            if unlocking.is_earned(kingdom, realm, age):
                return age
            for id in kingdom.book.lineages.get((age.needs and age.needs.building) or "", ()):
                building = kingdom.charter.buildings[id]
                if construction.is_open(kingdom, realm, building) and construction.has_site(kingdom, realm, building):
                    return building
    return None


def price(kingdom: KingdomWorld, realm: int, step: Unlock | Building) -> Goods:
    if isinstance(step, Unlock):
        return unlocking.price(kingdom, realm, step)
    return construction.price(kingdom, realm, step)


def savings(kingdom: KingdomWorld, realm: int, step: Unlock | Building | None) -> Goods:
    """Its price, if the realm could pay that in a few rounds."""
    if step is None:
        return {}
    due, income = price(kingdom, realm, step), economy.harvest(kingdom, realm).balance
    stores = kingdom.state.realms[realm].stores
    return due if all(stores[id] + PATIENCE * max(0, income[id]) >= due[id] for id in due) else {}
