"""Enemies, soldiers and workers as scenes draw them, cheap enough to ask for on every frame."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shrinehold.content.resources import Resource
from shrinehold.siege.clock import NEVER
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.definitions.armour import ArmourType
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.map.track import STRIDE, Spot
from shrinehold.siege.state import Job, Trooper, Worker
from shrinehold.siege.world import SiegeWorld

_COLUMNS = tuple(map(attrgetter, ("step", "pace", "speed", "along", "since", "profile.shown")))


class LayerLeft(NamedTuple):
    types: tuple[ArmourType, ...]
    pieces: int
    blessed: bool  # Whether a blessing is up now.


class Appearance(NamedTuple):
    """What an enemy or a building has left. It can be the key of a cache of pictures."""

    id: str
    layers: tuple[LayerLeft, ...]  # From the outside in, without those that are gone.
    body: int
    traits: tuple[str, ...]  # Its keywords.


class Crowd(NamedTuple):
    """One entry in each column for each enemy on the road, oldest first."""

    ids: NDArray[np.int64]
    spots: NDArray[np.float64]  # Rows of x and y, in cells.
    headings: NDArray[np.float64]  # Rows of x and y, of no fixed length.
    to_go: NDArray[np.float64]  # Cells of road between it and the shrine.
    slowed: NDArray[np.bool_]
    laden: NDArray[np.bool_]  # It carries treasure.
    looks: list[Appearance]
    stopped: NDArray[np.bool_]
    statuses: NDArray[np.int64]  # Its place in `status_sets`,
    status_sets: Sequence[tuple[str, ...]]  # which only ever grows while the content stays the same.


class Guard(NamedTuple):
    """A soldier."""

    id: int
    spot: Spot
    facing: int  # 1 for east, -1 for west.
    walking: bool
    look: Appearance
    wounded: bool
    statuses: tuple[str, ...]


class Walker(NamedTuple):
    id: int
    spot: Spot
    heading: Spot  # (0, 0) while it works.
    job: Job
    working: bool
    carries: Resource | None


def appearance(world: SiegeWorld, id: str, armour: Armour, now: int) -> Appearance:
    layers = [LayerLeft(each.types, each.pieces, each.blessed_from <= now) for each in armour.layers if each.pieces]
    powers = world.book.hosts.get(id)
    return Appearance(id, tuple(layers), armour.body, tuple(powers.keywords) if powers else ())


def crowd(world: SiegeWorld, between: float) -> Crowd:
    """`between` is the part of the next tick that has passed, so that motion is smooth at any frame rate."""
    foes, memo = list(world.state.foes.values()), world.chart.memo
    if "curves" not in memo:
        memo["curves"] = np.array([step.curve for step in world.chart.steps]) / STRIDE
        memo["to_go"] = np.array([step.to_go + 1 for step in world.chart.steps])
    step, pace, speed, walked, since, statuses = (
        np.fromiter(map(read, foes), np.int64, len(foes)) for read in _COLUMNS
    )
    along = (walked + (world.state.tick - since) * pace + between * pace) / STRIDE
    start, bend, end = memo["curves"][step].transpose(1, 0, 2)
    t = along[:, None]
    early, late = start + (bend - start) * t, bend + (end - bend) * t
    return Crowd(
        ids=np.fromiter(world.state.foes, np.int64, len(foes)),
        spots=early + (late - early) * t,
        headings=end - start,
        to_go=memo["to_go"][step] - along,
        slowed=pace < speed,
        laden=np.fromiter(map(bool, map(attrgetter("treasure"), foes)), np.bool_, len(foes)),
        looks=_looks(world),
        stopped=pace == 0,
        statuses=statuses,
        status_sets=world.book.shown,
    )


def walkers(world: SiegeWorld, between: float) -> list[Walker]:
    return [_walker(world, worker, world.state.tick + between) for worker in world.state.workers]


def guards(world: SiegeWorld, between: float) -> list[Guard]:
    """`between` leads from where each was a tick ago to where it is."""
    return [_guard(world, trooper, between) for trooper in world.state.troopers.values()]


def _guard(world: SiegeWorld, trooper: Trooper, between: float) -> Guard:
    (x0, y0), (x1, y1) = trooper.was, trooper.at
    opponent = world.state.foes.get(trooper.holds[0]) if trooper.holds else None
    east = world.point_of(opponent)[0] > x1 if opponent else x1 > x0
    at = (x0 + (x1 - x0) * between) / STRIDE, (y0 + (y1 - y0) * between) / STRIDE
    look = appearance(world, trooper.soldier, trooper.armour, world.state.tick)
    statuses = world.book.shown[trooper.profile.shown]
    return Guard(trooper.id, at, 1 if east else -1, trooper.was != trooper.at, look, world.wounded(trooper), statuses)


def _looks(world: SiegeWorld) -> list[Appearance]:
    """An enemy's look is kept until something changes it, or a blessing of its returns."""
    now, kept = world.state.tick, world.looks
    looks = []
    for foe in world.state.foes.values():
        look = kept.get(foe.id)
        if look is None or look[1] <= now:
            returns = [layer.blessed_from for layer in foe.armour.layers if layer.blessed_from > now]
            look = kept[foe.id] = (appearance(world, foe.enemy, foe.armour, now), min(returns, default=NEVER))
        looks.append(look[0])
    return looks


def _walker(world: SiegeWorld, worker: Worker, now: float) -> Walker:
    path, last = worker.path, len(worker.path) - 1
    walked = last * min(1, (now - worker.began) / max(1, worker.ends - worker.began))
    (x0, y0), (x1, y1) = path[int(walked)], path[min(last, int(walked) + 1)]
    spot = (x0 + (x1 - x0) * (walked % 1), y0 + (y1 - y0) * (walked % 1))
    card = world.cards[world.state.placed[worker.goal].card]
    carries = card.resource if worker.load and isinstance(card, Deposit) else None
    return Walker(worker.id, spot, (x1 - x0, y1 - y0), worker.job, worker.leg == "work", carries)
