"""What a hex is made of, and what that does to whoever stands there."""

from typing import NamedTuple

from shrinehold.core.grid import BLOCKED
from shrinehold.core.language import later

HIGH_GROUND = 2  # Damage added to a blow from a hill to lower ground.


class Ground(NamedTuple):
    id: str
    name: str
    cost: int = 1
    cover: int = 0  # Taken off each blow.
    height: int = 0
    screens: int = 0  # It hides what is behind it, unless one of the two stands this high.


GROUNDS = {
    each.id: each
    for each in (
        Ground("grass", later("Grass")),
        Ground("scree", later("Scree")),
        Ground("road", later("Road")),
        Ground("brush", later("Brush"), cover=1),
        Ground("woods", later("Woods"), cost=2, cover=2, screens=1),
        Ground("hill", later("Hill"), cost=2, height=1, screens=1),
        Ground("shallows", later("Shallows"), cost=2, cover=-1),
        Ground("water", later("Deep water"), cost=BLOCKED),
        Ground("rock", later("Rock"), cost=BLOCKED, screens=2),
    )
}
