"""A kingdom in play: its state, and all that its rules look up."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from shrinehold.content.kingdom.buildings import Building
from shrinehold.content.kingdom.effects import Works
from shrinehold.content.kingdom.lands import Land
from shrinehold.content.kingdom.rivals import Rival
from shrinehold.content.kingdom.terms import KingdomDifficulty, KingdomRules
from shrinehold.content.library import Content
from shrinehold.content.resources import Resource
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event, Setup
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.state import PLAYER, Goods, Realm, State
from shrinehold.kingdom.world import SMALL_SIZES, World

_USUAL = KingdomDifficulty(id="usual", name="Usual", difficulty="normal")


class Charter:
    """What holds for a whole game. Its copies share this, and what it has worked out."""

    def __init__(self, content: Content, setup: Setup, world: World, armoury: Armoury) -> None:
        self.content, self.setup, self.world, self.armoury = content, setup, world, armoury
        self.rules = rules_of(content)
        terms = content.of(KingdomDifficulty).values()
        self.difficulty = next((each for each in terms if each.difficulty == setup.difficulty), _USUAL)
        self.buildings = content.of(Building)
        self.producers = [each for each in self.buildings.values() if each.produces]
        self.lands = {hex: content.of(Land)[tile.land] for hex, tile in world.land.items()}
        self.slots = {
            **dict.fromkeys(world.land, 1),
            **dict.fromkeys(world.seats, self.rules.seat_slots),
            **dict.fromkeys(world.capitals, self.rules.capital_slots),
        }
        # How much longer than on the smallest world the dangers take to grow, in percent.
        self.stretch = 100 + len(world.land) - SMALL_SIZES[0]
        self._works: dict[tuple[bool, tuple[str, ...]], Works] = {}
        self._yields: dict[tuple[Hex, tuple[str, ...]], Goods] = {}

    def works(self, hex: Hex, buildings: tuple[str, ...]) -> Works:
        key = (hex in self.world.capitals, buildings)
        if key not in self._works:
            self._works[key] = works = Works()
            built = [effect for id in buildings for effect in self.buildings[id].effects]
            for effect in (*(self.rules.capital if key[0] else ()), *built):
                effect.add_to(works)
        return self._works[key]

    def works_of(self, building: str) -> Works:
        return self.works(-1, (building,))

    def yields(self, hex: Hex, buildings: tuple[str, ...]) -> Goods:
        """K8, K9: what the tile would produce with those buildings."""
        if (hex, buildings) not in self._yields:
            works = self.works(hex, buildings)
            goods = Counter(self.lands[hex].yields) + works.yields
            around = [self.lands[each].id for each in (hex, *self.world.hexes.beside[hex]) if each in self.lands]
            for land, each in works.gathers:
                goods += Counter({resource: amount * around.count(land) for resource, amount in each.items()})
            self._yields[hex, buildings] = dict(goods)
        return self._yields[hex, buildings]


@dataclass(slots=True)
class Holdings:
    """A realm's tiles, and what they come to."""

    tiles: list[Hex] = field(default_factory=list)
    yields: dict[Resource, int] = field(default_factory=dict)
    built: dict[str, int] = field(default_factory=dict)
    works: Works = field(default_factory=Works)  # Only for what holds all over the realm.


class Kingdom:
    def __init__(self, charter: Charter, state: State) -> None:
        self.charter, self.state = charter, state
        self.content, self.world, self.rules = charter.content, charter.world, charter.rules
        self.armoury = charter.armoury
        self.events: list[Event] = []
        self._holdings: dict[int, Holdings] = {}

    @property
    def player(self) -> Realm:
        return self.state.realms[PLAYER]

    @property
    def age(self) -> int:
        """The round, in hundredths, as it would be on the smallest world."""
        return self.state.round * 10_000 // self.charter.stretch

    def rival(self, realm: int) -> Rival:
        return self.content.of(Rival)[self.state.realms[realm].rival or ""]

    def works(self, hex: Hex) -> Works:
        return self.charter.works(hex, self.state.buildings[hex])

    def yields(self, hex: Hex) -> Goods:
        return self.charter.yields(hex, self.state.buildings[hex])

    def holdings(self, realm: int) -> Holdings:
        if realm not in self._holdings:
            self._holdings[realm] = holdings = Holdings()
            holdings.tiles = [hex for hex in self.world.land if self.state.owners[hex] == realm]
            for hex in holdings.tiles:
                add(holdings.yields, self.yields(hex))
                for id in self.state.buildings[hex]:
                    self._count(holdings, id)
            for hex in self.world.capitals:
                for effect in self.rules.capital if self.state.owners[hex] == realm else ():
                    effect.add_to(holdings.works)
        return self._holdings[realm]

    def border(self, realm: int) -> list[Hex]:
        """The tiles of others that neighbour its own."""
        owners, links = self.state.owners, self.world.links
        return sorted({each for hex in self.holdings(realm).tiles for each in links[hex] if owners[each] != realm})

    def set_owner(self, hex: Hex, realm: int) -> None:
        self._holdings.pop(self.state.owners[hex], None)
        self._holdings.pop(realm, None)
        self.state.owners[hex] = realm

    def add_building(self, hex: Hex, id: str) -> None:
        """It keeps the holdings up, as counting them anew for each of a steward's buildings would take a globe long."""
        holdings = self.holdings(self.state.owners[hex])
        add(holdings.yields, self.yields(hex), -1)
        self.state.buildings[hex] += (id,)
        add(holdings.yields, self.yields(hex))
        self._count(holdings, id)

    def set_buildings(self, hex: Hex, buildings: tuple[str, ...]) -> None:
        self.state.buildings[hex] = buildings
        self._holdings.pop(self.state.owners[hex], None)

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def copy(self) -> "Kingdom":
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
        return Kingdom(self.charter, twin)

    def with_marched(self, marched: bool) -> "Kingdom":
        """For asking what would be, if all of the player's field army had marched, or none of it."""
        units = [replace(unit, marched=marched) if unit.post is None else unit for unit in self.player.units]
        if units == self.player.units:
            return self
        twin = self.copy()
        twin.player.units = units
        return twin

    def _count(self, holdings: Holdings, id: str) -> None:
        holdings.built[id] = holdings.built.get(id, 0) + 1
        for effect in self.charter.buildings[id].effects:
            if effect.realm_wide:
                effect.add_to(holdings.works)


def rules_of(content: Content) -> KingdomRules:
    return content.of(KingdomRules)["kingdom_rules"]


def add(total: Goods, goods: Goods, times: int = 1) -> None:
    for resource, amount in goods.items():
        total[resource] = total.get(resource, 0) + amount * times
