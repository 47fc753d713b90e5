"""A rival's raids on the player, and its marches on the player's capital."""

from collections.abc import Collection

from msgspec.structs import replace

from shrinehold.core.bands import MOST_FIGHTERS, Band
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Raid
from shrinehold.kingdom.war import conquest, diplomacy, encounters, forces, odds, raids
from shrinehold.kingdom.world import KingdomWorld

SCOUTED = 6  # The tiles of the border at which it looks.
NERVE = 50  # It marches on the capital at odds this far below its caution.
WORTH_A_RAID = 25  # Unless it is provoked, it sends none at lower odds.
TEMPTING = 60  # Odds at which it thinks of breaking a truce.
MARCH_ROUNDS = 1  # A march on the capital is seen this much longer than a raid.


def announce(kingdom: KingdomWorld) -> None:
    """At most one, of the rival that has waited longest. A globe has more rivals, and not every round has one."""
    realms = kingdom.state.realms
    if kingdom.state.round % kingdom.charter.stride != kingdom.charter.stride - 1:
        return
    for number in sorted(diplomacy.rivals(kingdom), key=lambda number: realms[number].last_raid):
        if _is_ready(kingdom, number) and send(kingdom, number):
            return


def send(kingdom: KingdomWorld, number: int, provoked: bool = False) -> bool:
    """It sends its own units, and hires monsters with its own money."""
    state, realm = kingdom.state, kingdom.state.realms[number]
    if not realm.units or kingdom.host_of(number) or not (plan := _plan(kingdom, number)):
        return False
    raid, chance = plan
    if chance < WORTH_A_RAID and not (provoked or raid.route or raid.target == kingdom.map.capitals[PLAYER]):
        return False
    if kingdom.at_truce(number):
        if not provoked and (chance < TEMPTING or state.dice.below(100) < kingdom.figure(number, "honour")):
            realm.last_raid = state.round
            return False
        diplomacy.end_truce(kingdom, number, broken_by=number)
    names = [unit.recruit.name for unit in realm.units]
    hired = [kingdom.armoury.measure(each) for each in raid.band.recruits if each.name not in names]
    kingdom.pay(number, {"money": sum(each.body + each.veteran for each in hired if not each.boss)})
    realm.last_raid = state.round
    raids.proclaim(kingdom, raid)
    if raid.target == kingdom.map.capitals[PLAYER]:
        diplomacy.speak(kingdom, number, "march")
    return True


def route(kingdom: KingdomWorld, number: int) -> tuple[Hex, ...] | None:
    """The shortest open way from a tile of that rival's to the player's capital, without the capital itself."""
    return _way(kingdom, number, {unit.post for unit in kingdom.player.units})


def _advance(kingdom: KingdomWorld, number: int) -> tuple[Hex, ...] | None:
    """From its own tile to the capital, or with every way barred, to the first garrison on the shortest."""
    if way := route(kingdom, number):
        return (*way, kingdom.map.capitals[PLAYER])
    way, posts = _way(kingdom, number, ()) or (), {unit.post for unit in kingdom.player.units}
    return next((way[: place + 1] for place, hex in enumerate(way) if hex in posts), None)


def _way(kingdom: KingdomWorld, number: int, posts: Collection[Hex | None]) -> tuple[Hex, ...] | None:
    """The other rivals let it through."""
    world, owners = kingdom.map, kingdom.state.owners
    ways: dict[Hex, tuple[Hex, ...]] = {world.capitals[PLAYER]: ()}
    edge = list(ways)
    for here in edge:
        for each in world.links[here]:
            if owners[each] == number:
                return (each, *ways[here])
            near = len(ways[here]) + 1 < kingdom.rules.march * kingdom.charter.stride
            if near and each not in ways and each not in posts and is_level(kingdom, each):
                ways[each] = (each, *ways[here])
                edge.append(each)
    return None


def is_level(kingdom: KingdomWorld, hex: Hex) -> bool:
    """Whether an army on the march can cross it."""
    landmark = kingdom.charter.landmarks.get(hex)
    return not kingdom.charter.lands[hex].rugged or bool(landmark and landmark.crossing)


def _is_ready(kingdom: KingdomWorld, number: int) -> bool:
    realm = kingdom.state.realms[number]
    waited = (kingdom.state.round - realm.last_raid) * kingdom.charter.difficulty.boldness
    waited = waited * 3 // 2 if realm.regard <= diplomacy.HOSTILE else waited
    patience = kingdom.figure(number, "patience") * kingdom.charter.stride * 100
    return realm.regard < diplomacy.FRIENDLY and waited >= patience


def _plan(kingdom: KingdomWorld, number: int) -> tuple[Raid, int] | None:
    """With its odds. Its hero leads it to the capital if it dares, and else it raids a rich, weakly held tile."""
    state, world, rules = kingdom.state, kingdom.map, kingdom.rules
    capital, due, band = world.capitals[PLAYER], state.round + rules.warning, _host(kingdom, number)
    kind = kingdom.rival(number).raid
    # The monsters are at the capital too often for a rival to wait its turn.
    taken = [raid.target for raid in state.raids if raid.target != capital or raid.realm != WILD]

    def is_open(hex: Hex) -> bool:
        return hex not in taken and not conquest.barred(kingdom, number, hex, "raid")

    if due >= rules.truce and (way := _advance(kingdom, number)) and is_open(way[-1]):
        led = _host(kingdom, number, great=True)
        raid = Raid(
            kind=kind, realm=number, origin=way[0], target=way[-1], due=due + MARCH_ROUNDS, band=led, route=way[1:-1]
        )
        chance = 100 - encounters.defence_of(kingdom.rested(), raid, "battle").odds
        if chance >= kingdom.figure(number, "caution") - NERVE:
            return raid, chance
    border = [hex for hex in kingdom.border(number) if state.owners[hex] == PLAYER and hex != capital and is_open(hex)]
    plans, away = [], kingdom.with_marched(True)
    for hex in sorted(border, key=world.from_capitals[PLAYER].__getitem__)[:SCOUTED]:
        origin = next(each for each in world.links[hex] if state.owners[each] == number)
        raid = Raid(kind=kind, realm=number, origin=origin, target=hex, due=due, band=band)
        plans.append((raid, 100 - encounters.defence_of(away, raid, "battle").odds))
    return max(plans, key=lambda each: each[1] * sum(kingdom.yields(each[0].target).values()), default=None)


def _host(kingdom: KingdomWorld, number: int, great: bool = False) -> Band:
    """It brings one of its reserves for each age. A great one, for a march, has its hero and the whole levy."""
    realm = kingdom.state.realms[number]
    reserves = kingdom.rules.levy if great else min(kingdom.rules.levy, kingdom.age_of(number))
    sent = army.strongest(kingdom, realm.units)[: army.fighters(kingdom, number) + reserves]
    leader = forces.hero_of(kingdom, number, sent) if great else ()
    recruits = [*leader, *(replace(unit.recruit, wounds=0) for unit in sent)][:MOST_FIGHTERS]
    kind = kingdom.content.of(RaidKind)[kingdom.rival(number).raid]
    wanted = raids.usual_worth(kingdom, kind) - odds.total(kingdom.armoury, recruits)
    hired = forces.horde(kingdom, kind, min(wanted, realm.stores["money"]), MOST_FIGHTERS - len(recruits))
    return Band(recruits=(*recruits, *hired))
