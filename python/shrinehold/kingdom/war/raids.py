"""Announcing raids."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from shrinehold.core.bands import MOST_FIGHTERS, Band, Recruit
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import RaidAnnounced
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, SEA, WILD, Raid
from shrinehold.kingdom.war import conquest, forces

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.scenarios import PlannedRaid
    from shrinehold.kingdom.world import KingdomWorld

MOST_RAIDS = 12  # Effects announce no more than this at a time.


def announce(kingdom: KingdomWorld) -> None:
    """At most one in a round, so that no round is all defence."""
    state, rules = kingdom.state, kingdom.rules
    for plan in kingdom.book.scenario.raids:
        if state.round == max(1, plan.round - rules.warning):
            _as_planned(kingdom, plan)
    since_first = state.round + kingdom.rules.warning - rules.first_raid
    if since_first >= 0 and since_first % rules.raid_every == 0:
        kinds = kingdom.content.of(RaidKind).values()
        weights = [(each, each.weight) for each in kinds if each.first_round * 100 <= max(100, kingdom.age)]
        kind = (state.dice.draw(weights) or state.dice.draw([(each, each.weight) for each in kinds]))[0]
        from_the_wild(kingdom, kind, great=state.wild_raids % rules.great_every == 0)
        state.wild_raids += 1
    elif state.wild_raids or not kingdom.book.scenario.wild_raids:
        for number in sorted(range(1, len(state.realms)), key=lambda number: state.realms[number].last_raid):
            if _from_a_rival(kingdom, number):
                return


def usual_worth(kingdom: KingdomWorld, kind: RaidKind) -> int:
    """It grows ever faster, so that no kingdom can wait for ever."""
    rules, age = kingdom.rules, kingdom.age
    worth = rules.raid + rules.raid_per_round * age // 100 + rules.raid_surge * age * age // 1_000_000
    worth = worth * kind.strength * kingdom.charter.difficulty.raids // 10_000
    return max(0, kingdom.changed(kingdom.realm(PLAYER), "raid_strength", worth, by=(kind.id,)))


def provoke(kingdom: KingdomWorld, realm: int, kind: str) -> int:
    before = len(kingdom.state.raids)
    if realm == PLAYER and before < MOST_RAIDS:
        from_the_wild(kingdom, kingdom.content.of(RaidKind)[kind])
    return len(kingdom.state.raids) - before


def delay(kingdom: KingdomWorld, raids: list[Raid], rounds: int) -> int:
    state = kingdom.state
    state.raids = [replace(raid, due=raid.due + rounds) if raid in raids else raid for raid in state.raids]
    return len(raids)


def from_the_wild(kingdom: KingdomWorld, kind: RaidKind, great: bool = False) -> None:
    """A great raid comes from the nearest lair. Another comes over the border, or failing that from the sea."""
    state, world = kingdom.state, kingdom.map
    tiles = [hex for hex in kingdom.holdings(PLAYER).tiles if all(hex != raid.target for raid in state.raids)]
    tiles = [hex for hex in tiles if not conquest.barred(kingdom, WILD, hex, "raid")]
    ways = [(each, hex) for hex in tiles for each in world.links[hex] if state.owners[each] == WILD]
    ways = ways or [(each, hex) for hex in tiles for each in world.hexes.beside[hex] if state.owners[each] == SEA]
    worth = usual_worth(kingdom, kind)
    if great or not ways:
        origin, target, worth = _nearest_lair(kingdom), world.capitals[PLAYER], worth * kingdom.rules.great_raid // 100
    else:
        origin, target = state.dice.pick(ways)
    if conquest.barred(kingdom, WILD, target, "raid"):
        return
    _announce(kingdom, kind, WILD, origin, target, _wild_band(kingdom, kind, worth))


def _as_planned(kingdom: KingdomWorld, plan: PlannedRaid) -> None:
    scenario, kind, owners = kingdom.book.scenario, kingdom.content.of(RaidKind)[plan.raid], kingdom.state.owners
    target = scenario.hex(plan.at) if plan.at else kingdom.map.capitals[PLAYER]
    origin = scenario.hex(plan.origin) if plan.origin else _nearest_lair(kingdom)
    if max(target, origin) < len(owners) and owners[target] == PLAYER != owners[origin]:
        band = _wild_band(kingdom, kind, usual_worth(kingdom, kind) * plan.strength // 100)
        _announce(kingdom, kind, WILD, origin, target, band, plan.round)


def _wild_band(kingdom: KingdomWorld, kind: RaidKind, worth: int) -> Band:
    monsters = forces.horde(kingdom, kind, worth)
    alone = Recruit(name=kingdom.content[kind.monsters[0]].name, kind=kind.monsters[0])
    return Band(recruits=monsters or (alone,), wild=True)


def _from_a_rival(kingdom: KingdomWorld, number: int) -> bool:
    """It sends its own units, and hires monsters with its own money, at the player's tile nearest the capital."""
    state, world, realm = kingdom.state, kingdom.map, kingdom.state.realms[number]
    rival = kingdom.rival(number)
    waited = (state.round - realm.last_raid) * kingdom.charter.difficulty.boldness
    if not realm.units or waited < kingdom.figure(number, "patience") * 100:
        return False
    barred = [raid.target for raid in state.raids]
    barred += [world.capitals[PLAYER]] if state.round + kingdom.rules.warning < kingdom.rules.truce else []
    targets = [hex for hex in kingdom.border(number) if state.owners[hex] == PLAYER and hex not in barred]
    targets = [hex for hex in targets if not conquest.barred(kingdom, number, hex, "raid")]
    if not targets:
        return False
    target = min(targets, key=world.from_capitals[PLAYER].__getitem__)
    origin = next(hex for hex in world.links[target] if state.owners[hex] == number)
    sent = army.strongest(kingdom, realm.units)[: army.fighters(kingdom, number)]
    recruits = [replace(unit.recruit, wounds=0) for unit in sent]
    kind, measure = kingdom.content.of(RaidKind)[rival.raid], kingdom.armoury.measure
    wanted = usual_worth(kingdom, kind) - sum(measure(each).body + measure(each).gear for each in recruits)
    hired = forces.horde(kingdom, kind, min(wanted, realm.stores["money"]), MOST_FIGHTERS - len(recruits))
    kingdom.pay(number, {"money": sum(measure(each).body for each in hired)})
    realm.last_raid = state.round
    _announce(kingdom, kind, number, origin, target, Band(recruits=(*recruits, *hired)))
    return True


