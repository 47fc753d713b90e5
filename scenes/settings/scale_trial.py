"""A new interface scale lasts only if the player can still find the button that keeps it."""

import math
import time

from godot import exposed, signal
from scenes.settings.current import settings
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import write
from shrinehold.core.language import tr, trn


@exposed
class ScaleTrial(Dialog):
    ended = signal()

    patience = 10.0  # Seconds.

    def _ready(self) -> None:
        self.button("Keep").pressed.connect(self._keep)
        self.button("Revert").pressed.connect(self.revert)

    def _process(self, delta: float) -> None:
        if not self.visible:
            return
        left = math.ceil(self._deadline - time.monotonic())
        write(self, "%Countdown", trn("It goes back in {n} second.", "It goes back in {n} seconds.", left))
        if left <= 0:
            self.revert()

    def begin(self, percent: int) -> None:
        self._before, self._deadline = settings.interface_scale, time.monotonic() + self.patience
        settings.try_out(interface_scale=percent)
        self.open(tr("Keep this scale?"), focus=self.button("Keep"), quick=True)

    def revert(self) -> None:
        settings.try_out(interface_scale=self._before)
        self._end()

    def _keep(self) -> None:
        settings.change(interface_scale=settings.interface_scale)
        self._end()

    def _end(self) -> None:
        self.hide()
        self.ended.emit()
