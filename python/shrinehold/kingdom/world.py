"""A kingdom in play: its state, and all that its rules and the rules language look up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from shrinehold.core.dice import Dice
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import stats
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.bearers import Bearers
from shrinehold.kingdom.charter import Charter
from shrinehold.kingdom.definitions.dialect import GROUPS, STORED, Sort
from shrinehold.kingdom.definitions.resources import MOST_STORED
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.terms import KingdomRules
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.events import StatusChanged, Triggered
from shrinehold.kingdom.output import PARTS, Output, whole
from shrinehold.kingdom.rulebook import KingdomRulebook
from shrinehold.kingdom.state import PLAYER, WILD, Goods, Raid, Realm, State, Unit, add
from shrinehold.kingdom.things import SORTS, Thing, parts_of
from shrinehold.rules.context import Context
from shrinehold.rules.rulebook import Shining
from shrinehold.rules.world import MOST_FIRINGS, Due, Tallies, World

MOST_SLOTS = 6


@dataclass(slots=True)
class Holdings:
    """A realm's tiles, and what they come to before statuses and auras."""

    tiles: list[Hex] = field(default_factory=list)
    yields: Goods = field(default_factory=dict)
    built: dict[str, int] = field(default_factory=dict)  # An upgrade also counts as what it replaced.
    works: Works = field(default_factory=Works)  # Only for what holds all over the realm.


