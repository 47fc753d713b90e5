"""Each stat of the kingdom before statuses and auras change it. A thing that has no such stat reads as 0."""

from collections.abc import Callable
from math import sqrt
from typing import TYPE_CHECKING

from shrinehold.content.resources import STORE_LIMIT
from shrinehold.kingdom.definitions.dialect import STAT_SORTS
from shrinehold.kingdom.output import PARTS
from shrinehold.kingdom.state import PLAYER, Goods, Unit, add
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.war import odds

if TYPE_CHECKING:
    from shrinehold.kingdom.world import KingdomWorld

FARTHEST = 4  # Monsters are no stronger more steps than this from a capital.


def base(world: "KingdomWorld", thing: Thing, stat: str) -> int:
    return BASES[stat](world, thing) if stat in BASES and thing.sort in STAT_SORTS[stat] else 0


def upkeep(world: "KingdomWorld", thing: Thing) -> Goods:
    """With statuses and auras. A realm's is that of all that it has."""
    goods: Goods = {}
    if not world.book.has_upkeep:
        return goods
    if thing.sort == "realm":
        plain = "upkeep" not in world.book.touched
        add(goods, world.holdings(thing.number).upkeep if plain else {})
        for each in (*(() if plain else world.group("buildings", thing)), *world.group("units", thing)):
            add(goods, upkeep(world, each))
    for id in world.ids(thing):
        add(goods, getattr(world.content.get(id), "upkeep", {}))
    return {id: max(0, world.changed(thing, "upkeep", amount, by=(id,))) for id, amount in goods.items() if amount}


def _appetite(world: "KingdomWorld", thing: Thing) -> int:
    rules = world.rules
    if thing.sort != "realm":
        return rules.tile_eats if thing.sort == "tile" else rules.unit_eats
    if "appetite" in world.book.touched:
        eaters = (*world.group("tiles", thing), *world.group("units", thing))
        return sum([max(0, world.stat(each, "appetite")) for each in eaters])
    tiles, units = world.holdings(thing.number).tiles, world.state.realms[thing.number].units
    return len(tiles) * rules.tile_eats + len(units) * rules.unit_eats


def militia(world: "KingdomWorld", thing: Thing) -> int:
    """With statuses and auras, in hundredths."""
    hex = thing.number
    if thing.sort == "building":
        own = PARTS * world.charter.works_of(thing.kind).militia
    elif "militia" in world.book.touched:
        own = PARTS * (1 + (hex in world.map.seats) + world.charter.works(hex, ()).militia)
        own += sum([militia(world, each) for each in world.near("building", hex, 0)])
    else:
        own = PARTS * (1 + (hex in world.map.seats) + world.works(hex).militia)
    return max(0, world.changed(thing, "militia", own, parts=PARTS))


def _guards(world: "KingdomWorld", tile: Thing) -> int:
    rules, steps = world.rules, min(FARTHEST, world.map.land[tile.number].remoteness)
    # A realm that stumbles at first can still take the land at its gates.
    growth = rules.guards_per_round * world.lateness * (rules.home_guards if steps <= 1 else 100) // 10_000
    worth = rules.guards + rules.guards_per_step * (steps - 1) + growth
    worth = worth * world.charter.guards // 100
    if tile.number in world.map.seats:
        return worth * rules.seat_guards // 100
    if landmark := world.charter.landmarks.get(tile.number):
        return worth * landmark.guards // 100
    luck = (world.charter.setup.seed + tile.number * 29) % 11 - 5
    return worth * (100 + rules.guards_spread * luck // 5) // 100


def _strain(world: "KingdomWorld", realm: Thing) -> int:
    beyond = max(0, len(world.holdings(realm.number).tiles) - world.rules.free_tiles)
    return round(world.rules.strain * sqrt(beyond))


def _menace(world: "KingdomWorld", realm: Thing) -> int:
    def might(number: int) -> int:
        each = sorted(
            (odds.whole(world.armoury, unit.recruit) for unit in world.state.realms[number].units), reverse=True
        )
        return sum(each[: world.figure(number, "fighters")])

    return 100 * might(realm.number) // max(1, might(PLAYER))


def _healing(world: "KingdomWorld", thing: Thing) -> int:
    if thing.sort == "unit":
        return world.figure(thing.realm, "healing")
    return world.rules.healing + world.holdings(thing.number).works.healing


def _summed(measure: Callable[["KingdomWorld", Unit], int]) -> Callable[["KingdomWorld", Thing], int]:
    def over_units(world: "KingdomWorld", thing: Thing) -> int:
        units = world.state.realms[thing.realm].units
        return sum([measure(world, each) for each in units if thing.sort == "realm" or each.id == thing.number])

    return over_units


def _built_up(name: str) -> Callable[["KingdomWorld", Thing], int]:
    return lambda world, realm: int(getattr(world.holdings(realm.number).works, name))


def _character(name: str) -> Callable[["KingdomWorld", Thing], int]:
    return lambda world, realm: int(getattr(world.rival(realm.number), name)) if realm.number else 0


BASES: dict[str, Callable[["KingdomWorld", Thing], int]] = {
    "appetite": _appetite,
    "guards": _guards,
    "healing": _healing,
    "storage": lambda world, realm: STORE_LIMIT + world.extra_storage(realm.number),
    "strain": _strain,
    "menace": _menace,
    "age": lambda world, realm: world.age_of(realm.number),
    "regard": lambda world, realm: world.state.realms[realm.number].regard,
    **dict.fromkeys(("sweep", "breach", "experience"), lambda world, realm: 0),
    "happiness": lambda world, realm: world.state.realms[realm.number].happiness,
    "fighters": lambda world, realm: world.rules.fighters + world.holdings(realm.number).works.fighters,
    "trade_rate": _built_up("trade"),
    **{name: _built_up(name) for name in ("cheer", "quarters", "mercenaries")},
    **{name: _character(name) for name in ("ambition", "caution", "patience", "honour", "greed")},
    # Their rules pass their own numbers to `changed`. Read, they are percentages.
    **dict.fromkeys(("cost", "loot", "raid_strength", "hero_hearts"), lambda world, realm: 100),
    "raids": lambda world, thing: len(world.raids_on(thing)),
    "round": lambda world, thing: world.state.round,
    "sea": lambda world, tile: 6 - len(world.neighbours(tile.number)),
    "slots": lambda world, tile: world.charter.slots[tile.number],
    "health": _summed(lambda world, unit: world.armoury.measure(unit.recruit).health - unit.recruit.wounds),
    "max_health": _summed(lambda world, unit: world.armoury.measure(unit.recruit).health),
    "strength": _summed(lambda world, unit: odds.strength(world.armoury, unit.recruit)),
}
