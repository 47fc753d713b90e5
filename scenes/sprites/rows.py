"""Sprites as rows of numbers, in the order in which a MultiMesh reads them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scenes.sprites.atlas import ROW

Rows = NDArray[np.float32]
Tint = tuple[float, float, float, float]

WIDTH = 16
X, Y, TINT, ALPHA = 3, 7, slice(8, 12), 11
UNTINTED: Tint = (1, 1, 1, 1)
NONE: Rows = np.zeros((0, WIDTH), np.float32)


def sprites(
    slots: ArrayLike,
    x: ArrayLike,
    y: ArrayLike,
    *,
    scale: ArrayLike = 1,
    squash: ArrayLike = 0,
    turn: ArrayLike = 0,
    facing: ArrayLike = 1,
    tint: ArrayLike = UNTINTED,
    flash: ArrayLike = 0,
    casts_shadow: ArrayLike = True,
) -> Rows:
    """One row for each slot. Any other argument is one value for all, or one for each.

    `squash` makes it wider and lower by that share, `facing` is 1 or -1, and `flash` whitens it.
    """
    numbers = np.asarray(slots, np.int64)
    rows = np.zeros((len(numbers), WIDTH), np.float32)
    wide, tall = np.multiply(scale, np.add(1, squash)), np.multiply(scale, np.subtract(1, squash))
    cos, sin = np.cos(turn), np.sin(turn)
    rows[:, 0], rows[:, 1], rows[:, X] = wide * cos, -tall * sin, x
    rows[:, 4], rows[:, 5], rows[:, Y] = wide * sin, tall * cos, y
    rows[:, TINT] = tint
    rows[:, 12], rows[:, 13], rows[:, 14] = numbers % ROW, numbers // ROW, flash
    rows[:, 15] = np.multiply(facing, np.add(1, casts_shadow))
    return rows
