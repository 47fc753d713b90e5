"""Production, food, upkeep and happiness, and trading. Rivals live by the same rules."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from shrinehold.core.language import tr
from shrinehold.kingdom import stats
from shrinehold.kingdom.definitions.resources import spell_out
from shrinehold.kingdom.events import Produced, Traded
from shrinehold.kingdom.state import PLAYER, Goods, Realm, add

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld

GLUT = 40


class Harvest(NamedTuple):
    produced: Goods
    eaten: int
    hunger: int
    happiness: int
    upkeep: Goods  # All that is due.
    unpaid: Goods

    @property
    def balance(self) -> Goods:
        """What is produced, less all that is wanted."""
        goods = self.produced | {"food": self.produced["food"] - self.eaten - self.hunger}
        add(goods, self.upkeep, -1)
        return goods


def production(kingdom: KingdomWorld, realm: int) -> int:
    """In percent."""
    least = kingdom.rules.least_production
    return least + kingdom.state.realms[realm].happiness * (100 - least) // 100


def scale(kingdom: KingdomWorld) -> int:
    """Of the amounts that grow with the player's land, in percent. On a globe a tile counts for less."""
    tiles = (len(kingdom.holdings(PLAYER).tiles) - 1) // kingdom.charter.stride
    return 100 + kingdom.rules.event_growth * max(0, tiles)


def appetite(kingdom: KingdomWorld, realm: int) -> int:
    return kingdom.figure(realm, "appetite")


class Cheers(NamedTuple):
    """What is added to a realm's happiness in a round, besides its food and its debts."""

    built: int  # By its buildings, unlocks and statuses.
    order: int  # By its garrisons.
    strain: int


def cheers(kingdom: KingdomWorld, number: int) -> Cheers:
    """Strain falls with happiness, so a large realm settles at the happiness that its comforts pay for."""
    realm = kingdom.state.realms[number]
    posts = {unit.post for unit in realm.units} - {None}
    strain = kingdom.figure(number, "strain") * realm.happiness // 100
    return Cheers(kingdom.stat(kingdom.realm(number), "cheer"), kingdom.rules.order * len(posts), -strain)


def harvest(kingdom: KingdomWorld, number: int) -> Harvest:
    """What the next round brings, as things stand. The people eat before upkeep is paid."""
    realm, income, rules = kingdom.state.realms[number], kingdom.income(number), kingdom.rules
    share, wanted = production(kingdom, number), appetite(kingdom, number)
    produced = {each: (income.get(each, 0) * share + 99) // 100 for each in kingdom.book.resources}
    hunger = max(0, wanted - realm.stores["food"] - produced["food"])
    upkeep, eaten = stats.upkeep(kingdom, kingdom.realm(number)), wanted - hunger
    debts = {each: due + eaten * (each == "food") - realm.stores[each] - produced[each] for each, due in upkeep.items()}
    unpaid = {each: debt for each, debt in debts.items() if debt > 0}
    cheer = sum(cheers(kingdom, number))
    change = -max(rules.least_famine, rules.famine * hunger // wanted - cheer) if hunger else rules.plenty + cheer
    change = min(0, change) - rules.arrears if unpaid else change
    return Harvest(produced, eaten, hunger, max(0, min(100, realm.happiness + change)), upkeep, unpaid)


def produce(kingdom: KingdomWorld, number: int) -> None:
    realm = kingdom.state.realms[number]
    due = harvest(kingdom, number)
    goods, hunger, happiness, unpaid = due.balance, due.hunger, due.happiness, due.unpaid
    goods["food"] += hunger
    add(goods, unpaid)
    kingdom.gain(number, goods)
    if number == PLAYER:
        kingdom.events.append(Produced(goods, hunger, happiness, happiness - realm.happiness, unpaid))
    realm.happiness = happiness
    if hunger:
        kingdom.announce("famine", kingdom.realm(number), amount=hunger)
    if unpaid:
        kingdom.announce("unpaid", kingdom.realm(number), amount=sum(unpaid.values()), by=tuple(unpaid))


def stock(kingdom: KingdomWorld) -> None:
    """Gives every realm a store of each resource, as an edit may have added one."""
    for realm in kingdom.state.realms:
        realm.stores = dict.fromkeys(kingdom.book.resources, 0) | realm.stores


def affords(realm: Realm, price: Goods) -> bool:
    stores = realm.stores
    for resource, amount in price.items():  # noqa: SIM110 (the bots ask this most of all, and `all` takes twice as long)
        if stores[resource] < amount:
            return False
    return True


@contextmanager
def set_aside(realm: Realm, goods: Goods) -> Iterator[None]:
    """Meanwhile its stores lack those goods, so that what it is saving for is not spent on something else."""
    kept = {each: min(amount, realm.stores[each]) for each, amount in goods.items()}
    add(realm.stores, kept, -1)
    try:
        yield
    finally:
        add(realm.stores, kept)


def lacking(kingdom: KingdomWorld, number: int, price: Goods) -> str | None:
    if affords(realm := kingdom.state.realms[number], price):
        return None
    short = {each: max(0, amount - realm.stores[each]) for each, amount in price.items()}
    return tr("You are {goods} short.", goods=spell_out(kingdom.content, short))


def proceeds(kingdom: KingdomWorld, realm: int) -> int:
    """What one lot fetches."""
    return kingdom.rules.lot * min(100, kingdom.figure(realm, "trade_rate")) // 100


def cannot_trade(kingdom: KingdomWorld, realm: int, give: str, take: str) -> str | None:
    if not proceeds(kingdom, realm):
        return tr("You have no market.")
    if give == take:
        return tr("Trade one resource for another.")
    if not {give, take} <= {*kingdom.book.traded}:
        return tr("No market deals in that.")
    if not kingdom.may(kingdom.realm(realm), "trade"):
        return kingdom.because(kingdom.realm(realm), "trade", tr("You cannot trade now."))
    return lacking(kingdom, realm, {give: kingdom.rules.lot})


def surplus(kingdom: KingdomWorld, realm: int) -> tuple[str, str] | None:
    """A trade of what it has far too much of, for what it is short of."""
    stores, traded = kingdom.state.realms[realm].stores, kingdom.book.traded or ["food"]
    give, take = max(traded, key=stores.__getitem__), min(traded, key=stores.__getitem__)
    wanted = stores[give] - stores[take] >= GLUT and stores[take] < min(GLUT, kingdom.book.resources[take].limit)
    return (give, take) if wanted and not cannot_trade(kingdom, realm, give, take) else None


def trade(kingdom: KingdomWorld, realm: int, give: str, take: str) -> None:
    deal = Traded({give: kingdom.rules.lot}, {take: proceeds(kingdom, realm)})
    kingdom.pay(realm, deal.given)
    kingdom.gain(realm, deal.taken)
    kingdom.announce("trade", kingdom.realm(realm), by=(give, take))
    if realm == PLAYER:
        kingdom.events.append(deal)
