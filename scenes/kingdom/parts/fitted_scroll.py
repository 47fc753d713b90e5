"""A list that is as tall as what it holds, and scrolls only past a limit."""

from godot import Control, ScrollContainer, export, exposed


@exposed
class FittedScroll(ScrollContainer):
    tallest = export(float, default=400.0)

    def _ready(self) -> None:
        self._held: Control = self.get_child(0)
        self._held.minimum_size_changed.connect(self._fit)

    def _fit(self) -> None:
        self.custom_minimum_size.y = min(self.tallest, self._held.get_combined_minimum_size().y)
