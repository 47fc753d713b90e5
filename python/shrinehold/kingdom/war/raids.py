"""Announcing raids, and those of the wild."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from shrinehold.core.bands import Band, Recruit
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import RaidAnnounced
from shrinehold.kingdom.state import PLAYER, SEA, WILD, Raid
from shrinehold.kingdom.war import conquest, forces

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.scenarios import PlannedRaid
    from shrinehold.kingdom.world import KingdomWorld

MOST_RAIDS = 12  # Effects announce no more than this at a time.


def announce(kingdom: KingdomWorld) -> bool:
    """Says whether this round is the wild's turn to announce one."""
    state, rules = kingdom.state, kingdom.rules
    for plan in kingdom.book.scenario.raids:
        if state.round == max(1, plan.round - rules.warning):
            _as_planned(kingdom, plan)
    since_first = state.round + kingdom.rules.warning - rules.first_raid
    if since_first >= 0 and since_first % (rules.raid_every * kingdom.charter.stride) == 0:
        kinds = kingdom.content.of(RaidKind).values()
        weights = [(each, each.weight) for each in kinds if each.first_round * 100 <= max(100, kingdom.lateness)]
        kind = (state.dice.draw(weights) or state.dice.draw([(each, each.weight) for each in kinds]))[0]
        from_the_wild(kingdom, kind, great=state.wild_raids % rules.great_every == 0)
        state.wild_raids += 1
        return True
    return False


def usual_worth(kingdom: KingdomWorld, kind: RaidKind) -> int:
    """It grows ever faster, so that no kingdom can wait for ever."""
    rules, age = kingdom.rules, kingdom.lateness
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
    _announce(kingdom, kind, origin, target, _wild_band(kingdom, kind, worth))


def _as_planned(kingdom: KingdomWorld, plan: PlannedRaid) -> None:
    scenario, kind, owners = kingdom.book.scenario, kingdom.content.of(RaidKind)[plan.raid], kingdom.state.owners
    target = scenario.hex(plan.at) if plan.at else kingdom.map.capitals[PLAYER]
    origin = scenario.hex(plan.origin) if plan.origin else _nearest_lair(kingdom)
    if max(target, origin) < len(owners) and owners[target] == PLAYER != owners[origin]:
        band = _wild_band(kingdom, kind, usual_worth(kingdom, kind) * plan.strength // 100)
        _announce(kingdom, kind, origin, target, band, plan.round)


def _wild_band(kingdom: KingdomWorld, kind: RaidKind, worth: int) -> Band:
    monsters = forces.horde(kingdom, kind, worth)
    alone = Recruit(name=kingdom.content[kind.monsters[0]].name, kind=kind.monsters[0])
    return Band(recruits=monsters or (alone,), wild=True)


def _announce(kingdom: KingdomWorld, kind: RaidKind, origin: Hex, target: Hex, band: Band, due: int = 0) -> None:
    due = due or kingdom.state.round + kingdom.rules.warning
    proclaim(kingdom, Raid(kind=kind.id, realm=WILD, origin=origin, target=target, due=due, band=band))


def proclaim(kingdom: KingdomWorld, raid: Raid) -> None:
    kingdom.state.raids.append(raid)
    kingdom.explore((raid.origin, *raid.route))
    kingdom.events.append(RaidAnnounced(raid))
    by = (raid.kind, "wild") if raid.realm == WILD else (raid.kind,)
    kingdom.announce("raid", kingdom.realm(PLAYER), kingdom.tile(raid.target), by=by)


def _nearest_lair(kingdom: KingdomWorld) -> Hex:
    """Or the nearest sea, with every lair taken. So it is for the first raid too, which is to teach the siege."""
    world, owners = kingdom.map, kingdom.state.owners
    lairs = [hex for hex, region in world.seats.items() if region.kind == "lair" and owners[hex] == WILD]
    if lairs and kingdom.state.wild_raids:
        return min(lairs, key=world.from_capitals[PLAYER].__getitem__)
    shore = next(hex for hex in world.from_capitals[PLAYER] if hex in world.coast)
    return next(hex for hex in world.hexes.beside[shore] if owners[hex] == SEA)


def in_order(kingdom: KingdomWorld) -> list[Raid]:
    """In which they strike: the soonest first, and of those the one on the capital, while the army is fresh."""
    return sorted(kingdom.state.raids, key=lambda raid: (raid.due, raid.target != kingdom.map.capitals[PLAYER]))


def due(kingdom: KingdomWorld) -> Raid | None:
    return next((raid for raid in in_order(kingdom) if raid.due <= kingdom.state.round), None)
