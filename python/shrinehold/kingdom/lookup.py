"""Who holds what in a kingdom, and where each thing is. `KingdomWorld` adds the figures and the changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from shrinehold.core.hexes import Hex
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.charter import Charter
from shrinehold.kingdom.definitions.dialect import GROUPS, Sort
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.terms import KingdomRules
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.rulebook import KingdomRulebook
from shrinehold.kingdom.state import PLAYER, WILD, Goods, Muster, Raid, Realm, State, Unit, add
from shrinehold.kingdom.things import SORTS, Thing, parts_of
from shrinehold.rules.context import Context
from shrinehold.rules.world import World


@dataclass(slots=True)
class Holdings:
    """A realm's tiles, and what they come to before statuses and auras."""

    tiles: list[Hex] = field(default_factory=list)
    yields: Goods = field(default_factory=dict)
    built: dict[str, int] = field(default_factory=dict)  # An upgrade also counts as what it replaced.
    upkeep: Goods = field(default_factory=dict)  # Of its buildings.
    works: Works = field(default_factory=Works)  # Only for what holds all over the realm.


class Lookup(World[Thing]):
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
        self._holdings: dict[int, Holdings] = {}
        self._things: dict[tuple[Sort, int, str], Thing] = {}
        self._realms = [Thing(state, "realm", number, "", number) for number in range(len(state.realms))]

    @property
    def player(self) -> Realm:
        return self.state.realms[PLAYER]

    @property
    def lateness(self) -> int:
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
            holdings.tiles = [hex for hex, owner in enumerate(self.state.owners) if owner == realm]
            for hex in holdings.tiles:
                add(holdings.yields, self.charter.yields(hex, self.state.buildings[hex]))
                for id in self.state.buildings[hex]:
                    self._count_in(holdings, id)
            for hex, landmark in self.charter.landmarks.items():
                for effect in landmark.effects if self.state.owners[hex] == realm else ():
                    effect.add_to(holdings.works)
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

    def borders_player(self, realm: int) -> bool:
        return realm > PLAYER and any(self.state.owners[hex] == realm for hex in self.border(PLAYER))

    def at_truce(self, realm: int) -> bool:
        """With the player."""
        return realm > PLAYER and self.state.realms[realm].truce >= self.state.round

    def is_explored(self, hex: Hex) -> bool:
        return not self.state.explored or bool(self.state.explored[hex])

    def age_of(self, realm: int) -> int:
        return sum(self.book.unlocks[id].begins_age for id in self.state.realms[realm].unlocks)

    def town(self, hex: Hex) -> int:
        return max((self.charter.buildings[id].town for id in self.state.buildings[hex]), default=0)

    def host_of(self, realm: int) -> Raid | Muster | None:
        """That rival's army, if it has gathered for an attack."""
        hosts: tuple[Raid | Muster, ...] = (*self.state.raids, *self.state.musters)
        return next((each for each in hosts if each.realm == realm), None)

    def raids_on(self, thing: Thing) -> list[Raid]:
        if thing.sort == "realm":
            return self.state.raids.copy() if thing.number == PLAYER else []
        return [raid for raid in self.state.raids if raid.target == self.place(thing)]

    def _count_in(self, holdings: Holdings, id: str) -> None:
        for each in self.book.lineages[id]:
            holdings.built[each] = holdings.built.get(each, 0) + 1
        add(holdings.upkeep, self.charter.buildings[id].upkeep)
        for effect in self.charter.buildings[id].effects:
            if effect.realm_wide:
                effect.add_to(holdings.works)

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
        own = realm.character
        terms = self.charter.terms if number == PLAYER else ()
        return (self.rules.id, *terms, *([own] if own else ()), *realm.unlocks)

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

    def everyone(self) -> list[Thing]:
        """Only those that have any powers or statuses, which on a globe are few of many."""
        hosts, state = self.book.hosts, self.state
        units = self.all_of("unit") if self.book.powerful_units else ()
        found = [*self.all_of("realm"), *units, *map(self.tile, self.charter.powerful_tiles)]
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
            tile = self.map.land[thing.number]
            return (tile.land, tile.landmark) if tile.landmark else (tile.land,)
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
