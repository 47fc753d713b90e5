"""What a rival does with its round. It pays the player's prices, out of what its own tiles produce."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.events import RivalFought
from shrinehold.kingdom.realm import army, construction, economy, training, unlocking
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.war import conquest, estimates, forces, homecoming, odds
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.worth import Judge

PURCHASES = 3  # For its units, in a round.
RICH = 45  # With this much money it looks for a mercenary.
SELLSWORDS = 200  # How many different ones there are for rivals.
SCOUTED = 8  # The tiles at which it looks before it attacks.


def govern(kingdom: KingdomWorld, number: int) -> None:
    rival = kingdom.rival(number)
    economy.produce(kingdom, number)
    army.rest(kingdom, number)
    while deal := economy.surplus(kingdom, number):
        economy.trade(kingdom, number, *deal)
    _recruit(kingdom, number, rival)
    _build(kingdom, number, rival)
    _unlock(kingdom, number)
    _outfit(kingdom, number)
    kingdom.settle()


def move(kingdom: KingdomWorld, number: int) -> None:
    govern(kingdom, number)
    marching = any(raid.realm == number for raid in kingdom.state.raids)
    keenness = kingdom.figure(number, "ambition") * kingdom.charter.difficulty.boldness
    if not marching and kingdom.state.dice.below(10_000) < keenness:
        _expand(kingdom, number)
        kingdom.settle()


def _recruit(kingdom: KingdomWorld, number: int, rival: Rival) -> None:
    realm = kingdom.state.realms[number]
    if not army.free_quarters(kingdom, number) or economy.harvest(kingdom, number).hunger:
        return
    if not kingdom.may(kingdom.realm(number), "recruit"):
        return
    if realm.stores["money"] >= RICH:
        offer = kingdom.armoury.mercenaries(kingdom.state.dice.below(SELLSWORDS), 1)[0]
        if economy.affords(realm, army.offer_price(kingdom, number, offer)):
            army.hire(kingdom, number, offer)
            return
    trained, kinds = kingdom.holdings(number).works.classes, [unit.recruit.kind for unit in realm.units]
    wanted = [id for id in rival.classes if id in trained] or sorted(trained)
    for id in sorted(wanted, key=lambda id: kinds.count(id) / wanted.count(id)):
        if economy.affords(realm, army.class_price(kingdom, number, unit_class := kingdom.content.of(UnitClass)[id])):
            army.enlist(kingdom, number, unit_class)
            return


def _build(kingdom: KingdomWorld, number: int, rival: Rival) -> None:
    """The first of its own list that it lacks and can build, or quarters if it is cramped. It keeps room for more."""
    realm, built = kingdom.state.realms[number], kingdom.holdings(number).built
    if economy.harvest(kingdom, number).hunger:
        construction.let_steward_build(kingdom, number, "food", keeps_reserve=False)
    free = [hex for hex in kingdom.holdings(number).tiles if construction.has_room(kingdom, hex)]
    lacking = [id for place, id in enumerate(rival.builds) if built.get(id, 0) <= rival.builds[:place].count(id)]
    if army.quarters(kingdom, number) <= min(len(realm.units), army.fighters(kingdom, number) - 1):
        lacking.sort(key=lambda id: not kingdom.charter.works_of(id).quarters)
    for building in map(kingdom.charter.buildings.__getitem__, lacking):
        if not (free or building.upgrades):
            continue
        open_to_it = construction.is_open(kingdom, number, building) and construction.affords(kingdom, number, building)
        if open_to_it and (sites := construction.sites(kingdom, number, building)):
            seat = max(sites, key=kingdom.slots)
            construction.build(kingdom, sites[0] if building.id in kingdom.charter.producers else seat, building)
            break
    if len(free) > 2:
        construction.let_steward_build(kingdom, number, "balanced")


def _unlock(kingdom: KingdomWorld, number: int) -> None:
    """One in a round: the best that it can pay for, unless that would do it harm."""
    judge = Judge(kingdom.book)
    options = [
        (judge.powers(each.powers) + judge.effects(each.reward), each)
        for each in kingdom.book.unlocks.values()
        if not unlocking.cannot_unlock(kingdom, number, each)
    ]
    if options and (best := max(options, key=lambda each: each[0]))[0] >= 0:
        unlocking.buy(kingdom, number, best[1])


def _outfit(kingdom: KingdomWorld, number: int) -> None:
    units = sorted(kingdom.state.realms[number].units, key=lambda unit: kingdom.armoury.measure(unit.recruit).gear)
    bought = 0
    for unit in units:
        if bought < PURCHASES and (ware := training.advised(kingdom, number, unit)):
            training.outfit(kingdom, number, unit, ware)
            bought += 1


def _expand(kingdom: KingdomWorld, number: int) -> None:
    """Against the wild or another rival, but never a capital. The player it can only raid."""
    state = kingdom.state
    own = [unit.recruit for unit in army.attackers(kingdom, number)[: army.fighters(kingdom, number)]]
    border = [hex for hex in kingdom.border(number) if state.owners[hex] != PLAYER and kingdom.ruler(hex) is None]
    border = [hex for hex in border if not conquest.barred(kingdom, number, hex)]
    border.sort(key=lambda hex: (hex not in kingdom.map.seats, _way_to_a_seat(kingdom, number, hex)))
    options = []
    for hex in border[:SCOUTED] if own else ():
        chance = odds.of_battle(kingdom.armoury, own, forces.defenders(kingdom, hex))
        if chance >= kingdom.figure(number, "caution"):
            options.append(
                (chance * (2 * len(conquest.prize(kingdom, number, hex)) + (state.owners[hex] == WILD)), hex, chance)
            )
    if not options:
        return
    _, hex, chance = max(options, key=lambda each: each[0])
    foe = state.owners[hex]
    kingdom.announce("attack", kingdom.realm(number), kingdom.tile(hex))
    if foe != WILD:
        kingdom.announce("attacked", kingdom.realm(foe), kingdom.tile(hex))
    report = estimates.battle(kingdom, own, forces.defenders(kingdom, hex), chance, state.dice)
    kingdom.events.append(RivalFought(number, hex, foe, report.outcome == "win"))
    by = ("battle", "wild") if foe == WILD else ("battle",)
    homecoming.announce_outcome(kingdom, number, foe, hex, report.outcome == "win", by)
    for unit in [each for each in state.realms[number].units if each.recruit in own]:
        outcome = "victory" if report.outcome == "win" else "defeat"
        kingdom.announce("fought", kingdom.unit(number, unit), kingdom.tile(hex), by=(*by, outcome))
    homecoming.wound_rival(kingdom, number, report.recruits)
    homecoming.wound_rival(kingdom, foe, report.foes)
    kingdom.gain(number, homecoming.spoils(kingdom, number, report.loot, "battle"))
    if report.outcome == "win":
        conquest.conquer(kingdom, number, hex)
    else:
        kingdom.cheer(number, -kingdom.rules.defeat)


def _way_to_a_seat(kingdom: KingdomWorld, number: int, hex: Hex) -> int:
    """Less for a tile beside a seat that it lacks, and then for one near its capital."""
    world, owners = kingdom.map, kingdom.state.owners
    beside = any(each in world.seats and owners[each] not in (number, PLAYER) for each in world.links[hex])
    return 0 if beside else world.from_capitals[number][hex]
