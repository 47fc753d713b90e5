"""Workers who are out of doors, with what they carry."""

import numpy as np

from scenes.siege.world.units import feet
from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.rows import NONE, Rows, sprites
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.crowd import Walker

SIZE = 0.9
TOOLS = {"train": "world/worker_book", "repair": "world/worker_hammer", "gather": "world/worker"}


def worker_rows(view: SiegeView, wardrobe: Wardrobe, between: float) -> tuple[Rows, np.ndarray]:
    """The sprites, and how far to the front each stands."""
    walkers = view.walkers(between)
    if not walkers:
        return NONE, np.zeros(0)
    slots = [wardrobe.named(_picture(each)) for each in walkers]
    ids, x, y, east, working = np.array(
        [(each.id, *feet(each.spot), each.heading[0], each.working) for each in walkers]
    ).T
    beat = (view.tick + between) / TICKS_PER_SECOND * 10 + ids
    # They pass in front of the buildings on their way, and work beside them.
    x, y = x - 22 + (ids % 3) * 6, y + 12 + (ids % 4) * 3
    turn = np.where(working, 0.12 + np.sin(beat) * 0.22, np.cos(beat) * 0.07)
    hop = np.abs(np.sin(beat)) * 5 * (1 - working)
    return sprites(slots, x, y - hop, scale=SIZE, turn=turn, facing=np.where(east < 0, -1, 1)), y


def _picture(walker: Walker) -> str:
    return f"world/worker_{walker.carries}" if walker.carries else TOOLS[walker.job]
