"""What a rival does at home. It pays the player's prices, out of what its own tiles produce."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.play import conquests
from shrinehold.kingdom.realm import appraisal, army, construction, economy, planning, steward, training, unlocking
from shrinehold.kingdom.war import odds
from shrinehold.kingdom.world import KingdomWorld

RESERVES = 4  # The units that it keeps beyond those that may fight.
A_FIGHTER = 100  # What one more unit in a battle is worth to it.
PURCHASES = 3  # For its units, in a round.
RICH = 45  # With this much money it looks for a mercenary.
SELLSWORDS = 200  # How many different ones there are for rivals.


def govern(kingdom: KingdomWorld, number: int) -> None:
    rival = kingdom.rival(number)
    economy.produce(kingdom, number)
    army.rest(kingdom, number)
    while deal := economy.surplus(kingdom, number):
        economy.trade(kingdom, number, *deal)
    _disband(kingdom, number)
    _tend(kingdom, number)
    _recruit(kingdom, number, rival)
    for unit in kingdom.state.realms[number].units.copy():
        for promotion in training.promotions(kingdom, number, unit)[:1]:
            training.promote(kingdom, number, unit, promotion)
    step = planning.next_step(kingdom, number)
    if isinstance(step, Building) and construction.affords(kingdom, number, step):
        construction.build(kingdom, max(construction.sites(kingdom, number, step), key=kingdom.slots), step)
        step = planning.next_step(kingdom, number)
    with economy.set_aside(kingdom.state.realms[number], saved := planning.savings(kingdom, number, step)):
        _build(kingdom, number, rival)
        _improve(kingdom, number)
        _outfit(kingdom, number)
    _unlock(kingdom, number, ages_only=bool(saved))
    kingdom.settle()


def move(kingdom: KingdomWorld, number: int) -> None:
    govern(kingdom, number)
    conquests.go_to_war(kingdom, number)
    kingdom.settle()


def _disband(kingdom: KingdomWorld, number: int) -> None:
    """While it has too few quarters, its weakest unit leaves in each round. So its army shrinks with its land."""
    units = kingdom.state.realms[number].units
    if len(units) > army.quarters(kingdom, number):
        army.leave(kingdom, number, min(units, key=lambda unit: odds.whole(kingdom.armoury, unit.recruit)), "dismissed")


def _tend(kingdom: KingdomWorld, number: int) -> None:
    realm = kingdom.state.realms[number]
    for unit in realm.units.copy():
        worth_it = unit.recruit.wounds >= kingdom.rules.tending and economy.affords(realm, army.cure(kingdom, unit))
        if worth_it and kingdom.may(kingdom.unit(number, unit), "be_healed"):
            army.tend(kingdom, number, unit)


def _recruit(kingdom: KingdomWorld, number: int, rival: Rival) -> None:
    realm = kingdom.state.realms[number]
    if not army.free_quarters(kingdom, number) or economy.harvest(kingdom, number).hunger:
        return
    if len(realm.units) >= army.fighters(kingdom, number) + RESERVES or not kingdom.may(
        kingdom.realm(number), "recruit"
    ):
        return
    if realm.stores["money"] >= RICH:
        offer = kingdom.armoury.mercenaries(kingdom.state.dice.below(SELLSWORDS), 1)[0]
        if economy.affords(realm, army.offer_price(kingdom, number, offer)):
            army.hire(kingdom, number, offer)
            return
    trained, kinds = army.enlistable(kingdom, number), [unit.recruit.kind for unit in realm.units]
    wanted = [id for id in rival.classes if id in trained] or trained
    for id in sorted(wanted, key=lambda id: kinds.count(id) / wanted.count(id)):
        if economy.affords(realm, army.class_price(kingdom, number, unit_class := kingdom.content.of(UnitClass)[id])):
            army.enlist(kingdom, number, unit_class)
            return


def _build(kingdom: KingdomWorld, number: int, rival: Rival) -> None:
    """The first of its own list that it lacks and can build, but what its army needs before all: quarters,
    command, a forge or a school. It keeps room for more."""
    realm, built = kingdom.state.realms[number], kingdom.holdings(number).built
    if economy.harvest(kingdom, number).hunger:
        steward.let_steward_build(kingdom, number, "food", keeps_reserve=False)
    free = [hex for hex in kingdom.holdings(number).tiles if construction.has_room(kingdom, hex)]
    lacking = [id for place, id in enumerate(rival.builds) if built.get(id, 0) <= rival.builds[:place].count(id)]
    lacking[:0] = [id for id, units in planning.wanted_by_army(kingdom, number).most_common() if units > 1]
    if army.quarters(kingdom, number) <= min(len(realm.units), army.fighters(kingdom, number) - 1):
        lacking.sort(key=lambda id: not kingdom.charter.works_of(id).quarters)
    elif len(realm.units) > army.fighters(kingdom, number):
        lacking.sort(key=lambda id: not kingdom.charter.works_of(id).fighters)
    for building in map(kingdom.charter.buildings.__getitem__, lacking):
        if building.takes_plot and not (free or building.upgrades):
            continue
        open_to_it = construction.is_open(kingdom, number, building) and construction.affords(kingdom, number, building)
        if open_to_it and (sites := construction.sites(kingdom, number, building)):
            seat = max(sites, key=kingdom.slots)
            construction.build(
                kingdom,
                sites[0] if building.takes_plot and building.id in kingdom.charter.producers else seat,
                building,
            )
            break
    if len(free) > 1:
        steward.let_steward_build(kingdom, number, "balanced")


def _improve(kingdom: KingdomWorld, number: int) -> None:
    """One town or one upgrade in a round, out of what it can spare. The steward sees to the producers."""
    realm, built = kingdom.state.realms[number], kingdom.holdings(number).built
    for building in kingdom.charter.buildings.values():
        wanted = building.town or (building.upgrades in built and building.id not in kingdom.charter.producers)
        if wanted and construction.is_open(kingdom, number, building):
            spare = {id: amount * 3 // 2 for id, amount in construction.price(kingdom, number, building).items()}
            if economy.affords(realm, spare) and (sites := construction.sites(kingdom, number, building)):
                construction.build(kingdom, max(sites, key=kingdom.slots), building)
                return


def _unlock(kingdom: KingdomWorld, number: int, ages_only: bool) -> None:
    """One in a round: the best that it can pay for, unless that would do it harm."""
    wanted = [each for each in unlocking.affordable(kingdom, number) if each.begins_age or not ages_only]
    options = [
        (appraisal.promise(kingdom, each.id) + A_FIGHTER * kingdom.charter.works_of(each.id).fighters, each)
        for each in wanted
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
