"""Workers walk out to gather, to train and to repair. Nothing of that happens until one gets there."""

from collections.abc import Iterator

from shrinehold.core.grid import BLOCKED, Cell, apart, within
from shrinehold.siege.clock import ticks
from shrinehold.siege.combat.repairs import damage_to, repair
from shrinehold.siege.definitions.buildings import Building, Gatherer, Town
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.economy.staffing import promote, workforce
from shrinehold.siege.economy.stores import add
from shrinehold.siege.events import Delivered
from shrinehold.siege.map.land import GRID
from shrinehold.siege.state import SHRINE, Job, Leg, Placed, Stores, Worker
from shrinehold.siege.world import SiegeWorld

SENT_OUT_EVERY = 20  # ticks


def work(world: SiegeWorld) -> None:
    """One tick."""
    state = world.state
    for worker in [worker for worker in state.workers if worker.ends <= state.tick]:
        _next_leg(world, worker)
    if state.tick % SENT_OUT_EVERY == 0:
        send_out(world)


def send_out(world: SiegeWorld) -> None:
    state = world.state
    for gatherer, card in world.placed(Gatherer):
        if gatherer.staffed and gatherer.left:
            out = sum(worker.job == "gather" and worker.home == gatherer.id for worker in state.workers)
            deposits = deposits_near(world, card, gatherer.cell) if out < max(1, card.workers) else []
            if deposits:
                gatherer.left -= 1
                _set_out(world, "gather", gatherer.id, deposits[0])
    if not (errands := list(_errands(world))):
        return
    free = world.rules.hands + workforce(world).spare - sum(worker.job != "gather" for worker in state.workers)
    homes = [SHRINE, *(town.id for town, _ in world.placed(Town) if not town.wrecked)]
    for job, placed in errands[: max(0, free)]:
        _set_out(world, job, min(homes, key=lambda home: apart(_cell_of(world, home), placed.cell)), placed)


def come_home(world: SiegeWorld) -> None:
    """At nightfall, whoever is out finishes the job in hand."""
    for worker in world.state.workers:
        if worker.leg != "home":
            _finish(world, worker)
        _deliver(world, worker)
    world.state.workers = []


def expected_harvest(world: SiegeWorld, day_length: int) -> Stores:
    """What the gatherers have yet to bring in today, if that many ticks of it are left."""
    state, work = world.state, world.rules.work
    total: Stores = {}
    left = {deposit.id: deposit.left for deposit, _ in world.placed(Deposit)}
    for gatherer, card in world.placed(Gatherer):
        out = [worker for worker in state.workers if worker.job == "gather" and worker.home == gatherer.id]
        add(total, {card.resource: sum(worker.load for worker in out)})
        loads = (card.loads if state.stage == "morning" else gatherer.left) * gatherer.staffed
        loads, time = loads + sum(worker.leg != "home" for worker in out), day_length * max(1, card.workers)
        for deposit in deposits_near(world, card, gatherer.cell):
            kind = world.cards[deposit.card]
            assert isinstance(kind, Deposit)
            trip = 2 * ticks(work.per_cell) * (len(_path(world, gatherer.cell, deposit.cell)) - 1) + ticks(
                work.gathering
            )
            while loads and time > 0 and left[deposit.id]:
                load = min(left[deposit.id], richness(deposit, kind) + gatherer.level - 1)
                add(total, {card.resource: load})
                left[deposit.id] -= load
                loads, time = loads - 1, time - trip - SENT_OUT_EVERY // 2
    return total


def deposits_near(world: SiegeWorld, card: Gatherer, cell: Cell) -> list[Placed]:
    """Those that are not empty: the richest first, and of those the nearest."""
    near = [
        (-richness(deposit, kind), apart(deposit.cell, cell), deposit.id)
        for deposit, kind in world.placed(Deposit)
        if kind.resource == card.resource and deposit.left and within(deposit.cell, cell, card.range)
    ]
    return [world.state.placed[id] for _, _, id in sorted(near)]


def richness(deposit: Placed, card: Deposit) -> int:
    return 1 if deposit.wild else card.richness


