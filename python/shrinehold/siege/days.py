"""The round of a day: morning, the wave, and dusk."""

from shrinehold.content.resources import Resource
from shrinehold.siege import levels, stores, workers
from shrinehold.siege.defence import defend
from shrinehold.siege.definitions.buildings import Gatherer, Town, Trap
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.events import DayEnded, DayStarted, Exhausted, MorningCame, SiegeEnded
from shrinehold.siege.field import Field
from shrinehold.siege.foes import headcount
from shrinehold.siege.march import march
from shrinehold.siege.offers import deal
from shrinehold.siege.state import Stores, Tally, Today
from shrinehold.siege.waves import deserters_xp, schedule

PASS_GIVES = 3


def income(field: Field) -> Stores:
    """What tomorrow morning brings, as things stand."""
    total: Stores = {}
    stores.add(total, field.difficulty.income, field.supplies)
    stores.add(total, field.state.today.harvest)
    for town, card in field.placed(Town):
        stores.add(total, {} if town.wrecked else card.income)
    return total


def next_morning(field: Field) -> None:
    state = field.state
    harvest = income(field)
    stores.store(field, harvest)
    state.endless = state.endless or state.stage == "won"
    state.day += 1
    state.past_days.append(state.today)
    state.stage, state.today = "morning", Today()
    for placed in state.placed.values():
        placed.past += placed.tally
        placed.tally, placed.ready_at = Tally(), 0
    _regrow(field)
    field.events.append(MorningCame(state.day, harvest, _restock(field)))
    deal(field)


def pass_pick(field: Field, resource: Resource) -> None:
    field.state.picks -= 1
    stores.gain(field, {resource: PASS_GIVES})


def start_day(field: Field) -> None:
    state = field.state
    while state.picks:
        pass_pick(field, stores.scarcest(field))
    state.stage, state.offer, state.turns = "day", [], {}
    state.arrivals = schedule(field)
    state.today.enemies = sum(headcount(field, arrival.enemy) for arrival in state.arrivals)
    for gatherer, card in field.placed(Gatherer):
        gatherer.left = card.loads
    field.events.append(DayStarted(state.day))
    workers.send_out(field)


def tick(field: Field) -> None:
    state = field.state
    state.tick += 1
    march(field)
    if state.lives == 0:
        state.stage = "lost"
        field.events.append(SiegeEnded("win" if state.endless else "loss"))
        return
    if field.occupied:
        defend(field)
    workers.work(field)
    if not state.foes and not state.arrivals:
        _nightfall(field)


def _nightfall(field: Field) -> None:
    state = field.state
    workers.come_home(field)
    state.hastes = []
    state.today.xp += (deserters := deserters_xp(field, state.day))
    state.xp += deserters
    state.stage = "won" if state.day == field.last_day else "dusk"
    field.events.append(DayEnded(state.day))
    if state.stage == "won":
        field.events.append(SiegeEnded("win"))


def _regrow(field: Field) -> None:
    for deposit, card in field.placed(Deposit):
        deposit.left = min(card.amount, deposit.left + card.regrows)
        if not deposit.left:
            del field.state.placed[deposit.id]
            field.events.append(Exhausted(deposit.id))
            field.survey()


def _restock(field: Field) -> Stores:
    """Oldest trap first. One that cannot be paid for keeps the uses that it has left."""
    paid: Stores = {}
    for trap, card in field.placed(Trap):
        full = levels.uses(card, trap.level)
        if trap.left < full and not trap.resting and not stores.lacking(field, card.restock):
            stores.pay(field, card.restock)
            stores.add(paid, card.restock)
            trap.left = full
    return paid
