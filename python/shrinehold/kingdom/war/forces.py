"""Who defends a tile, and who marches in a raid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from string import ascii_uppercase
from typing import TYPE_CHECKING

from msgspec.structs import replace

from shrinehold.battle.definitions.units import Monster
from shrinehold.core.bands import MOST_FIGHTERS, Recruit
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Unit
from shrinehold.kingdom.war import odds, preparing

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld

MOST_GUARDS = 100_000
GUARD_STEP = 10  # Monsters grow by this much at a time, so that a tile keeps its faces for a while.


def militia(kingdom: KingdomWorld, hex: Hex, attacker: int = WILD) -> tuple[Recruit, ...]:
    kept_out = 0 if attacker == WILD else kingdom.figure(attacker, "breach")
    count = max(1, kingdom.stat(kingdom.tile(hex), "militia") + preparing.works(kingdom, hex).militia - kept_out)
    owner = kingdom.state.owners[hex]
    xp = 0 if owner == WILD else kingdom.rules.militia_xp * kingdom.age_of(owner)
    return _militia(kingdom.rules.militia, min(MOST_FIGHTERS, count), xp)


def guards(kingdom: KingdomWorld, hex: Hex) -> tuple[Recruit, ...]:
    """The monsters of a tile that nobody owns."""
    worth = max(0, min(MOST_GUARDS, kingdom.stat(kingdom.tile(hex), "guards")))
    seat = kingdom.map.seats.get(hex)
    gather = kingdom.armoury.lair if seat and seat.kind == "lair" else kingdom.armoury.monsters
    return gather(kingdom.charter.lands[hex].terrain, worth - worth % GUARD_STEP, _luck(kingdom, hex))


def answering(kingdom: KingdomWorld, hex: Hex) -> list[Unit]:
    """The units that a rival sends to a tile. All that may fight defend its capital or a seat, and some of them any
    other tile. Once they have massed, all defend that place, some its capital or a seat, and only reserves the rest."""
    owner = kingdom.state.owners[hex]
    if owner == WILD:
        return []
    units, most = army.strongest(kingdom, kingdom.state.realms[owner].units), army.fighters(kingdom, owner)
    host, stronghold = kingdom.host_of(owner), hex in kingdom.map.seats or kingdom.ruler(hex) is not None
    if host.origin == hex if host else stronghold:
        return units[:most]
    units = (units[most:] if host and not stronghold else units)[:most]
    return units[: -(-len(units) * kingdom.rules.answer // 100)]


def defenders(kingdom: KingdomWorld, hex: Hex, attacker: int = PLAYER) -> tuple[Recruit, ...]:
    """Of a tile that is not the player's."""
    if kingdom.state.owners[hex] == WILD:
        return guards(kingdom, hex)
    units, ruler = answering(kingdom, hex), kingdom.ruler(hex)
    return (*(hero_of(kingdom, ruler, units) if ruler else ()), *with_militia(kingdom, hex, units, attacker))[
        :MOST_FIGHTERS
    ]


def hero_of(kingdom: KingdomWorld, realm: int, units: Sequence[Unit]) -> tuple[Recruit, ...]:
    """That rival's hero, as the boss who leads those units."""
    worth = sum(odds.whole(kingdom.armoury, unit.recruit) for unit in units) * kingdom.rules.hero_share // 100
    return kingdom.armoury.champion(kingdom.state.realms[realm].hero, worth) if kingdom.rules.hero_share else ()


def with_militia(kingdom: KingdomWorld, hex: Hex, units: Sequence[Unit], attacker: int) -> tuple[Recruit, ...]:
    return (*(unit.recruit for unit in units), *militia(kingdom, hex, attacker))[:MOST_FIGHTERS]


def horde(kingdom: KingdomWorld, kind: RaidKind, worth: int, room: int = MOST_FIGHTERS) -> tuple[Recruit, ...]:
    """Its monsters in turn, for as long as the worth lasts. With no room left, the mightiest there are take over,
    and then they gain levels."""
    prices = {id: sum(each.cost.values()) for id, each in kingdom.content.of(Monster).items()}
    kinds: list[str] = []
    for id in islice(cycle(kind.monsters), room * len(kind.monsters)):
        if len(kinds) < room and prices[id] <= worth:
            kinds.append(id)
            worth -= prices[id]
    kinds.sort(key=prices.__getitem__)
    mightiest = max((id for id, each in kingdom.content.of(Monster).items() if each.roams), key=prices.__getitem__)
    for place, id in enumerate(kinds):
        if len(kinds) == room and prices[mightiest] - prices[id] <= worth:
            kinds[place], worth = mightiest, worth - prices[mightiest] + prices[id]
    kinds.sort(key=lambda id: -prices[id])
    pack = _lettered([(kingdom.content[id].name, id) for id in kinds])
    return kingdom.armoury.hardened(pack, worth) if pack and len(pack) == room else pack


def _luck(kingdom: KingdomWorld, hex: Hex) -> int:
    # Few enough that a globe's bands are each made once.
    return (kingdom.charter.setup.seed + hex * 37) % 64


@lru_cache(maxsize=256)
def _militia(classes: tuple[str, ...], count: int, xp: int) -> tuple[Recruit, ...]:
    return tuple(replace(each, xp=xp) for each in _lettered([("Militia", id) for id in islice(cycle(classes), count)]))


def _lettered(members: list[tuple[str, str]]) -> tuple[Recruit, ...]:
    every, seen = Counter(name for name, _ in members), Counter[str]()
    recruits = []
    for name, kind in members:
        recruits.append(Recruit(name=f"{name} {ascii_uppercase[seen[name]]}" if every[name] > 1 else name, kind=kind))
        seen[name] += 1
    return tuple(recruits)
