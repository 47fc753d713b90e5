"""What buildings, tiles and realms produce once statuses and auras have had their say.

A building's output goes into its tile's, and that into its realm's. It is counted in hundredths on the way, so that
ten percent more on ten small tiles comes to something.
"""

from typing import TYPE_CHECKING

from shrinehold.core.hexes import Hex
from shrinehold.kingdom.state import Goods, add
from shrinehold.kingdom.things import Thing
from shrinehold.rules.amounts import select, value
from shrinehold.rules.context import Context
from shrinehold.rules.rulebook import LENT
from shrinehold.rules.selectors import holds

if TYPE_CHECKING:
    from shrinehold.kingdom.world import KingdomWorld

PARTS = 100


def whole(goods: Goods) -> Goods:
    return {id: amount // PARTS for id, amount in goods.items() if amount // PARTS}


class Output:
    def __init__(self, world: "KingdomWorld") -> None:
        self._world = world
        self._known: dict[tuple[int, bool], Goods] = {}
        self._stamp: object = None

    def of(self, thing: Thing) -> Goods:
        """In hundredths."""
        if (stamp := self._world.stamp()) != self._stamp:
            self._known, self._stamp = {}, stamp
        return self._of(thing)

    def likely_gain(self, hex: Hex, id: str) -> Goods:
        """What a building there would produce, and what its auras would add as things stand. It is quick, and leaves
        out what other things would gain by counting it."""
        world, building = self._world, self._world.building(hex, id)
        gain, context = dict(self.of(building)), Context(world, building)
        for aura, context.stacks, _ in world.sheet(building).auras:
            resources = [id for id in world.book.resources if id in aura.touches or "output" in aura.touches]
            if not resources:
                continue
            for each in select(aura.to or "self", context, building):
                if world.side(each) == world.side(building) and holds(aura.condition, context, each):
                    for resource in resources:
                        now = self._of(each).get(resource, 0)
                        for word in (resource, "output") if now else (resource,):
                            more = PARTS * value(aura.adds.get(word, 0), context, each)
                            more += now * (value(aura.scales.get(word, 100), context, each) - 100) // 100
                            gain[resource] = gain.get(resource, 0) + more
        return whole(gain)

    def _of(self, thing: Thing) -> Goods:
        key = thing.id, self._world.judging
        if key not in self._known:
            self._known[key] = self._changed(thing, self._base(thing))
        return self._known[key]

    def _base(self, thing: Thing) -> Goods:
        world, number = self._world, thing.number
        goods: Goods = {}
        if thing.sort == "building":
            add(goods, world.charter.gain_from(number, thing.kind), PARTS)
        elif thing.sort == "tile":
            add(goods, world.charter.yields(number, ()), PARTS)
            for id in world.state.buildings[number]:
                add(goods, self._of(world.building(number, id)))
        elif thing.sort == "realm":
            holdings, varying, owners = world.holdings(number), world.bearers.varying, world.state.owners
            add(goods, holdings.yields, PARTS)
            for hex in holdings.tiles if varying is None else sorted(hex for hex in varying if owners[hex] == number):
                add(goods, self._of(world.tile(hex)))
                add(goods, world.charter.yields(hex, world.state.buildings[hex]), -PARTS)
        return goods

    def _changed(self, thing: Thing, goods: Goods) -> Goods:
        world = self._world
        bearing = set(world.sheet(thing).changes).union(*world.bearers.near(thing))
        if bearing.isdisjoint(world.book.output_words):
            return {id: amount for id, amount in goods.items() if amount > 0}
        if not world.may(thing, "produce"):
            return {}
        for id in world.book.changed_resources:
            if id in bearing or LENT in bearing:
                goods[id] = world.changed(thing, id, goods.get(id, 0), parts=PARTS)
        # A building may take from what its tile produces.
        lost = {id: amount for id, amount in goods.items() if amount < 0 and thing.sort == "building"}
        if "output" not in bearing and LENT not in bearing:
            return lost | {id: amount for id, amount in goods.items() if amount > 0}
        return lost | {
            id: max(0, world.changed(thing, "output", amount, by=(id,), parts=PARTS))
            for id, amount in goods.items()
            if amount > 0
        }
