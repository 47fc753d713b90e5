"""The enemies on the road, each wearing exactly what it has left."""

from operator import attrgetter
from typing import NamedTuple

import numpy as np

from godot import Rect2, Vector2
from scenes.settings.current import settings
from scenes.siege.world import statuses
from scenes.siege.world.formation import Formation
from scenes.siege.world.outfits import Outfits
from scenes.siege.world.statuses import StatusLooks, icon_rows
from scenes.siege.world.units import FEET
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.rows import NONE, Rows, sprites
from shrinehold.art.figures import MOST_WORN
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.crowd import Appearance

SIZE = 0.9
STRIDE = 0.36  # Seconds for one step.
FLASH, EMERGE, LUNGE = 0.09, 0.3, 0.28
FEW = 40  # In a greater crowd, only the tooltip tells who carries treasure and what a kill is worth.


_BODY = attrgetter("body")


class Seen(NamedTuple):
    """An enemy as it was last drawn."""

    look: Appearance
    slot: int
    x: float
    y: float
    facing: float
    size: float


class Enemies:
    """The rules settle a hit at once, but its shot takes a moment to arrive. Until then the enemy keeps its look."""

    def __init__(self, view: SiegeView, wardrobe: Wardrobe) -> None:
        self._view, self._wardrobe = view, wardrobe
        self.hovered: int | None = None
        self._now = 0.0
        self._x = self._y = self._facing = self._sizes = np.zeros(0)
        self._formation = Formation()
        self._places = self._strides = np.zeros((0, 2))
        self._tick = view.tick
        self._held: dict[int, Appearance] = {}
        self._full: dict[int, int] = {}  # The most body that each has had, of those whose figures cannot show it.
        self._flashed: dict[int, float] = {}
        self._spawned: dict[int, float] = {}
        self._lunged: dict[int, float] = {}
        self.forget_pictures()

    def forget_pictures(self) -> None:
        self.outfits = Outfits(self._wardrobe)
        self.status_looks = StatusLooks(self._view.content, self._wardrobe)
        self._stale = True
        self._ids = np.zeros(0, np.int64)

    def look_again(self) -> None:
        """The game has moved on."""
        self._stale = True

    def seen(self, id: int) -> Seen | None:
        index = int(self._ids.searchsorted(id))
        if index >= len(self.outfits.looks) or self._ids[index] != id:
            return None
        x, y, facing, size = (float(each[index]) for each in (self._x, self._y, self._facing, self._sizes))
        return Seen(self.outfits.looks[index], self.outfits.slot(index), x, y, facing, size)

    def at(self, point: Vector2) -> int | None:
        apart = np.hypot(self._x - point.x, (self._y - 45 * self._sizes - point.y) * 0.75)
        apart[self._formation.numbers == 0] = np.inf
        return int(self._ids[apart.argmin()]) if len(apart) and apart.min() < 40 else None

    def number_near(self, points: np.ndarray, reach: float) -> np.ndarray:
        """For each point, how many stand within reach of it."""
        apart = np.hypot(self._x - points[:, :1], self._y - FEET - points[:, 1:])
        numbers: np.ndarray = (apart < reach).sum(axis=1)
        return numbers

    def number_of(self, id: int) -> int:
        """How many its figure stands for. It is 0 for one that follows the leader of a squad."""
        return int(self._formation.numbers[self._ids == id].sum())

    def box(self, id: int) -> Rect2 | None:
        seen = self.seen(id)
        return Rect2(seen.x - 36, seen.y - 84, 72, 96) if seen else None

    def emerge(self, id: int) -> None:
        self._spawned[id] = self._now

    def lunge(self, id: int) -> None:
        self._lunged[id] = self._now

    def hold(self, id: int) -> None:
        if seen := self.seen(id):
            self._held[id] = seen.look

    def strike(self, id: int, harmed: bool) -> None:
        if self._held.pop(id, None) and not self._stale and self.seen(id):
            index = int(self._ids.searchsorted(id))
            self.outfits.change(index, self._crowd.looks[index])
        if harmed:
            self._flashed[id] = self._now

    def __len__(self) -> int:
        return len(self._ids)

    @property
    def strides(self) -> np.ndarray:
        """How far each goes in a tick."""
        return self._strides

    def read(self) -> None:
        if self._stale:
            self._read_crowd()

    def rows(self, seconds: float, between: float) -> tuple[Rows, np.ndarray, Rows]:
        """The figures and then the shadows of those that fly, how far to the front each is, and their unlit marks."""
        self._now += seconds
        crowd, ids, looks = self._crowd, self._ids, self._statuses
        x, depth = (self._places - self._strides * (1 - between - (self._view.tick - self._tick))).T
        self._x, self._y = x, y = x, depth - looks[:, statuses.LIFT]
        if not len(ids):
            return NONE, y, NONE
        facing = self._facing
        (figure, top, _), cover, lift = self.outfits.columns(), looks[:, statuses.COVER], looks[:, statuses.LIFT]

        step = (self._view.tick + between) / TICKS_PER_SECOND / STRIDE * np.pi * np.where(crowd.slowed, 0.5, 1) + ids
        lively = not settings.reduced_motion
        walking = lively & ~crowd.stopped
        bob = np.where(lift > 0, np.sin(step / 2) * 7, np.abs(np.sin(step)) * 6 * (cover == 0))
        hop, flash = bob * walking, self._fading(self._flashed, FLASH) * lively
        size = (
            self._sizes
            * self._formation.shown
            * np.where(cover > 0, 1, looks[:, statuses.SIZE])
            * (1 - self._fading(self._spawned, EMERGE) ** 2)
        )
        tint = looks[:, statuses.TINT]
        swing = np.sin(self._fading(self._lunged, LUNGE) * np.pi) * facing * lively
        turn = np.cos(step) * 0.08 * walking + swing * 0.3
        figures = sprites(
            np.where(cover > 0, cover, figure),
            x + swing * 12,
            y - hop,
            scale=size,
            squash=flash * 0.14,
            turn=turn,
            facing=facing,
            tint=tint,
            flash=(flash > 0) * 0.55,
            casts_shadow=looks[:, statuses.LIFT] == 0,
        )
        marks, named = [self._gauges(x, y - top * size)], self._wardrobe.named
        laden = crowd.laden & (self._formation.numbers > 0) & (len(ids) <= FEW)
        marks.append(sprites(np.full(laden.sum(), named("icons/money")), x[laden] - 30, y[laden] - 8, scale=0.7))
        if (aloft := looks[:, statuses.LIFT] > 0).any():
            shadows = sprites(
                np.full(aloft.sum(), named("effects/shadow")),
                x[aloft],
                depth[aloft],
                scale=size[aloft] * 0.85,
                casts_shadow=False,
            )
            figures, depth = np.concatenate([figures, shadows]), np.concatenate([depth, depth[aloft] - 100])
        leading = self._formation.numbers > 0
        marks += icon_rows(looks[leading], x[leading], y[leading], size[leading])
        return figures, depth, np.concatenate([*marks, self._tallies(x, y)])

    def _tallies(self, x: np.ndarray, y: np.ndarray) -> Rows:
        """The number of each squad, at its leader's feet."""
        squads = self._formation.numbers > 1
        return sprites([*map(self._wardrobe.tally, self._formation.numbers[squads].tolist())], x[squads], y[squads] + 8)

    def _gauges(self, x: np.ndarray, heads: np.ndarray) -> Rows:
        """A bar over each that is hurt and has more body than its figure can show, and pips for the one pointed at."""
        looks, gauges = self.outfits.looks, []
        for index, full in zip(self._ids.searchsorted(list(self._full)).tolist(), self._full.values(), strict=True):
            if looks[index].body < full:
                gauges.append((self._wardrobe.bar(looks[index].body / full, "foe"), x[index], heads[index] - 10))
        if seen := self.seen(self.hovered or 0):
            gauges.append((self._wardrobe.pips(seen.look.layers), seen.x, seen.y + 20))
        return sprites(*np.array(gauges).T) if gauges else NONE

    def _read_crowd(self) -> None:
        """Once a tick. The frames between two ticks show the way from the one to the other."""
        crowd = self._crowd = self._view.crowd()
        ids, ticks = crowd.ids, self._view.tick - self._tick
        _, now, before = np.intersect1d(ids, self._ids, assume_unique=True, return_indices=True)
        self._ids, self._tick = ids, self._view.tick
        if self.status_looks.content is not self._view.content:
            self.status_looks = StatusLooks(self._view.content, self._wardrobe)
        self._statuses = self.status_looks.of_crowd(crowd.status_sets, crowd.statuses)
        # On a stretch that runs north or south, each goes on facing as it did.
        facing = np.where(crowd.spots[:, 0] > self._view.land.shrine[0], -1.0, 1.0)
        facing[now] = self._facing[before]
        self._facing = np.where(abs(crowd.headings[:, 0]) > 0.05, np.sign(crowd.headings[:, 0]), facing)
        looks = list(crowd.looks)
        for index, id in zip(ids.searchsorted(list(self._held)).tolist(), self._held, strict=True):
            if index < len(ids) and ids[index] == id:
                looks[index] = self._held[id]
        self.outfits.dress(looks, now, before)
        bodies = np.fromiter(map(_BODY, looks), np.int64, len(looks))
        stout = (bodies > MOST_WORN) | np.isin(ids, list(self._full))
        self._full = {
            id: max(body, self._full.get(id, 0))
            for id, body in zip(ids[stout].tolist(), bodies[stout].tolist(), strict=True)
        }
        # One with a bar of its own is like no other, and a status may make one fly or burrow.
        figures, _, kinds = self.outfits.columns()
        kinds = np.where(stout, -ids, kinds * 4 + (self._statuses[:, (statuses.LIFT, statuses.COVER)] > 0) @ (1, 2))
        self._formation.follow(crowd, kinds, figures, (now, before), ticks)
        places, strides = np.add(self._formation.places, (0, FEET - 4)), np.zeros((len(ids), 2))
        strides[now] = (places[now] - self._places[before]) / ticks if ticks else self._strides[before]
        self._places, self._strides, self._sizes = places, strides, SIZE * np.where(stout, 1, self._formation.shares)
        self._x, self._y = places[:, 0], places[:, 1] - self._statuses[:, statuses.LIFT]
        self._stale = False

    def _fading(self, began: dict[int, float], lasts: float) -> np.ndarray:
        """For each enemy, from 1 when something has just begun to 0 when it is over."""
        for id in [id for id, time in began.items() if self._now - time >= lasts]:
            del began[id]
        left = np.zeros(len(self._ids))
        if began:
            ids = np.array(list(began))
            index = np.minimum(self._ids.searchsorted(ids), len(left) - 1)
            here = self._ids[index] == ids
            left[index[here]] = 1 - (self._now - np.array(list(began.values()))[here]) / lasts
        return left
