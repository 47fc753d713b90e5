"""Which pictures each enemy wears. Drawing a new one takes milliseconds, so it is done ahead, or in a quiet frame."""

import numpy as np

from scenes.siege.world.wardrobe import Wardrobe, undressing
from shrinehold.siege.views.crowd import Appearance

PATIENCE = 2  # Busy frames for which a drawing may be put off.


class Outfits:
    def __init__(self, wardrobe: Wardrobe) -> None:
        self._wardrobe = wardrobe
        self.looks: list[Appearance] = []  # Of each enemy on the road.
        self._rows: dict[Appearance, int] = {}
        self._table = np.zeros((1, 4))  # Its first row stands for nothing.
        self._worn = np.zeros(0, np.intp)
        self._expected: list[Appearance] = []
        self._wanted: dict[Appearance, None] = {}
        self._put_off = 0

    def columns(self) -> np.ndarray:
        """For each enemy: the slots of its figure, its hearts and its pips, and its height."""
        return self._table[self._worn].T

    def expect(self, looks: list[Appearance]) -> None:
        self._expected = [stage for look in looks for stage in undressing(look)]

    def prepare_one(self) -> None:
        if self._expected:
            self._row(self._expected.pop())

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
        if look in self._rows or not self._worn[index]:
            self._worn[index] = self._row(look)
        else:
            self._wanted[look] = None

    def catch_up(self, busy: bool) -> None:
        """Once a frame."""
        self._put_off = self._put_off + 1 if self._wanted else 0
        if self._wanted and (not busy or self._put_off > PATIENCE):
            look, self._put_off = next(iter(self._wanted)), 0
            del self._wanted[look]
            self._worn[[index for index, each in enumerate(self.looks) if each == look]] = self._row(look)

    def _row(self, look: Appearance) -> int:
        if look not in self._rows:
            wardrobe = self._wardrobe
            figure = wardrobe.enemy(look)
            row = (figure, wardrobe.hearts(look.body), wardrobe.pips(look.layers), wardrobe.picture(figure).top)
            self._table = np.vstack([self._table, row])
            self._rows[look] = len(self._table) - 1
        return self._rows[look]


def _identities(looks: list[Appearance]) -> np.ndarray:
    """The rules keep an enemy's look until it changes, and comparing looks by value is slow."""
    return np.fromiter(map(id, looks), np.int64, len(looks))
