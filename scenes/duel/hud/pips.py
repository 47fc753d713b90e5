"""A row of hearts, or of energy, that wraps to its width."""

import math
from collections.abc import Sequence

from godot import Control, Vector2, export, exposed
from scenes.duel import drawing
from shrinehold.duel.fates import Fate


@exposed
class Pips(Control):
    pip = export(int, default=20)

    _hearts: Sequence[Fate] = ()
    _energy = (0, 0, 0)

    def show_hearts(self, row: Sequence[Fate]) -> None:
        self._hearts = row
        self.custom_minimum_size.y = self.pip * max(1, math.ceil(len(row) / self._per_line))
        self.queue_redraw()

    def show_energy(self, now: int, then: int, most: int) -> None:
        self._energy = now, then, most
        self.queue_redraw()

    @property
    def _per_line(self) -> int:
        return max(1, int(self.custom_minimum_size.x // self.pip))

    def _draw(self) -> None:
        for index, fate in enumerate(self._hearts):
            line, place = divmod(index, self._per_line)
            drawing.heart(self, fate, Vector2(place + 0.5, line + 0.5) * self.pip, self.pip)
        now, then, most = self._energy
        for index in range(most):
            at = Vector2(
                self.pip / 2 + index * min(self.pip, (self.size.x - self.pip) / max(1, most - 1)), self.size.y / 2
            )
            drawing.energy_pip(self, index, now, then, at, self.pip)
