"""The round of a day: morning, the wave, and dusk."""

from shrinehold.content.resources import RESOURCES, Resource
from shrinehold.siege import groups
from shrinehold.siege.clock import NEVER
from shrinehold.siege.combat import auras, foes, march, melee
from shrinehold.siege.combat.defence import defend
from shrinehold.siege.combat.foes import headcount
from shrinehold.siege.definitions.buildings import Gatherer, Town, Trap
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.economy import stores, workers
from shrinehold.siege.economy.offers import deal
from shrinehold.siege.events import DayEnded, DayStarted, Exhausted, MorningCame, SiegeEnded
from shrinehold.siege.groups import BY_AGE
from shrinehold.siege.invasion.waves import schedule
from shrinehold.siege.profiles import pulse_of
from shrinehold.siege.state import SHRINE, Stores, Tally, Today
from shrinehold.siege.world import SiegeWorld


def income(world: SiegeWorld, expected: Stores | None = None) -> Stores:
    """What tomorrow morning brings, as things stand, if workers also bring in what is `expected`."""
    total: Stores = dict(expected or {})
    stores.add(total, world.difficulty.income, world.supplies)
    stores.add(total, world.state.today.harvest)
    for town, card in world.placed(Town):
        stores.add(total, {} if town.wrecked else card.income)
    if "harvest" not in world.state.shrine.profile.touched:
        return total
    changed = {
        each: world.changed(world.state.shrine, "harvest", total.get(each, 0), None, (each,)) for each in RESOURCES
    }
    return {resource: amount for resource, amount in changed.items() if amount > 0}


def next_morning(world: SiegeWorld) -> None:
    state = world.state
    _clear_road(world)
    harvest = income(world)
    stores.store(world, harvest)
    state.endless = state.endless or state.stage == "won"
    state.day += 1
    state.past_days.append(state.today)
    state.stage, state.today, state.command_at = "morning", Today(), 0
    for placed in state.placed.values():
        placed.past += placed.tally
        placed.tally, placed.ready_at = Tally(), 0
    _regrow(world)
    _forget_yesterday(world)
    world.events.append(MorningCame(state.day, harvest, _restock(world)))
    _announce(world, "morning")
    deal(world)


def pass_pick(world: SiegeWorld, resource: Resource) -> None:
    world.state.picks -= 1
    stores.gain(world, {resource: world.rules.pass_gives})


def start_day(world: SiegeWorld) -> None:
    state = world.state
    while state.picks:
        pass_pick(world, stores.scarcest(world))
    state.stage, state.offer, state.turns = "day", [], {}
    state.arrivals = schedule(world)
    state.today.enemies = sum(headcount(world, arrival.enemy) for arrival in state.arrivals)
    state.today.assaults = max((arrival.assault for arrival in state.arrivals), default=0)
    for gatherer, card in world.placed(Gatherer):
        gatherer.left = card.loads
    world.events.append(DayStarted(state.day))
    workers.send_out(world)
    melee.muster(world)
    _announce(world, "day_start")


def tick(world: SiegeWorld) -> None:
    state = world.state
    state.tick += 1
    due = march.walk(world)
    _keep_time(world)
    march.act(world, due)
    if state.stage != "day":  # A scenario has ended it.
        return
    if state.lives == 0:
        state.stage = "lost"
        world.events.append(SiegeEnded("win" if state.endless else "loss"))
        return
    melee.fight(world)
    if world.occupied:
        defend(world)
    workers.work(world)
    auras.settle(world)
    if state.stage == "day" and not state.foes and not state.arrivals:
        _nightfall(world)


def _clear_road(world: SiegeWorld) -> None:
    """A scenario may have been won in the middle of a day."""
    for foe in list(world.state.foes.values()):
        foes.leave(world, foe)
    world.state.arrivals = []
    workers.come_home(world)
    melee.dismiss(world)


def _keep_time(world: SiegeWorld) -> None:
    """Seconds come before statuses run out, so that a status's last second counts."""
    state = world.state
    now = state.tick
    if world.book.times_all:
        things = sorted((*groups.own_things(world), *state.foes.values()), key=BY_AGE)
        pulsing = [each for each in things if pulse_of(each.id) == pulse_of(now)]
    else:
        pulsing = world.indexed(pulse) if world.indexes.get(pulse := pulse_of(now)) else []
        if "second" in world.book.script and pulse_of(now) == pulse_of(SHRINE) and state.shrine not in pulsing[:1]:
            pulsing.insert(0, state.shrine)
    for thing in pulsing:
        world.announce("second", thing)
    world.settle()
    for id in sorted(world.timed):
        if world.timed[id].statuses:
            world.expire(world.timed[id], now)
        else:
            del world.timed[id]
    if auras.is_beat(world):
        auras.beat(world)
    auras.settle(world)


def _announce(world: SiegeWorld, moment: str) -> None:
    for thing in groups.own_things(world):
        world.announce(moment, thing)
    world.auras_stale = True
    auras.settle(world)


def _forget_yesterday(world: SiegeWorld) -> None:
    """What was counted for the day, or for anything that has left the map."""
    world.new_turn()
    whose = {key: key.split(" ")[2] for key in world.tallies}
    world.state.tallies = {
        key: n for key, n in world.tallies.items() if not whose[key].isdigit() or world.thing(int(whose[key]))
    }


def _nightfall(world: SiegeWorld) -> None:
    state = world.state
    workers.come_home(world)
    melee.dismiss(world)
    for thing in sorted(world.timed.values(), key=BY_AGE):
        world.expire(thing, NEVER)
    state.stage = "dusk"
    _announce(world, "day_end")
    world.events.append(DayEnded(state.day))
    if state.stage == "dusk" and state.day == world.last_day and not state.endless:
        state.stage = "won"
        world.events.append(SiegeEnded("win"))


def _regrow(world: SiegeWorld) -> None:
    for deposit, card in world.placed(Deposit):
        deposit.left = min(card.amount, deposit.left + card.regrows)
        if not deposit.left:
            del world.state.placed[deposit.id]
            world.forget(deposit)
            world.events.append(Exhausted(deposit.id))
            world.survey()


def _restock(world: SiegeWorld) -> Stores:
    """Oldest trap first. One that cannot be paid for keeps the uses that it has left."""
    paid: Stores = {}
    for trap, card in world.placed(Trap):
        full = card.uses_at(trap.level)
        if trap.left < full and not trap.resting and not stores.lacking(world, card.restock):
            stores.pay(world, card.restock)
            stores.add(paid, card.restock)
            trap.left = full
    return paid
