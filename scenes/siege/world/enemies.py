"""The enemies on the road, each wearing exactly what it has left."""

from typing import NamedTuple

import numpy as np

from godot import Vector2
from scenes.siege.world.units import FEET
from scenes.siege.world.wardrobe import Wardrobe, undressing
from scenes.sprites.rows import NONE, Rows, sprites
from shrinehold.art import CELL
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.crowd import Appearance
from shrinehold.siege.view import SiegeView

SIZE = 1.05
STRIDE = 0.36  # Seconds for one step.
FLASH, EMERGE = 0.09, 0.3
CHILLED = (0.62, 0.85, 1, 1)


class Seen(NamedTuple):
    """An enemy as it was last drawn."""

    look: Appearance
    x: float
    y: float
    facing: float


class Enemies:
    """The rules settle a hit at once, but its shot takes a moment to arrive. Until then the enemy keeps its look."""

    def __init__(self, view: SiegeView, wardrobe: Wardrobe) -> None:
        self._view, self._wardrobe = view, wardrobe
        self.hovered: int | None = None
        self._now = 0.0
        self._ids = np.zeros(0, np.int64)
        self._looks: list[Appearance] = []
        self._x = self._y = self._facing = np.zeros(0)
        self._held: dict[int, Appearance] = {}
        self._hurt: set[int] = set()
        self._flashed: dict[int, float] = {}
        self._spawned: dict[int, float] = {}
        self._to_prepare: list[Appearance] = []
        self.forget_pictures()

    def forget_pictures(self) -> None:
        self._outfits: dict[Appearance, int] = {}
        self._outfit_table = np.zeros((0, 4))  # The slots of the figure, its hearts and its pips, and its height.

    def expect(self, looks: list[Appearance]) -> None:
        """Drawing a figure takes some milliseconds, so the morning draws those that the day will need."""
        self._to_prepare = [stage for look in looks for stage in undressing(look)]

    def prepare_one(self) -> None:
        if self._to_prepare:
            self._outfit(self._to_prepare.pop())

    def seen(self, id: int) -> Seen | None:
        index = int(self._ids.searchsorted(id))
        if index == len(self._ids) or self._ids[index] != id:
            return None
        return Seen(self._looks[index], float(self._x[index]), float(self._y[index]), float(self._facing[index]))

    def at(self, point: Vector2) -> int | None:
        apart = np.hypot(self._x - point.x, (self._y - 42 - point.y) * 0.75)
        return int(self._ids[apart.argmin()]) if len(apart) and apart.min() < 40 else None

    def emerge(self, id: int) -> None:
        self._spawned[id] = self._now

    def hold(self, id: int) -> None:
        if seen := self.seen(id):
            self._held[id] = seen.look

    def strike(self, id: int, harmed: bool) -> None:
        self._held.pop(id, None)
        self._hurt.add(id)
        if harmed:
            self._flashed[id] = self._now

    def rows(self, seconds: float, between: float) -> tuple[Rows, np.ndarray, Rows]:
        """The figures, how far to the front each stands, and the marks that are shown over them unlit."""
        self._now += seconds
        crowd = self._view.crowd(between)
        ids, looks = self._ids, self._looks = crowd.ids, crowd.looks
        # Each keeps to its own part of the road's width, so that a column does not hide itself.
        self._x = x = (crowd.spots[:, 0] + 0.5) * CELL + (ids * 7 % 11 - 5) * 2.2
        self._y = y = (crowd.spots[:, 1] + 0.5) * CELL + FEET - 6 + (ids * 5 % 13 - 6) * 2.2
        self._facing = facing = np.where(crowd.headings[:, 0] < -0.05, -1.0, 1.0)
        if not len(ids):
            self._hurt.clear()
            return NONE, y, NONE
        for index, id in zip(ids.searchsorted(list(self._held)).tolist(), self._held, strict=True):
            if index < len(ids) and ids[index] == id:
                looks[index] = self._held[id]
        known = self._outfits.get
        outfits = [known(look) or self._outfit(look) for look in looks]
        figure, hearts, pips, top = self._outfit_table[np.array(outfits) - 1].T

        step = (self._view.tick + between) / TICKS_PER_SECOND / STRIDE * np.pi * np.where(crowd.slowed, 0.5, 1) + ids
        hop, flash = np.abs(np.sin(step)) * 6, self._fading(self._flashed, FLASH)
        size = SIZE * (1 - self._fading(self._spawned, EMERGE) ** 2)
        tint = np.where(crowd.slowed[:, None], CHILLED, 1)
        turn = np.cos(step) * 0.08
        figures = sprites(
            figure, x, y - hop, scale=size, squash=flash * 0.14, turn=turn, facing=facing, tint=tint, flash=flash > 0
        )
        shown = np.isin(ids, [*self._hurt, self.hovered or 0]) & (pips > 0)
        hearty, named = hearts > 0, self._wardrobe.named
        marks = [
            sprites(hearts[hearty], x[hearty], (y - hop - top * size)[hearty], scale=size[hearty] * 1.25),
            sprites(pips[shown], x[shown], y[shown] + 20),
        ]
        for name, bearers, side in (("icons/money", crowd.laden, -36), ("icons/slow", crowd.slowed, 36)):
            marks.append(sprites(np.full(bearers.sum(), named(name)), x[bearers] + side, y[bearers] - 8, scale=0.85))
        return figures, y, np.concatenate(marks)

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

    def _outfit(self, look: Appearance) -> int:
        """Its row of the table, counted from 1."""
        if look not in self._outfits:
            wardrobe = self._wardrobe
            figure = wardrobe.enemy(look)
            row = (figure, wardrobe.hearts(look.body), wardrobe.pips(look.layers), wardrobe.picture(figure).top)
            self._outfit_table = np.vstack([self._outfit_table, row])
            self._outfits[look] = len(self._outfit_table)
        return self._outfits[look]
