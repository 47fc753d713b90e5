"""Enemies and workers as scenes draw them, cheap enough to ask for on every frame."""

from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shrinehold.content.resources import Resource
from shrinehold.siege.armour import Armour
from shrinehold.siege.clock import NEVER
from shrinehold.siege.definitions.armour import ArmourType, Trait
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.field import Field
from shrinehold.siege.state import Job, Worker
from shrinehold.siege.track import STRIDE, Spot

_COLUMNS = tuple(map(attrgetter, ("step", "pace", "speed", "along")))


class LayerLeft(NamedTuple):
    types: tuple[ArmourType, ...]
    pieces: int
    blessed: bool  # Whether a blessing is up now.


class Appearance(NamedTuple):
    """What an enemy or a building has left. It can be the key of a cache of pictures."""

    id: str
    layers: tuple[LayerLeft, ...]  # From the outside in, without those that are gone.
    body: int
    traits: tuple[Trait, ...]


class Crowd(NamedTuple):
    """One entry in each column for each enemy on the road, oldest first."""

    ids: NDArray[np.int64]
    spots: NDArray[np.float64]  # Rows of x and y, in cells.
    headings: NDArray[np.float64]  # Rows of x and y, of no fixed length.
    to_go: NDArray[np.float64]  # Cells of road between it and the shrine.
    slowed: NDArray[np.bool_]
    laden: NDArray[np.bool_]  # It carries treasure.
    looks: list[Appearance]


class Walker(NamedTuple):
    id: int
    spot: Spot
    heading: Spot  # (0, 0) while it works.
    job: Job
    working: bool
    carries: Resource | None


def appearance(id: str, armour: Armour, now: int) -> Appearance:
    layers = [LayerLeft(each.types, each.pieces, each.blessed_from <= now) for each in armour.layers if each.pieces]
    return Appearance(id, tuple(layers), armour.body, armour.traits)


def crowd(field: Field, between: float) -> Crowd:
    """`between` is the part of the next tick that has passed, so that motion is smooth at any frame rate."""
    foes, memo = list(field.state.foes.values()), field.layout.memo
    if "curves" not in memo:
        memo["curves"] = np.array([step.curve for step in field.layout.steps]) / STRIDE
        memo["to_go"] = np.array([step.to_go + 1 for step in field.layout.steps])
    step, pace, speed, walked = (np.fromiter(map(read, foes), np.int64, len(foes)) for read in _COLUMNS)
    along = (walked + between * pace) / STRIDE
    start, bend, end = memo["curves"][step].transpose(1, 0, 2)
    t = along[:, None]
    early, late = start + (bend - start) * t, bend + (end - bend) * t
    return Crowd(
        ids=np.fromiter(field.state.foes, np.int64, len(foes)),
        spots=early + (late - early) * t,
        headings=end - start,
        to_go=memo["to_go"][step] - along,
        slowed=pace < speed,
        laden=np.fromiter(map(bool, map(attrgetter("treasure"), foes)), np.bool_, len(foes)),
        looks=_looks(field),
    )


def walkers(field: Field, between: float) -> list[Walker]:
    return [_walker(field, worker, field.state.tick + between) for worker in field.state.workers]


def _looks(field: Field) -> list[Appearance]:
    """An enemy's look is kept until something changes it, or a blessing of its returns."""
    now, kept = field.state.tick, field.looks
    looks = []
    for foe in field.state.foes.values():
        look = kept.get(foe.id)
        if look is None or look[1] <= now:
            returns = [layer.blessed_from for layer in foe.armour.layers if layer.blessed_from > now]
            look = kept[foe.id] = (appearance(foe.enemy, foe.armour, now), min(returns, default=NEVER))
        looks.append(look[0])
    return looks


def _walker(field: Field, worker: Worker, now: float) -> Walker:
    path, last = worker.path, len(worker.path) - 1
    walked = last * min(1, (now - worker.began) / max(1, worker.ends - worker.began))
    (x0, y0), (x1, y1) = path[int(walked)], path[min(last, int(walked) + 1)]
    spot = (x0 + (x1 - x0) * (walked % 1), y0 + (y1 - y0) * (walked % 1))
    card = field.cards[field.state.placed[worker.goal].card]
    carries = card.resource if worker.load and isinstance(card, Deposit) else None
    return Walker(worker.id, spot, (x1 - x0, y1 - y0), worker.job, worker.leg == "work", carries)
