"""In a throng, enemies of one kind who walk together are a squad, which only its leader's figure shows."""

import math

import numpy as np

from scenes.siege.world.crowding import company_in

# Each pair is for joining a squad and for staying in it. They differ, so that no figure flickers in and out.
THICK, STILL_THICK = 3, 2  # Enemies in a cell, from which those who look exactly alike are a squad.
DENSE, STILL_DENSE = 5, 4  # And from which it is enough to be of one kind, whatever each has left.
NEAR, STILL_NEAR = 1.7, 2.2  # Cells from the leader.


def leaders_of(spots: np.ndarray, kinds: np.ndarray, looks: np.ndarray, leaders: np.ndarray) -> np.ndarray:
    """The index of each one's leader, which is its own if it follows none. `leaders` has them as they were.

    `kinds` and `looks` hold numbers that are the same for the same kind, and for the same look.
    """
    own, company = np.arange(len(spots)), company_in(spots)
    stays = (kinds == kinds[leaders]) & (company >= np.where(looks == looks[leaders], STILL_THICK, STILL_DENSE))
    leaders = np.where(stays & (np.hypot(*(spots - spots[leaders]).T) <= STILL_NEAR), leaders, own)
    joins, free = own.copy(), (leaders == own) & (company >= STILL_THICK)
    ahead: dict[int, list[tuple[int, list[float], int]]] = {}
    columns = (each[free].tolist() for each in (own, spots, kinds, looks, company))
    for index, spot, kind, look, number in zip(*columns, strict=True):
        for leader, there, its_look in ahead.get(kind, ()) if number >= THICK else ():
            if (look == its_look or number >= DENSE) and math.dist(spot, there) <= NEAR:
                joins[index] = leader
                break
        else:
            ahead.setdefault(kind, []).append((index, spot, look))
    led: np.ndarray = joins[leaders]
    return led
