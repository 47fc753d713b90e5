"""Short-lived sprites whose whole path is fixed at birth, so that a frame moves them all at once."""

import numpy as np

from scenes.sprites.rows import ALPHA, NONE, UNTINTED, Rows, Tint, sprites

Point = tuple[float, float]

MOST = 1500


class Particles:
    def __init__(self) -> None:
        self.now = 0.0
        self.clear()

    def clear(self) -> None:
        self._born: list[tuple[float, ...]] = []
        self._alive = np.zeros((0, 18))

    def __len__(self) -> int:
        return len(self._alive) + len(self._born)

    def add(
        self,
        slot: int,
        start: Point,
        life: float,
        *,
        to: Point | None = None,
        arc: float = 0,
        size: tuple[float, float] = (1, 1),
        spin: float = 0,
        aimed: bool = False,
        fades: bool = True,
        delay: float = 0,
        facing: float = 1,
        tint: Tint = UNTINTED,
    ) -> None:
        """It goes from `start` to `to`, `arc` higher in the middle. An `aimed` one points the way that it flies."""
        if len(self) < MOST:
            path = (*start, *(to or start), arc)
            self._born.append((self.now + delay, life, slot, *path, *size, spin, aimed, fades, facing, *tint))

    def rows(self, seconds: float) -> Rows:
        self.now += seconds
        if self._born:
            self._alive = np.concatenate([self._alive, np.array(self._born)])
            self._born.clear()
        if not len(self._alive):
            return NONE
        self._alive = self._alive[self._alive[:, 0] + self._alive[:, 1] > self.now]
        shown = self._alive[self._alive[:, 0] <= self.now]
        born, life, slot, x0, y0, x1, y1, arc, small, large, spin, aimed, fades, facing = shown[:, :14].T
        t = (self.now - born) / life
        rows = sprites(
            slot,
            x0 + (x1 - x0) * t,
            y0 + (y1 - y0) * t - arc * 4 * t * (1 - t),
            scale=large + (small - large) * (1 - t) ** 3,
            turn=spin * t + aimed * np.arctan2(y1 - y0 - arc * 4 * (1 - 2 * t), x1 - x0),
            facing=facing,
            tint=shown[:, 14:],
        )
        rows[:, ALPHA] *= 1 - fades * t**3
        return rows
