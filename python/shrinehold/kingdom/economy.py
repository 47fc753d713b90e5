"""Production, food and happiness, paying and trading: K8, K11, K12. Rivals live by the same rules."""

from typing import NamedTuple

from shrinehold.content.resources import RESOURCES, STORE_LIMIT, Resource, spell_out
from shrinehold.core.language import tr
from shrinehold.kingdom.events import Produced, Traded
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, Goods, Realm

LOT = 10
GLUT = 40
LEAST_FAMINE = 5  # However little food is lacking, and whatever cheers the people.


class Harvest(NamedTuple):
    produced: Goods
    eaten: int
    hunger: int
    happiness: int


def production(realm: Realm) -> int:
    """In percent."""
    return 50 + realm.happiness // 2


def appetite(kingdom: Kingdom, realm: int) -> int:
    rules, units = kingdom.rules, kingdom.state.realms[realm].units
    return len(kingdom.holdings(realm).tiles) * rules.tile_eats + len(units) * rules.unit_eats


def harvest(kingdom: Kingdom, number: int) -> Harvest:
    """What the next round brings, as things stand."""
    realm, holdings, rules = kingdom.state.realms[number], kingdom.holdings(number), kingdom.rules
    produced = {each: (holdings.yields.get(each, 0) * production(realm) + 99) // 100 for each in RESOURCES}
    wanted = appetite(kingdom, number)
    hunger = max(0, wanted - realm.stores["food"] - produced["food"])
    cheer = holdings.works.cheer
    change = -max(LEAST_FAMINE, rules.famine * hunger // wanted - cheer) if hunger else rules.plenty + cheer
    return Harvest(produced, wanted - hunger, hunger, max(0, min(100, realm.happiness + change)))


def produce(kingdom: Kingdom, number: int) -> None:
    realm = kingdom.state.realms[number]
    goods, eaten, hunger, happiness = harvest(kingdom, number)
    goods["food"] -= eaten
    gain(realm, goods)
    if number == PLAYER:
        kingdom.events.append(Produced(goods, hunger, happiness, happiness - realm.happiness))
    realm.happiness = happiness


def cheer(realm: Realm, change: int) -> None:
    realm.happiness = max(0, min(100, realm.happiness + change))


def gain(realm: Realm, goods: Goods) -> None:
    for resource, amount in goods.items():
        realm.stores[resource] = min(STORE_LIMIT, realm.stores[resource] + amount)


def pay(realm: Realm, price: Goods) -> None:
    """As far as the stores go."""
    for resource, amount in price.items():
        realm.stores[resource] = max(0, realm.stores[resource] - amount)


def affords(realm: Realm, price: Goods) -> bool:
    stores = realm.stores
    for resource, amount in price.items():  # noqa: SIM110 (the bots ask this most of all, and `all` takes twice as long)
        if stores[resource] < amount:
            return False
    return True


def lacking(realm: Realm, price: Goods) -> str | None:
    if affords(realm, price):
        return None
    short = {each: max(0, amount - realm.stores[each]) for each, amount in price.items()}
    return tr("You are {goods} short.", goods=spell_out(short))


def proceeds(kingdom: Kingdom, realm: int) -> int:
    """What one lot fetches."""
    return LOT * kingdom.holdings(realm).works.trade // 100


def cannot_trade(kingdom: Kingdom, realm: int, give: Resource, take: Resource) -> str | None:
    if not proceeds(kingdom, realm):
        return tr("You have no market.")
    if give == take:
        return tr("Trade one resource for another.")
    return lacking(kingdom.state.realms[realm], {give: LOT})


def surplus(kingdom: Kingdom, realm: int) -> tuple[Resource, Resource] | None:
    """A trade of what it has far too much of, for what it is short of."""
    stores = kingdom.state.realms[realm].stores
    give, take = max(RESOURCES, key=stores.__getitem__), min(RESOURCES, key=stores.__getitem__)
    wanted = stores[give] - stores[take] >= GLUT and stores[take] < GLUT
    return (give, take) if wanted and proceeds(kingdom, realm) else None


def trade(kingdom: Kingdom, realm: int, give: Resource, take: Resource) -> None:
    deal = Traded({give: LOT}, {take: proceeds(kingdom, realm)})
    pay(kingdom.state.realms[realm], deal.given)
    gain(kingdom.state.realms[realm], deal.taken)
    if realm == PLAYER:
        kingdom.events.append(deal)
