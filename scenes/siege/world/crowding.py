"""How figures make room for each other, so that a throng hides neither its own kinds nor the road."""

import numpy as np

from shrinehold.siege.map.land import GRID

SMALLEST = 0.78  # The share of its size that a figure keeps in the thickest throng.
ROOM = 1.4  # So many figures fit in a cell at their whole size.
ELBOW_ROOM = 66  # Units. Figures that stand nearer than this push each other away.
NEIGHBOURS = 4  # How many figures ahead of it on the road each one minds.


def company_in(spots: np.ndarray) -> np.ndarray:
    """How many are in each one's cell, by two grids half a cell apart, since a group may straddle the edge of one."""
    counts = np.zeros(len(spots), np.int64)
    for shift in (0, 0.5):
        cells = (np.floor(spots + shift).astype(np.int64) @ (1, GRID.width + 1)).clip(0)
        counts = np.maximum(counts, np.bincount(cells)[cells])
    return counts


def shares_in(spots: np.ndarray) -> np.ndarray:
    """The share of its size that each keeps."""
    shares: np.ndarray = np.sqrt(ROOM / company_in(spots)).clip(SMALLEST, 1)
    return shares


def pushes_in(places: np.ndarray) -> np.ndarray:
    """How far each must go to be clear of the others. They are listed in their order on the road."""
    pushes = np.zeros_like(places)
    for gap in range(1, NEIGHBOURS + 1):
        apart = places[gap:] - places[:-gap]
        length = np.hypot(*apart.T).clip(1)[:, None]
        push = apart / length * (ELBOW_ROOM - length).clip(0) / 2
        pushes[gap:] += push
        pushes[:-gap] -= push
    return pushes