def _announce(
    kingdom: KingdomWorld, kind: RaidKind, realm: int, origin: Hex, target: Hex, band: Band, due: int = 0
) -> None:
    raid = Raid(
        kind=kind.id,
        realm=realm,
        origin=origin,
        target=target,
        due=due or kingdom.state.round + kingdom.rules.warning,
        band=band,
    )
    kingdom.state.raids.append(raid)
    kingdom.events.append(RaidAnnounced(raid))
    by = (kind.id, "wild") if realm == WILD else (kind.id,)
    kingdom.announce("raid", kingdom.realm(PLAYER), kingdom.tile(target), by=by)


def _nearest_lair(kingdom: KingdomWorld) -> Hex:
    """Or the nearest sea, with every lair taken. So it is for the first raid too, which is to teach the siege."""
    world, owners = kingdom.map, kingdom.state.owners
    lairs = [hex for hex, region in world.seats.items() if region.kind == "lair" and owners[hex] == WILD]
    if lairs and kingdom.state.wild_raids:
        return min(lairs, key=world.from_capitals[PLAYER].__getitem__)
    shore = next(hex for hex in world.from_capitals[PLAYER] if hex in world.coast)
    return next(hex for hex in world.hexes.beside[shore] if owners[hex] == SEA)


def due(kingdom: KingdomWorld) -> Raid | None:
    return next((raid for raid in kingdom.state.raids if raid.due <= kingdom.state.round), None)
