"""How statuses show on a fighter, as their definitions say."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from scenes.siege.world.wardrobe import Wardrobe
from scenes.sprites.rows import Rows, sprites
from shrinehold.art import CELL
from shrinehold.content.library import Content
from shrinehold.siege.definitions.statuses import SiegeStatus

MOST_ICONS = 2
ICON_WIDTH = 27
DARKEST = 0.7  # A tint that is darker than this is meant to darken.
TINT, LIFT, SIZE, COVER, ICONS, ICON_SCALES = slice(0, 4), 4, 5, 6, 7, 7 + MOST_ICONS


class StatusLooks:
    """A table with a row for each set of statuses."""

    def __init__(self, content: Content, wardrobe: Wardrobe) -> None:
        self.content, self._statuses, self._wardrobe = content, content.of(SiegeStatus), wardrobe
        self._rows: dict[tuple[str, ...], list[float]] = {}
        self._table = np.zeros((0, ICON_SCALES + MOST_ICONS))

    def of_crowd(self, sets: Sequence[tuple[str, ...]], places: np.ndarray) -> np.ndarray:
        if len(sets) > len(self._table):
            self._table = np.array([self.row(each) for each in sets])
        rows: np.ndarray = self._table[places]
        return rows

    def row(self, ids: tuple[str, ...]) -> list[float]:
        if ids not in self._rows:
            statuses = [self._statuses[id] for id in ids if id in self._statuses]
            looks = [each.look for each in statuses]
            # Several tints would multiply to mud, so the latest shows.
            tint = next((each.tint for each in reversed(looks) if each.tint), "#ffffff")
            cover = next((self._wardrobe.status(each.address) for each in statuses if each.look.covers), 0)
            # A figure in the air needs no icon to say so.
            iconic = [each for each in statuses if each.look.icon and not each.look.height and not cover]
            icons = [self._wardrobe.status(each.address) for each in iconic[-MOST_ICONS:]]
            scales = [ICON_WIDTH / max(each.width, each.height) for each in map(self._wardrobe.picture, icons)]
            blanks = [0] * (MOST_ICONS - len(icons))
            self._rows[ids] = [
                *_brightened(tint),
                min((each.opacity for each in looks), default=100) / 100,
                max((each.height for each in looks), default=0) * CELL / 100,
                next((each.size for each in reversed(looks) if each.size != 100), 100) / 100,
                cover,
                *icons,
                *blanks,
                *scales,
                *blanks,
            ]
        return self._rows[ids]


def _brightened(tint: str) -> np.ndarray:
    """A tint multiplies a figure's colours, which would leave a dark one too dark to recognise."""
    channels = np.array(list(bytes.fromhex(tint[1:]))) / 255
    brightened: np.ndarray = channels / max(channels.mean(), DARKEST) ** 1.25
    return brightened


def icon_rows(looks: np.ndarray, x: np.ndarray, y: np.ndarray, sizes: ArrayLike = 1) -> list[Rows]:
    """A column beside each figure, from its feet up. It shrinks with the figure."""
    rows = []
    for number in range(MOST_ICONS):
        if not (has := looks[:, ICONS + number] > 0).any():
            break
        slots, size = looks[has, ICONS + number], np.broadcast_to(sizes, has.shape)[has]
        beside, above = x[has] + 32 * size, y[has] - (8 + number * (ICON_WIDTH - 3)) * size
        rows.append(sprites(slots, beside, above, scale=looks[has, ICON_SCALES + number] * size))
    return rows