def _errands(world: SiegeWorld) -> Iterator[tuple[Job, Placed]]:
    """The jobs that nobody is on yet: wrecks first, then training, then lesser damage."""
    taken = {(worker.job, worker.goal) for worker in world.state.workers if worker.leg != "home"}
    jobs: list[tuple[int, Job, Placed]] = [
        (1, "train", placed) for placed in world.state.placed.values() if placed.training
    ]
    for placed, _ in world.placed(Building):
        if damage_to(world, placed):
            jobs.append((0 if placed.wrecked else 2, "repair", placed))
    return ((job, placed) for _, job, placed in sorted(jobs, key=lambda each: each[0]) if (job, placed.id) not in taken)


def _set_out(world: SiegeWorld, job: Job, home: int, goal: Placed) -> None:
    worker = Worker(world.state.new_id(), job, home, goal.id, "out", (_cell_of(world, home),), 0, 0)
    world.state.workers.append(worker)
    _walk(world, worker, "out", goal.cell)


def _next_leg(world: SiegeWorld, worker: Worker) -> None:
    state = world.state
    if worker.leg == "out":
        worker.leg, worker.path = "work", worker.path[-1:]
        worker.began, worker.ends = state.tick, state.tick + _time_for(world, worker)
    elif worker.leg == "work":
        _finish(world, worker)
        if worker.job != "gather" and (errand := next(_errands(world), None)):
            worker.job, worker.goal = errand[0], errand[1].id
            _walk(world, worker, "out", errand[1].cell)
        else:
            _walk(world, worker, "home", _cell_of(world, worker.home))
    else:
        _deliver(world, worker)
        state.workers.remove(worker)


def _time_for(world: SiegeWorld, worker: Worker) -> int:
    goal = world.state.placed[worker.goal]
    work = world.rules.work
    if worker.job == "repair":
        return min(ticks(work.longest_repair), ticks(work.per_point) * damage_to(world, goal))
    return ticks(work.training) * goal.training if worker.job == "train" else ticks(work.gathering)


def _finish(world: SiegeWorld, worker: Worker) -> None:
    goal = world.state.placed[worker.goal]
    card = world.cards[goal.card]
    worker.leg = "home"
    if isinstance(card, Deposit):
        worker.load = min(goal.left, richness(goal, card) + world.state.placed[worker.home].level - 1)
        goal.left -= worker.load
    elif worker.job == "repair" and isinstance(card, Building):
        repair(world, goal)
    else:
        levels, goal.training = goal.training, 0
        promote(world, goal, levels)


def _deliver(world: SiegeWorld, worker: Worker) -> None:
    if worker.load:
        gatherer = world.state.placed[worker.home]
        card = world.cards[gatherer.card]
        assert isinstance(card, Gatherer)
        gatherer.tally.gathered += worker.load
        add(world.state.today.harvest, {card.resource: worker.load})
        world.events.append(Delivered(gatherer.id, card.resource, worker.load))


def _walk(world: SiegeWorld, worker: Worker, leg: Leg, to: Cell) -> None:
    worker.leg, worker.path = leg, _path(world, worker.path[-1], to)
    worker.began = world.state.tick
    worker.ends = worker.began + max(1, ticks(world.rules.work.per_cell) * (len(worker.path) - 1))


def _path(world: SiegeWorld, start: Cell, end: Cell) -> tuple[Cell, ...]:
    """Over the bridges and round rocks; and round buildings too, unless they wall the way."""
    memo, key = world.chart.memo, ("path", start, end)
    if "footing" not in memo:
        pairs = zip(world.state.land.costs, world.chart.costs, strict=True)
        memo["footing"] = [BLOCKED if not land else 1 if free else 4 for land, free in pairs]
    if key not in memo:
        # The way back is the way there, so that only one of them is searched for.
        way = tuple(GRID.walk(memo["footing"], first := min(start, end), last := max(start, end)) or (first, last))
        memo["path", first, last], memo["path", last, first] = way, way[::-1]
    path: tuple[Cell, ...] = memo[key]
    return path


def _cell_of(world: SiegeWorld, home: int) -> Cell:
    return world.state.land.shrine if home == SHRINE else world.state.placed[home].cell
