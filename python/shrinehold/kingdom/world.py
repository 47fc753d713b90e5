"""A kingdom in play: its figures with statuses and auras, and the changes that its rules make."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from shrinehold.content.resources import STORE_LIMIT
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event, Outcome
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import stats
from shrinehold.kingdom.bearers import Bearers
from shrinehold.kingdom.charter import Charter
from shrinehold.kingdom.definitions.dialect import STORED
from shrinehold.kingdom.definitions.resources import MOST_STORED
from shrinehold.kingdom.events import Ended, Explored, StatusChanged, Triggered
from shrinehold.kingdom.lookup import Lookup
from shrinehold.kingdom.output import PARTS, Output, whole
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, Ending, Goods, State, Unit, add
from shrinehold.kingdom.things import SORTS, Thing
from shrinehold.rules.context import Context
from shrinehold.rules.rulebook import SCRIPT, Shining
from shrinehold.rules.world import MOST_FIRINGS, Due

MOST_SLOTS = 6


class KingdomWorld(Lookup):
    def __init__(self, charter: Charter, state: State) -> None:
        super().__init__(charter, state)
        self.events: list[Event] = []
        self.firings = 0  # Of triggers, in all.
        self.output = Output(self)
        self._bearers: Bearers | None = None
        self._asked: tuple[Thing, str] | None = None
        self._layout = 0
        self._tariffs: tuple[int, dict[int, dict[object, Goods]]] = -1, {}  # For one layout, each realm's.
        self._standing: set[str] | None = None

    # Figures, with statuses and auras

    def figure(self, realm: int, stat: str) -> int:
        thing = self.realm(realm)
        return max(0, self.changed(thing, stat, stats.BASES[stat](self, thing)))

    def plots(self, hex: Hex) -> int:
        return self.slots(hex) - sum(not self.charter.buildings[id].takes_plot for id in self.state.buildings[hex])

    def slots(self, hex: Hex) -> int:
        """How many buildings the tile holds, counting its town and its wonders, which take no plot."""
        room = sum([self.book.room[id] for id in self.state.buildings[hex]])
        if "slots" not in self.book.touched:
            return self.charter.slots[hex] + room
        return max(0, min(MOST_SLOTS, self.stat(self.tile(hex), "slots"))) + room

    def yields(self, hex: Hex) -> Goods:
        if self.book.changes_output and ((varying := self.bearers.varying) is None or hex in varying):
            return whole(self.output.of(self.tile(hex)))
        return self.charter.yields(hex, self.state.buildings[hex])

    def extra_storage(self, realm: int) -> int:
        """What its land beyond the capital adds to each store."""
        return self.rules.storage_per_tile * max(0, self.state.owners.count(realm) - 1)

    def storage(self, realm: int, resource: str) -> int:
        kind = self.book.resources[resource]
        limit = kind.limit + (self.extra_storage(realm) if kind.limit >= STORE_LIMIT else 0)
        return min(MOST_STORED, self.changed(self.realm(realm), "storage", limit, by=(resource,)))

    def income(self, realm: int) -> Goods:
        """At full happiness."""
        return whole(self.output.of(self.realm(realm))) if self.book.changes_output else self.holdings(realm).yields

    def gain_from(self, hex: Hex, building: str) -> Goods:
        """About what its realm would produce more for having it there."""
        book = self.book
        if book.changes_output and (building in book.varying or self.bearers.reach_buildings(hex, book.output_words)):
            return self.output.likely_gain(hex, building)
        return self.charter.gain_from(hex, building)

    def price(self, realm: int, cost: Any, what: str, id: str) -> Goods:
        """What that realm pays for something. `what` is one of the dialect's causes, such as `building`."""
        unchanged: Goods = cost
        if "cost" not in self.book.touched:
            return unchanged
        if not self.book.fixed_prices:
            return self._price(realm, cost, what, id)
        if self._tariffs[0] != self._layout:
            self._tariffs = self._layout, {}
        if (known := self._tariffs[1].get(realm)) is None:
            buyer = self.realm(realm)
            sheets = (self.sheet(buyer), *map(self.sheet, self.bearers.reaching(buyer, "cost")))
            known = self._tariffs[1][realm] = self.book.tariff(sheets)
        if (key := (what, id, *cost.items())) not in known:
            known[key] = self._price(realm, cost, what, id)
        return known[key]

    def _price(self, realm: int, cost: Goods, what: str, id: str) -> Goods:
        buyer, tags = self.realm(realm), getattr(self.content.get(id), "tags", ())
        return {
            each: max(0, self.changed(buyer, "cost", amount, by=(each, what, id, *tags)))
            for each, amount in cost.items()
            if amount
        }

    # Changes

    def gain(self, realm: int, goods: Goods) -> int:
        """As far as there is room. Gives how much that was. A store that is over its limit keeps what it has."""
        stores, total = self.state.realms[realm].stores, 0
        for id, amount in goods.items():
            limit = self.storage(realm, id)
            amount = max(-stores[id], min(amount, max(0, limit - stores[id])))
            stores[id], total = stores[id] + amount, total + amount
        return total

    def pay(self, realm: int, price: Goods) -> int:
        """As far as the stores go. Gives how much that was."""
        stores, total = self.state.realms[realm].stores, 0
        for id, amount in price.items():
            amount = min(amount, stores[id])
            stores[id], total = stores[id] - amount, total + amount
        return total

    def cheer(self, number: int, change: int) -> int:
        realm = self.state.realms[number]
        before, realm.happiness = realm.happiness, max(0, min(100, realm.happiness + change))
        return realm.happiness - before

    def set_owner(self, hex: Hex, realm: int) -> None:
        self.rearranged(self.state.owners[hex], realm)
        self.state.owners[hex] = realm
        if realm == PLAYER:
            self.look_around(hex)

    def look_around(self, hex: Hex) -> None:
        if self.state.explored and self.rules.sight:
            self.explore(
                (*self.map.around(hex, self.rules.sight + self.charter.lands[hex].sight), *self.map.links[hex])
            )

    def explore(self, tiles: Iterable[Hex]) -> int:
        """Gives how many of them are new."""
        known = bytearray(self.state.explored)
        found = [hex for hex in dict.fromkeys(tiles) if not known[hex] and hex in self.map.land] if known else []
        if found:
            for hex in found:
                known[hex] = True
            self.state.explored, self.firings = bytes(known), self.firings + 1  # What is seen cannot be undone.
            earlier = self.events.pop() if self.events and isinstance(self.events[-1], Explored) else None
            self.events.append(Explored((*getattr(earlier, "tiles", ()), *found)))
        return len(found)

    def set_lands(self, lands: dict[Hex, str]) -> None:
        self.state.lands = self.state.lands | lands
        self.charter = self.charter.with_lands(self.state.lands)
        self.map = self.charter.map
        self.rearranged(*self._holdings)  # Any realm's buildings may count these tiles.

    def add_building(self, hex: Hex, id: str) -> None:
        """It keeps the holdings up, as counting them anew for each of a steward's buildings would take a globe long."""
        holdings, buildings = self.holdings(self.state.owners[hex]), self.state.buildings
        add(holdings.yields, self.charter.yields(hex, buildings[hex]), -1)
        buildings[hex] += (id,)
        add(holdings.yields, self.charter.yields(hex, buildings[hex]))
        self._count_in(holdings, id)
        self._layout, self._standing = self._layout + 1, None
        if self._bearers:
            self._bearers.add(self.building(hex, id))

    def set_buildings(self, hex: Hex, buildings: tuple[str, ...]) -> None:
        self.state.buildings[hex], self._standing = buildings, None
        self.rearranged(self.state.owners[hex])

    def remove_building(self, hex: Hex, id: str) -> None:
        self.set_buildings(hex, tuple(each for each in self.state.buildings[hex] if each != id))

    @property
    def standing(self) -> set[str]:
        """Each kind of building that stands anywhere, or whose upgrade does."""
        if self._standing is None:
            kinds = set[str]().union(*self.state.buildings)
            self._standing = {each for id in kinds for each in self.book.lineages[id]}
        return self._standing

    def rearranged(self, *realms: int) -> None:
        """A unit, a post or a status has come or gone; or for those realms a tile, a building or an unlock."""
        self._bearers, self._layout = None, self._layout + 1
        for realm in realms:
            self._holdings.pop(realm, None)

    def stamp(self) -> object:
        """It is the same for as long as all that auras ask about is."""
        state = self.state
        if not self.book.volatile:
            return self._layout, state.tallies
        realms = [(each.stores.copy(), each.happiness, each.units.copy()) for each in state.realms]
        return self._layout, state.tallies, state.round, state.raids.copy(), realms

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def copy(self) -> "KingdomWorld":
        state = self.state
        twin = replace(
            state,
            dice=Dice(state.dice.state),
            owners=state.owners.copy(),
            buildings=state.buildings.copy(),
            realms=[replace(each, stores=each.stores.copy(), units=each.units.copy()) for each in state.realms],
            raids=state.raids.copy(),
            mercenaries=state.mercenaries.copy(),
            past_events=state.past_events.copy(),
            history=state.history.copy(),
            deeds=state.deeds.copy(),
        )
        return KingdomWorld(self.charter, twin)

    def rested(self) -> "KingdomWorld":
        """For asking what would be in a later round: nobody has marched, and every garrison has dug in."""
        return self._with_units(
            [replace(each, marched=False, dug_in=each.post is not None) for each in self.player.units]
        )

    def with_marched(self, marched: bool) -> "KingdomWorld":
        """For asking what would be, if those who fight in an attack had marched, or nobody."""
        free = army.strongest(self, [unit for unit in self.player.units if unit.post is None])
        sent = {unit.id for unit in free[: army.fighters(self, PLAYER)]}
        return self._with_units(
            [replace(unit, marched=marched and (unit.marched or unit.id in sent)) for unit in self.player.units]
        )

    def _with_units(self, units: list[Unit]) -> "KingdomWorld":
        if units == self.player.units:
            return self
        twin = self.copy()
        twin.player.units = units
        return twin

    # What the rules language asks

    @property
    def bearers(self) -> Bearers:
        self._bearers = self._bearers or Bearers(self)
        return self._bearers

    @property
    def judging(self) -> bool:
        return self._judging

    @property
    def decided(self) -> bool:
        return self.state.phase == "over"

    def anchor(self) -> Thing:
        return self.realm(PLAYER)

    def conclude(self, outcome: Outcome) -> None:
        self.end("triumph" if outcome == "win" else "failed")

    def end(self, ending: Ending) -> None:
        self.state.ending, self.state.phase, self.state.event = ending, "over", None
        self.state.explored = b""
        self.events.append(Ended(ending))

    def base(self, thing: Thing, stat: str) -> int:
        return stats.base(self, thing, stat)

    def stat(self, thing: Thing, stat: str, other: Thing | None = None, by: tuple[str, ...] = ()) -> int:
        """Those that are summed from parts come with their changes made."""
        if stat in self.book.resources:
            return self.output.of(thing).get(stat, 0) // PARTS
        if stat == "output":
            return sum(whole(self.output.of(thing)).values())
        if stat == "upkeep":
            return sum(stats.upkeep(self, thing).values())
        if stat == "militia":
            return stats.militia(self, thing) // PARTS if thing.sort in ("tile", "building") else 0
        if stat.startswith(STORED):
            return self.state.realms[thing.number].stores.get(stat[len(STORED) :], 0) if thing.sort == "realm" else 0
        return super().stat(thing, stat, other, by)

    def reaching(
        self, thing: Thing, name: str, other: Thing | None, by: tuple[str, ...]
    ) -> list[tuple[Shining, Context[Any]]]:
        self._asked = thing, name
        return super().reaching(thing, name, other, by)

    def radiant(self) -> list[Thing]:
        return self.bearers.reaching(*self._asked) if self._asked else []

    def watchers(self, moment: str) -> list[Thing]:
        if moment in self.book.radiated:  # An aura may lend anything a trigger.
            return [each for sort in SORTS[:-1] for each in self.all_of(sort)]
        return self.bearers.watchers(moment)

    def deadline(self, bearer: Thing, giver: Thing, lasts: float) -> int:
        """It ends once that many rounds' production is in."""
        return self.state.round + max(1, int(lasts))

    def throw(self, sides: int) -> int:
        return self.state.dice.below(sides)

    def status_changed(self, thing: Thing, status: str, gained: bool) -> None:
        self.rearranged()
        if thing.sort == "realm" or self.side(thing) == PLAYER:
            hex = None if thing.sort == "realm" else self.place(thing)
            unit = thing.number if thing.sort == "unit" else None
            self.events.append(StatusChanged(status, gained, self.side(thing), hex, unit))

    def settle(self) -> None:
        """Each building of an empire may have its trigger, so only what those set off in turn is limited."""
        self.fired = min(0, MOST_FIRINGS // 2 - len(self.due))
        super().settle()

    def fire(self, due: Due) -> None:
        """The player is told what it did to the stores. Many buildings of a kind are told of at once."""
        if self.decided and due.listener.host != SCRIPT:
            return
        self.firings += 1
        stores, happiness, host = self.player.stores.copy(), self.player.happiness, due.listener.host
        host = self.book.scenario.id if host == SCRIPT else host
        super().fire(due)
        goods = {id: amount - stores[id] for id, amount in self.player.stores.items() if amount != stores[id]}
        cheer = self.player.happiness - happiness
        if goods or cheer:
            if self.events and isinstance(last := self.events[-1], Triggered) and last.host == host:
                add(goods, last.goods)
                cheer += last.cheer
                self.events.pop()
            self.events.append(Triggered(host, goods, cheer))
