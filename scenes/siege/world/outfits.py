"""Which pictures each enemy wears. Drawing a new one takes milliseconds, so it is done ahead, or in a quiet frame."""

from collections.abc import Iterator

import numpy as np

from scenes.siege.world.wardrobe import Wardrobe, outfit_of, undressing
from shrinehold.siege.views.crowd import Appearance

PATIENCE = 2  # Busy frames for which a step of a drawing may be put off.


class Outfits:
    def __init__(self, wardrobe: Wardrobe) -> None:
        self._wardrobe = wardrobe
        self.looks: list[Appearance] = []  # Of each enemy on the road.
        self._rows: dict[Appearance, int] = {}
        self._kinds: dict[str, int] = {}
        self._table = np.zeros((1, 3))  # Its first row stands for nothing.
        self._worn = np.zeros(0, np.intp)
        self._expected: list[Appearance] = []
        self._wanted: dict[Appearance, None] = {}
        self._drawing: Iterator[None] | None = None
        self._put_off = 0

    def columns(self) -> np.ndarray:
        """For each enemy: the slot of its figure, its height, and a number for its kind."""
        return self._table[self._worn].T

    def slot(self, index: int) -> int:
        return int(self._table[self._worn[index], 0])

    def expect(self, looks: list[Appearance]) -> None:
        """Each as it comes first, and then as it is worn down."""
        self._expected = [*(stage for look in looks for stage in undressing(look)), *looks]

    def dress(self, looks: list[Appearance], now: np.ndarray, before: np.ndarray) -> None:
        """`now` and `before` are the places, in the new list and the last, of those who are in both."""
        worn, same = np.zeros(len(looks), np.intp), np.zeros(len(looks), np.bool_)
        if len(self._worn):
            worn[now] = self._worn[before]
            same[now] = _identities(looks)[now] == _identities(self.looks)[before]
        self.looks, self._worn = looks, worn
        for index in np.flatnonzero(~same).tolist():
            self.change(index, looks[index])

    def change(self, index: int, look: Appearance) -> None:
        """Until a new outfit is drawn, the enemy wears its last."""
        self.looks[index] = look
        if outfit_of(look) in self._rows or not self._worn[index]:
            self._worn[index] = self._row(look)
        else:
            self._wanted[look] = None

    def catch_up(self, busy: bool) -> None:
        """Once a frame, it takes a step with what an enemy lacks, or else with what one will need."""
        self._put_off = self._put_off + 1 if self._wanted else 0
        if busy and self._put_off <= PATIENCE:
            return
        self._put_off = 0
        if self._drawing is None and (self._wanted or self._expected):
            self._drawing = self._draw(next(iter(self._wanted)) if self._wanted else self._expected.pop())
        if self._drawing and next(self._drawing, True):
            self._drawing = None

    def _draw(self, look: Appearance) -> Iterator[None]:
        yield from self._wardrobe.prepare(look)
        row = self._row(look)
        if self._wanted.pop(look, True) is None:
            self._worn[[index for index, each in enumerate(self.looks) if each == look]] = row

    def _row(self, look: Appearance) -> int:
        look = outfit_of(look)
        if look not in self._rows:
            figure = self._wardrobe.enemy(look)
            kind = self._kinds.setdefault(look.id, len(self._kinds))
            self._table = np.vstack([self._table, (figure, self._wardrobe.picture(figure).top, kind)])
            self._rows[look] = len(self._table) - 1
        return self._rows[look]


def _identities(looks: list[Appearance]) -> np.ndarray:
    """The rules keep an enemy's look until it changes, and comparing looks by value is slow."""
    return np.fromiter(map(id, looks), np.int64, len(looks))
