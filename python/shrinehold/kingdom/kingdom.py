"""A kingdom in play: its state, and all that its rules look up."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from shrinehold.content.resources import Resource
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.charter import Charter, add
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.state import PLAYER, Goods, Realm, State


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
