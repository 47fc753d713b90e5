"""What holds for a whole game: its content, terms and world, and what follows from them."""

from collections.abc import Mapping

from shrinehold.content.library import Content
from shrinehold.content.resources import Resource
from shrinehold.core.game import Setup
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.terms import KingdomDifficulty, KingdomRules
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.state import Goods
from shrinehold.kingdom.world import SMALL_SIZES, World

_USUAL = KingdomDifficulty(id="usual", name="Usual", difficulty="normal")


class Charter:
    """A game's copies share it, and so all that it has worked out."""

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
        self._gains: dict[tuple[Hex, str], Goods] = {}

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

    def gain_from(self, hex: Hex, building: str) -> Goods:
        """K9: what that tile produces more for having it."""
        if (hex, building) not in self._gains:
            works = self.works_of(building)
            self._gains[hex, building] = gain = dict(works.yields)
            self._gather(gain, hex, works)
        return self._gains[hex, building]

    def yields(self, hex: Hex, buildings: tuple[str, ...]) -> Goods:
        """K8: what the tile would produce with those buildings."""
        if (hex, buildings) not in self._yields:
            works = self.works(hex, buildings)
            self._yields[hex, buildings] = goods = dict(self.lands[hex].yields)
            add(goods, works.yields)
            self._gather(goods, hex, works)
        return self._yields[hex, buildings]

    def _gather(self, goods: Goods, hex: Hex, works: Works) -> None:
        for land, each in works.gathers:
            around = [self.lands[near].id for near in (hex, *self.world.hexes.beside[hex]) if near in self.lands]
            if land in around:
                add(goods, each, around.count(land))


def rules_of(content: Content) -> KingdomRules:
    return content.of(KingdomRules)["kingdom_rules"]


def add(total: Goods, goods: Mapping[Resource, int], times: int = 1) -> None:
    for resource, amount in goods.items():
        total[resource] = total.get(resource, 0) + amount * times
