"""A rival's wars with the wild and with other rivals, which the estimate settles. The player it can only raid."""

from shrinehold.core.hexes import Hex
from shrinehold.kingdom.events import Massed, RivalFought
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Muster
from shrinehold.kingdom.war import conquest, encounters, estimates, homecoming, odds
from shrinehold.kingdom.world import KingdomWorld

SCOUTED = 6  # The tiles at which it looks before it attacks.
DARING = 20  # It attacks a capital at odds this far below its caution.
A_CAPITAL = 10  # In tiles, beyond those that come with it.


def go_to_war(kingdom: KingdomWorld, number: int) -> None:
    """It masses against a capital for a round before it storms it."""
    state, host = kingdom.state, kingdom.host_of(number)
    if isinstance(host, Muster) and host.due <= state.round:
        state.musters = tuple(each for each in state.musters if each != host)
        if army.attackers(kingdom, number) and not conquest.barred(kingdom, number, host.target):
            _attack(kingdom, number, host.target)
        return
    keenness = kingdom.figure(number, "ambition") * kingdom.charter.difficulty.boldness
    keenness //= 3 if _is_sated(kingdom, number) else 1
    if host or state.dice.below(10_000) >= keenness or (hex := _target(kingdom, number)) is None:
        return
    if kingdom.ruler(hex):
        origin = next(each for each in kingdom.map.links[hex] if state.owners[each] == number)
        state.musters += (Muster(number, origin, hex, state.round + 1),)
        kingdom.explore([origin])
        kingdom.events.append(Massed(number, origin, hex, state.round + 1))
    else:
        _attack(kingdom, number, hex)


def _is_sated(kingdom: KingdomWorld, number: int) -> bool:
    """While the capitals are safe, one that has its share of the world slows down, so that the others can grow."""
    share = len(kingdom.map.land) // len(kingdom.state.realms)
    return kingdom.state.round < kingdom.rules.truce and len(kingdom.holdings(number).tiles) >= share


def _target(kingdom: KingdomWorld, number: int) -> Hex | None:
    state, units = kingdom.state, army.vanguard(kingdom, number)
    border = [hex for hex in kingdom.border(number) if state.owners[hex] != PLAYER]
    border = [hex for hex in border if state.round >= kingdom.rules.truce or kingdom.ruler(hex) is None]
    border.sort(
        key=lambda hex: (not kingdom.ruler(hex), hex not in kingdom.map.seats, _remoteness(kingdom, number, hex))
    )
    border = [hex for hex in border if not conquest.barred(kingdom, number, hex)]
    # The last is an easy one, for a realm that is too weak for its greater aims.
    plain = next((hex for hex in border[SCOUTED:] if state.owners[hex] == WILD and hex not in kingdom.map.seats), None)
    options, caution = [], kingdom.figure(number, "caution")
    for hex in (*border[:SCOUTED], *([] if plain is None else [plain])) if units else ():
        chance, capital = odds.of(kingdom.armoury, encounters.assault(kingdom, number, units, hex)), kingdom.ruler(hex)
        if chance >= caution - DARING * bool(capital):
            tiles = len(conquest.prize(kingdom, number, hex)) + A_CAPITAL * bool(capital)
            options.append(
                (chance * (2 * tiles + (hex in kingdom.charter.landmarks) + (state.owners[hex] == WILD)), hex)
            )
    return max(options)[1] if options else None


def _remoteness(kingdom: KingdomWorld, number: int, hex: Hex) -> int:
    """Least for a tile beside a seat or a capital that it lacks, and then for one near its own capital."""
    world, owners = kingdom.map, kingdom.state.owners
    for each in world.links[hex]:
        if (each in world.seats or each in world.capitals) and owners[each] not in (number, PLAYER):
            return 0
    return world.from_capitals[number][hex]


def _attack(kingdom: KingdomWorld, number: int, hex: Hex) -> None:
    state, units = kingdom.state, army.vanguard(kingdom, number)
    foe, setup = state.owners[hex], encounters.assault(kingdom, number, units, hex)
    kingdom.announce("attack", kingdom.realm(number), kingdom.tile(hex))
    if foe != WILD:
        kingdom.announce("attacked", kingdom.realm(foe), kingdom.tile(hex))
    report = estimates.battle(kingdom, setup, odds.of(kingdom.armoury, setup), state.dice)
    won, by = report.outcome == "win", ("battle", "wild") if foe == WILD else ("battle",)
    kingdom.events.append(RivalFought(number, hex, foe, won))
    homecoming.announce_outcome(kingdom, number, foe, hex, won, by)
    for unit in units:
        kingdom.announce(
            "fought", kingdom.unit(number, unit), kingdom.tile(hex), by=(*by, "victory" if won else "defeat")
        )
    homecoming.wound_rival(kingdom, number, report.recruits)
    homecoming.wound_rival(kingdom, foe, report.foes)
    kingdom.gain(number, homecoming.spoils(kingdom, number, report.loot, "battle"))
    if won:
        conquest.conquer(kingdom, number, hex)
    else:
        kingdom.cheer(number, -kingdom.rules.defeat)
