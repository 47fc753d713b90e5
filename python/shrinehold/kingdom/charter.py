"""What holds for a whole game: its content, terms and world, and what follows from them."""

from collections.abc import Sequence
from math import isqrt, sqrt

from msgspec.structs import replace

from shrinehold.content.ladder import climbed
from shrinehold.content.library import Content
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.effects import Produce
from shrinehold.kingdom.definitions.ladder import KingdomRung
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.terms import KingdomDifficulty, KingdomRules
from shrinehold.kingdom.definitions.works import BuildingEffect, Works
from shrinehold.kingdom.map.geography import SMALL_SIZES, Geography, Tile
from shrinehold.kingdom.rulebook import KingdomRulebook
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import Goods, add
from shrinehold.scenario.scenarios import book_for

NEVER = 1_000_000  # As a round.
STRETCH = 2.5
_USUAL = KingdomDifficulty(id="usual difficulty", name="Usual", difficulty="normal")


class Charter:
    """A game's copies share it, and so all that it has worked out."""

    def __init__(self, content: Content, setup: KingdomSetup, world: Geography, armoury: Armoury) -> None:
        self.content, self.setup, self.map, self.armoury = content, setup, world, armoury
        self.first_map = world  # As the seed made it.
        self.changed_lands: dict[Hex, str] = {}
        self.book = book_for(KingdomRulebook, content, setup)
        rules, scenario = rules_of(content), self.book.scenario
        self.rules: KingdomRules = replace(
            rules,
            truce=scenario.truce or rules.truce,
            first_raid=rules.first_raid if scenario.wild_raids else NEVER,
            event_every=rules.event_every if scenario.events else NEVER,
            envoy_every=rules.envoy_every if scenario.events else None,
            sight=rules.sight if (not scenario.rows if scenario.unexplored is None else scenario.unexplored) else None,
        )
        terms = content.of(KingdomDifficulty).values()
        difficulty = next((each for each in terms if each.difficulty == setup.difficulty), _USUAL)
        self.rungs = climbed(content.of(KingdomRung), setup)
        self.difficulty = replace(
            difficulty,
            head_start=difficulty.head_start + sum(each.head_start for each in self.rungs),
            boldness=difficulty.boldness * (100 + sum(each.boldness for each in self.rungs)) // 100,
            deadly=difficulty.deadly or any(each.deadly for each in self.rungs),
        )
        # The strength of the monsters of wild tiles, in percent of the usual.
        self.guards = difficulty.guards * (100 + sum(each.guards for each in self.rungs)) // 100
        self.terms = (difficulty.id, *(each.address for each in self.rungs))  # The player's realm has their powers.
        self.buildings = content.of(Building)
        self.producers = {id: each for id, each in self.buildings.items() if self._produces(each)}
        self.landmarks = {hex: content.of(Landmark)[tile.landmark] for hex, tile in world.land.items() if tile.landmark}
        hosts = self.book.hosts
        self.powerful_tiles = [hex for hex, tile in world.land.items() if tile.land in hosts or tile.landmark in hosts]
        self.lands = {hex: content.of(Land)[tile.land] for hex, tile in world.land.items()}
        self.slots: dict[Hex, int] = {
            **dict.fromkeys(world.land, 1),
            **dict.fromkeys(world.seats, self.rules.seat_slots),
            **dict.fromkeys(world.capitals, self.rules.capital_slots),
        }
        # How much longer than on the smallest world the dangers take to grow, in percent.
        self.stretch = 100 + round(STRETCH * sqrt(max(0, len(world.land) - SMALL_SIZES[0])))
        self.stride = max(1, isqrt(len(world.land)) // 10)  # How many times as far, as dear and as seldom things are.
        self._charted: tuple[bytes, Charter] | None = None
        self._works: dict[tuple[bool, tuple[str, ...]], Works] = {}
        self._yields: dict[tuple[Hex, tuple[str, ...]], Goods] = {}
        self._gains: dict[tuple[Hex, str], Goods] = {}

    def with_lands(self, lands: dict[Hex, str]) -> "Charter":
        """For the first map, with those tiles changed."""
        if lands == self.changed_lands:
            return self
        tiles = (
            tile and replace(tile, land=lands[hex]) if hex in lands else tile
            for hex, tile in enumerate(self.first_map.tiles)
        )
        charter = self._redrawn(tuple(tiles))
        charter.first_map, charter.changed_lands = self.first_map, lands
        return charter

    def as_charted(self, explored: bytes) -> "Charter":
        """For the map as the player knows it. An unexplored tile has no name or landmark, and a capital's land."""
        if not self._charted or self._charted[0] != explored:
            tiles = (
                tile if explored[hex] or not tile else Tile(self.rules.home[0], "", tile.region, tile.remoteness)
                for hex, tile in enumerate(self.map.tiles)
            )
            self._charted = explored, (charter := self._redrawn(tuple(tiles)))
            charter.changed_lands = {hex: land for hex, land in self.changed_lands.items() if explored[hex]}
        return self._charted[1]

    def _redrawn(self, tiles: tuple[Tile | None, ...]) -> "Charter":
        changed = replace(self.map, tiles=tiles)
        # All that the old map has worked out still holds, but for what each tile is.
        vars(changed).update({name: known for name, known in vars(self.map).items() if name != "land"})
        charter = Charter(self.content, self.setup, changed, self.armoury)
        charter.stretch, charter.stride, charter._works = self.stretch, self.stride, self._works
        return charter

    def works(self, hex: Hex, buildings: tuple[str, ...]) -> Works:
        if landmark := self.landmarks.get(hex):
            buildings = (landmark.id, *buildings)
        key = (hex in self.map.capitals, buildings)
        if key not in self._works:
            self._works[key] = works = Works()
            built = [effect for id in buildings for effect in self.effects_of(id)]
            for effect in (*(self.rules.capital if key[0] else ()), *built):
                effect.add_to(works)
        return self._works[key]

    def effects_of(self, id: str) -> Sequence[BuildingEffect]:
        """Of a building, a landmark, an unlock or a rival."""
        return getattr(self.content.get(id), "effects", ())

    def works_of(self, id: str) -> Works:
        return self.works(-1, (id,))

    def gain_from(self, hex: Hex, building: str) -> Goods:
        """What that tile produces more for having it."""
        if (hex, building) not in self._gains:
            works = self.works_of(building)
            self._gains[hex, building] = gain = dict(works.yields)
            self._gather(gain, hex, works)
        return self._gains[hex, building]

    def yields(self, hex: Hex, buildings: tuple[str, ...]) -> Goods:
        """What the tile would produce with those buildings."""
        if (hex, buildings) not in self._yields:
            works = self.works(hex, buildings)
            self._yields[hex, buildings] = goods = dict(self.lands[hex].yields)
            add(goods, works.yields)
            self._gather(goods, hex, works)
        return self._yields[hex, buildings]

    def _produces(self, building: Building) -> bool:
        raises = (word in self.book.resources or word == "output" for aura in building.auras for word in aura.touches)
        return any(isinstance(each, Produce) for each in building.effects) or any(raises)

    def _gather(self, goods: Goods, hex: Hex, works: Works) -> None:
        for land, each in works.gathers:
            around = [self.lands[near].id for near in (hex, *self.map.hexes.beside[hex]) if near in self.lands]
            if land in around:
                add(goods, each, around.count(land))


def rules_of(content: Content) -> KingdomRules:
    return content.of(KingdomRules)["kingdom_rules"]
