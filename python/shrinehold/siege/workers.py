"""Workers walk out to gather, to train and to repair. Nothing of that happens until one gets there."""

from collections.abc import Iterator

from shrinehold.core.grid import BLOCKED, Cell, apart, within
from shrinehold.siege import levels
from shrinehold.siege.definitions.buildings import Building, Gatherer, Town, Trap
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.events import Delivered, Trained
from shrinehold.siege.field import Field
from shrinehold.siege.land import GRID
from shrinehold.siege.staffing import HANDS, staff, workforce
from shrinehold.siege.state import SHRINE, Job, Leg, Placed, Worker
from shrinehold.siege.stores import add
from shrinehold.siege.walls import damage_to, repair

# In ticks.
PER_CELL = 8
GATHERING = 30
TRAINING = 50
PER_POINT_REPAIRED = 20
LONGEST_REPAIR = 160
SENT_OUT_EVERY = 20


def work(field: Field) -> None:
    """One tick."""
    state = field.state
    for worker in [worker for worker in state.workers if worker.ends <= state.tick]:
        _next_leg(field, worker)
    if state.tick % SENT_OUT_EVERY == 0:
        send_out(field)


def send_out(field: Field) -> None:
    state = field.state
    for gatherer, card in field.placed(Gatherer):
        if gatherer.staffed and gatherer.left:
            out = sum(worker.job == "gather" and worker.home == gatherer.id for worker in state.workers)
            deposits = deposits_near(field, card, gatherer.cell) if out < max(1, card.workers) else []
            if deposits:
                gatherer.left -= 1
                _set_out(field, "gather", gatherer.id, deposits[0])
    for job, placed in _errands(field):
        if sum(worker.job != "gather" for worker in state.workers) >= HANDS + workforce(field).spare:
            break
        homes = [SHRINE, *(town.id for town, _ in field.placed(Town) if not town.wrecked)]
        _set_out(field, job, min(homes, key=lambda home: apart(_cell_of(field, home), placed.cell)), placed)


def come_home(field: Field) -> None:
    """At nightfall, whoever is out finishes the job in hand."""
    for worker in field.state.workers:
        if worker.leg != "home":
            _finish(field, worker)
        _deliver(field, worker)
    field.state.workers = []


def deposits_near(field: Field, card: Gatherer, cell: Cell) -> list[Placed]:
    """Those that are not empty: the richest first, and of those the nearest."""
    near = [
        (-richness(deposit, kind), apart(deposit.cell, cell), deposit.id)
        for deposit, kind in field.placed(Deposit)
        if kind.resource == card.resource and deposit.left and within(deposit.cell, cell, card.range)
    ]
    return [field.state.placed[id] for _, _, id in sorted(near)]


def richness(deposit: Placed, card: Deposit) -> int:
    return 1 if deposit.wild else card.richness


def _errands(field: Field) -> Iterator[tuple[Job, Placed]]:
    """The jobs that nobody is on yet: wrecks first, then training, then lesser damage."""
    taken = [(worker.job, worker.goal) for worker in field.state.workers if worker.leg != "home"]
    jobs: list[tuple[int, Job, Placed]] = [
        (1, "train", placed) for placed in field.state.placed.values() if placed.training
    ]
    for placed, card in field.placed(Building):
        if damage_to(placed, card):
            jobs.append((0 if placed.wrecked else 2, "repair", placed))
    return ((job, placed) for _, job, placed in sorted(jobs, key=lambda each: each[0]) if (job, placed.id) not in taken)


def _set_out(field: Field, job: Job, home: int, goal: Placed) -> None:
    worker = Worker(field.state.new_id(), job, home, goal.id, "out", (_cell_of(field, home),), 0, 0)
    field.state.workers.append(worker)
    _walk(field, worker, "out", goal.cell)


def _next_leg(field: Field, worker: Worker) -> None:
    state = field.state
    if worker.leg == "out":
        worker.leg, worker.path = "work", worker.path[-1:]
        worker.began, worker.ends = state.tick, state.tick + _time_for(field, worker)
    elif worker.leg == "work":
        _finish(field, worker)
        if worker.job != "gather" and (errand := next(_errands(field), None)):
            worker.job, worker.goal = errand[0], errand[1].id
            _walk(field, worker, "out", errand[1].cell)
        else:
            _walk(field, worker, "home", _cell_of(field, worker.home))
    else:
        _deliver(field, worker)
        state.workers.remove(worker)


def _time_for(field: Field, worker: Worker) -> int:
    goal = field.state.placed[worker.goal]
    card = field.cards[goal.card]
    if worker.job == "repair" and isinstance(card, Building):
        return min(LONGEST_REPAIR, PER_POINT_REPAIRED * damage_to(goal, card))
    return TRAINING * goal.training if worker.job == "train" else GATHERING


def _finish(field: Field, worker: Worker) -> None:
    goal = field.state.placed[worker.goal]
    card = field.cards[goal.card]
    worker.leg = "home"
    if isinstance(card, Deposit):
        worker.load = min(goal.left, richness(goal, card) + field.state.placed[worker.home].level - 1)
        goal.left -= worker.load
    elif worker.job == "repair" and isinstance(card, Building):
        repair(field, goal, card)
    else:
        if isinstance(card, Trap):
            goal.left += levels.uses(card, goal.level + goal.training) - levels.uses(card, goal.level)
        goal.level += goal.training
        goal.tally.trained += goal.training
        goal.training = 0
        field.events.append(Trained(goal.id, goal.level))
        staff(field)


def _deliver(field: Field, worker: Worker) -> None:
    if worker.load:
        gatherer = field.state.placed[worker.home]
        card = field.cards[gatherer.card]
        assert isinstance(card, Gatherer)
        gatherer.tally.gathered += worker.load
        add(field.state.today.harvest, {card.resource: worker.load})
        field.events.append(Delivered(gatherer.id, card.resource, worker.load))


def _walk(field: Field, worker: Worker, leg: Leg, to: Cell) -> None:
    worker.leg, worker.path = leg, _path(field, worker.path[-1], to)
    worker.began = field.state.tick
    worker.ends = worker.began + max(1, PER_CELL * (len(worker.path) - 1))


def _path(field: Field, start: Cell, end: Cell) -> tuple[Cell, ...]:
    """Over the bridges and round rocks; and round buildings too, unless they wall the way."""
    memo, key = field.layout.memo, ("path", start, end)
    if "footing" not in memo:
        pairs = zip(field.state.land.costs, field.layout.costs, strict=True)
        memo["footing"] = [BLOCKED if not land else 1 if free else 4 for land, free in pairs]
    if key not in memo:
        memo[key] = tuple(GRID.walk(memo["footing"], start, end) or (start, end))
    path: tuple[Cell, ...] = memo[key]
    return path


def _cell_of(field: Field, home: int) -> Cell:
    return field.state.land.shrine if home == SHRINE else field.state.placed[home].cell