class KingdomWorld(World[Thing]):
    book: KingdomRulebook
    charter: Charter
    state: State
    rules: KingdomRules
    armoury: Armoury

    def __init__(self, charter: Charter, state: State) -> None:
        super().__init__(charter.book)
        charter = charter.with_lands(state.lands)
        self.charter, self.state = charter, state
        self.content, self.map, self.rules = charter.content, charter.map, charter.rules
        self.armoury = charter.armoury
        self.events: list[Event] = []
        self.firings = 0  # Of triggers, in all.
        self.output = Output(self)
        self._holdings: dict[int, Holdings] = {}
        self._things: dict[tuple[Sort, int, str], Thing] = {}
        self._realms = [Thing(state, "realm", number, "", number) for number in range(len(state.realms))]
        self._bearers: Bearers | None = None
        self._asked: tuple[Thing, str] | None = None
        self._layout = 0

    # The realms and the map

    @property
    def player(self) -> Realm:
        return self.state.realms[PLAYER]

    @property
    def age(self) -> int:
        """The round, in hundredths, as it would be on the smallest world."""
        return self.state.round * 10_000 // self.charter.stretch

    def rival(self, realm: int) -> Rival:
        return self.content.of(Rival)[self.state.realms[realm].rival or ""]

    def ruler(self, hex: Hex) -> int | None:
        """The realm whose capital it is, while that stands."""
        owner = self.state.owners[hex]
        return owner if owner >= 0 and self.map.capitals[owner] == hex else None

    def works(self, hex: Hex) -> Works:
        return self.charter.works(hex, self.state.buildings[hex])

    def has_building(self, hex: Hex, id: str) -> bool:
        return any(id in self.book.lineages[each] for each in self.state.buildings[hex])

    def holdings(self, realm: int) -> Holdings:
        if realm not in self._holdings:
            self._holdings[realm] = holdings = Holdings()
            holdings.tiles = [hex for hex in self.map.land if self.state.owners[hex] == realm]
            for hex in holdings.tiles:
                add(holdings.yields, self.charter.yields(hex, self.state.buildings[hex]))
                for id in self.state.buildings[hex]:
                    self._count_in(holdings, id)
            for hex in self.map.capitals:
                for effect in self.rules.capital if self.state.owners[hex] == realm else ():
                    effect.add_to(holdings.works)
            for id in self.realm_ids(realm):
                add(holdings.yields, self.charter.works_of(id).yields)
                for own in self.charter.effects_of(id):
                    own.add_to(holdings.works)
        return self._holdings[realm]

    def border(self, realm: int) -> list[Hex]:
        """The tiles of others that neighbour its own."""
        owners, links = self.state.owners, self.map.links
        return sorted({each for hex in self.holdings(realm).tiles for each in links[hex] if owners[each] != realm})

    def raids_on(self, thing: Thing) -> list[Raid]:
        if thing.sort == "realm":
            return self.state.raids.copy() if thing.number == PLAYER else []
        return [raid for raid in self.state.raids if raid.target == self.place(thing)]

    # Figures, with statuses and auras

    def figure(self, realm: int, stat: str) -> int:
        thing = self.realm(realm)
        return max(0, self.changed(thing, stat, stats.BASES[stat](self, thing)))

    def slots(self, hex: Hex) -> int:
        if "slots" not in self.book.touched:
            return self.charter.slots[hex]
        return max(0, min(MOST_SLOTS, self.stat(self.tile(hex), "slots")))

    def yields(self, hex: Hex) -> Goods:
        if self.book.changes_output:
            return whole(self.output.of(self.tile(hex)))
        return self.charter.yields(hex, self.state.buildings[hex])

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
        if "cost" not in self.book.touched:
            unchanged: Goods = cost
            return unchanged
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
            limit = min(
                MOST_STORED, self.changed(self.realm(realm), "storage", self.book.resources[id].limit, by=(id,))
            )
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
        self._layout += 1
        if self._bearers:
            self._bearers.add(self.building(hex, id))

    def set_buildings(self, hex: Hex, buildings: tuple[str, ...]) -> None:
        self.state.buildings[hex] = buildings
        self.rearranged(self.state.owners[hex])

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

    def with_marched(self, marched: bool) -> "KingdomWorld":
        """For asking what would be, if all of the player's field army had marched, or none of it."""
        units = [replace(unit, marched=marched) if unit.post is None else unit for unit in self.player.units]
        if units == self.player.units:
            return self
        twin = self.copy()
        twin.player.units = units
        return twin

    def _count_in(self, holdings: Holdings, id: str) -> None:
        for each in self.book.lineages[id]:
            holdings.built[each] = holdings.built.get(each, 0) + 1
        for effect in self.charter.buildings[id].effects:
            if effect.realm_wide:
                effect.add_to(holdings.works)

    # Things

    def realm(self, number: int) -> Thing:
        return self._realms[number]

    def tile(self, hex: Hex) -> Thing:
        return self._thing("tile", hex, "", WILD)

    def building(self, hex: Hex, id: str) -> Thing:
        """It need not have been built."""
        return self._thing("building", hex, id, WILD)

    def unit(self, realm: int, unit: Unit) -> Thing:
        return self._thing("unit", unit.id, unit.recruit.kind, realm)

    def unit_of(self, thing: Thing) -> Unit | None:
        units = self.state.realms[thing.realm].units if thing.sort == "unit" else ()
        return next((unit for unit in units if unit.id == thing.number), None)

    def all_of(self, sort: Sort, realm: int | None = None) -> list[Thing]:
        """Of the whole world, or of one realm."""
        if sort in ("tile", "building"):
            return self._on(sort, self.map.land if realm is None else self.holdings(realm).tiles)
        realms = [
            (number, each) for number, each in enumerate(self.state.realms) if each.alive and realm in (None, number)
        ]
        if sort == "unit":
            return [self.unit(number, unit) for number, each in realms for unit in each.units]
        if sort == "unlock":
            return [self._thing(sort, number, id, number) for number, each in realms for id in each.unlocks]
        return [self.realm(number) for number, _ in realms]

    def near(self, sort: Sort, centre: Hex | None, steps: int) -> list[Thing]:
        """Tiles or buildings."""
        return [] if centre is None else self._on(sort, self.map.around(centre, steps))

    def neighbours(self, hex: Hex) -> list[Thing]:
        return [self.tile(each) for each in self.map.around(hex, 1) if each != hex]

    def tiles_of(self, thing: Thing) -> Sequence[Hex]:
        if thing.sort == "realm":
            return self.holdings(thing.number).tiles
        return () if (place := self.place(thing)) is None else (place,)

    def is_posted(self, thing: Thing) -> bool:
        if thing.sort == "unit":
            return self.place(thing) is not None
        posts = {unit.post for unit in self.player.units}
        return any(hex in posts for hex in self.tiles_of(thing))

    def realm_ids(self, number: int) -> tuple[str, ...]:
        """The definitions whose powers a realm has. The wild has none."""
        if number < 0:
            return ()
        realm = self.state.realms[number]
        own = realm.rival or realm.played_as
        difficulty = (self.charter.difficulty.id,) if number == PLAYER else ()
        return (self.rules.id, *difficulty, *([own] if own else ()), *realm.unlocks)

    def order(self, thing: Thing) -> tuple[int, int, str]:
        """That in which triggers fire: realms, then tiles, buildings and units."""
        return SORTS.index(thing.sort), thing.number, thing.kind

    def _on(self, sort: Sort, hexes: Iterable[Hex]) -> list[Thing]:
        if sort == "tile":
            return [self.tile(hex) for hex in hexes]
        return [self.building(hex, id) for hex in hexes for id in self.state.buildings[hex]]

    def _thing(self, sort: Sort, number: int, kind: str, realm: int) -> Thing:
        thing = self._things.get(key := (sort, number, kind))
        if thing is None or thing.realm != realm:  # An undone recruit's id may go to another realm's.
            thing = self._things[key] = Thing(self.state, sort, number, kind, realm)
        return thing

    # What the rules language asks

    @property
    def bearers(self) -> Bearers:
        self._bearers = self._bearers or Bearers(self)
        return self._bearers

    @property
    def judging(self) -> bool:
        return self._judging

    @property
    def tallies(self) -> Tallies:
        return self.state.tallies

    @tallies.setter
    def tallies(self, tallies: Tallies) -> None:
        self.state.tallies = tallies

    def everyone(self) -> list[Thing]:
        """Only those that have any powers or statuses, which on a globe are few of many."""
        hosts, state = self.book.hosts, self.state
        found = [*self.all_of("realm"), *self.all_of("unit"), *map(self.tile, self.charter.powerful_tiles)]
        found += [self.building(hex, id) for hex, ids in enumerate(state.buildings) for id in ids if id in hosts]
        return sorted({*found, *filter(None, map(self.thing, state.statuses))}, key=self.order)

    def thing(self, id: int) -> Thing | None:
        sort, number = parts_of(id)
        if sort in ("tile", "building"):
            among = self._on(sort, [number] if number in self.map.land else [])
        else:
            among = self.all_of(sort)
        return next((each for each in among if each.id == id), None)

    def side(self, thing: Thing) -> int:
        return self.state.owners[thing.number] if thing.sort in ("tile", "building") else thing.realm

    def alive(self, thing: Thing) -> bool:
        if thing.sort == "building":
            return thing.kind in self.state.buildings[thing.number]
        if thing.sort == "unit":
            return self.unit_of(thing) is not None
        return thing.sort == "tile" or self.state.realms[thing.realm].alive

    def wounded(self, thing: Thing) -> bool:
        return bool((unit := self.unit_of(thing)) and unit.recruit.wounds)

    def place(self, thing: Thing) -> Any:
        """A realm is at its capital, and a unit of the field army is nowhere."""
        if thing.sort == "unit":
            return unit.post if (unit := self.unit_of(thing)) else None
        return thing.number if thing.sort in ("tile", "building") else self.map.capitals[thing.realm]

    def distance(self, one: Hex, other: Hex) -> int:
        return self.map.distance(one, other)

    def ids(self, thing: Thing) -> tuple[str, ...]:
        if thing.sort == "tile":
            return (self.map.land[thing.number].land,)
        if thing.sort == "unit":
            return (thing.kind, *(role.id for role in self.book.roles.get(thing.kind, ())))
        return self.realm_ids(thing.number) if thing.sort == "realm" else (thing.kind,)

    def group(self, who: str, doer: Thing) -> Sequence[Thing]:
        sort, scope, _ = GROUPS[who]
        side, place = self.side(doer), self.place(doer)
        if who == "tile":
            return self.near("tile", place, 0)
        if scope == "near":
            return [] if place is None else self.neighbours(place)
        if scope == "one":
            side = PLAYER if who == "player" else side
            return [] if side < 0 else [self.tile(self.map.capitals[side]) if sort == "tile" else self.realm(side)]
        found = self.all_of(sort, side if scope == "own" else None)
        if scope == "foreign":
            return [each for each in found if self.side(each) != side]
        return [each for each in found if each.number != place] if who in ("friends", "others") else found

    def among(self, who: str, thing: Thing, context: Context[Any]) -> bool:
        doer = context.doer
        if who in GROUPS and GROUPS[who].sort != thing.sort:
            return False
        if who == "neighbours":
            return (place := self.place(doer)) is not None and thing.number in self.map.hexes.beside[place]
        if who not in GROUPS or (scope := GROUPS[who].scope) == "one":
            return any(each is thing for each in context.named(who, doer))
        if who in ("friends", "others") and thing.number == self.place(doer):
            return False
        return scope == "any" or (self.side(thing) == self.side(doer)) == (scope == "own")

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
        if self.state.phase == "over":
            self.due.clear()
        self.fired = min(0, MOST_FIRINGS // 2 - len(self.due))
        super().settle()

    def fire(self, due: Due) -> None:
        """The player is told what it did to the stores. Many buildings of a kind are told of at once."""
        self.firings += 1
        stores, happiness, host = self.player.stores.copy(), self.player.happiness, due.listener.host
        super().fire(due)
        goods = {id: amount - stores[id] for id, amount in self.player.stores.items() if amount != stores[id]}
        cheer = self.player.happiness - happiness
        if goods or cheer:
            if self.events and isinstance(last := self.events[-1], Triggered) and last.host == host:
                add(goods, last.goods)
                cheer += last.cheer
                self.events.pop()
            self.events.append(Triggered(host, goods, cheer))
