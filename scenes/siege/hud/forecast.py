"""The next two waves. Each morning they are rated, a little in each frame."""

import time
from collections.abc import Iterator

from godot import PanelContainer, exposed
from scenes.siege.hud.wave import Wave
from scenes.ui import clock
from scenes.ui.nodes import fill
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.danger import Danger

LEAST = 0.006  # Seconds of each frame for the rating. Where frames are slow anyway, it gets a quarter of each.


@exposed
class Forecast(PanelContainer):
    def _ready(self) -> None:
        self._dangers: dict[int, Danger] = {}  # By day.
        self._rating: Iterator[None] = iter(())

    def present(self, view: SiegeView, width: int) -> None:
        waves, morning = view.forecast(), view.phase == "morning"
        self.visible = bool(waves)
        if morning:
            self._dangers = {}
        rows: dict[int, Wave] = {}
        for row, wave in fill(self.get_node("%Waves"), Wave, "siege/hud/wave", waves):
            row.present(view, wave, width)
            row.rate(self._dangers.get(wave.day), pending=morning)
            rows[wave.day] = row
        self._rating = self._rate(view, rows if morning else {})

    def _process(self, delta: float) -> None:
        until = time.perf_counter() + max(LEAST, clock.seconds(delta) / 4)
        for _ in self._rating:
            if time.perf_counter() > until:
                break

    def _rate(self, view: SiegeView, rows: dict[int, Wave]) -> Iterator[None]:
        for day, row in rows.items():
            if view.phase == "morning":
                self._dangers[day] = yield from view.danger(day)
                row.rate(self._dangers[day])
