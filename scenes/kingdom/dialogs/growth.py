"""The empire's growth, played again on a chart, round by round."""

from collections.abc import Sequence

from godot import HSlider, VBoxContainer, exposed
from scenes.kingdom.map.chart import Chart
from scenes.kingdom.map.places import Places
from scenes.settings.current import settings
from scenes.ui import clock
from scenes.ui.nodes import write
from shrinehold.core.hexes import Hex
from shrinehold.core.language import trn
from shrinehold.kingdom.state import PLAYER, WILD, Change

SLOWEST, LONGEST = 0.35, 9  # The seconds for a round, and for them all.


@exposed
class Growth(VBoxContainer):
    _played: float | None = None

    def _ready(self) -> None:
        self.time: HSlider = self.get_node("%Time")
        self.time.value_changed.connect(lambda value: self._show(int(value)))
        self.time.drag_started.connect(lambda: setattr(self, "_played", None))
        self.get_node("%Replay").connect("pressed", lambda: setattr(self, "_played", 0.0))

    def present(self, places: Places, history: Sequence[Change], rounds: int) -> None:
        self._places, self._history = places, history
        held, self.most_tiles = set[Hex](), 0
        for change in history:
            (held.add if change.owner == PLAYER else held.discard)(change.hex)
            self.most_tiles = max(self.most_tiles, len(held))
        self.time.max_value = rounds
        self.time.value, self._played = (rounds, None) if settings.reduced_motion else (0, 0.0)
        self._show(int(self.time.value))

    def _process(self, delta: float) -> None:
        if self._played is not None:
            self._played += clock.animated(delta) / min(SLOWEST, LONGEST / max(1, self.time.max_value))
            self.time.value = int(self._played)
            self._played = self._played if self._played < self.time.max_value else None

    def _show(self, round: int) -> None:
        owners = [WILD] * len(self._places.world.tiles)
        for change in self._history:
            if change.round <= round:
                owners[change.hex] = change.owner
        chart: Chart = self.get_node("%Chart")
        chart.present(self._places, owners)
        write(
            self, "%When", trn("Round {round}: {n} tile", "Round {round}: {n} tiles", owners.count(PLAYER), round=round)
        )
