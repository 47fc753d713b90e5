"""The shrine's lives."""

from godot import Label, PanelContainer, ProgressBar, exposed
from scenes.settings.current import settings
from scenes.siege.tips import landmark_tip
from scenes.siege.world.buildings import SHRINE
from scenes.ui.palette import BAD, WHITE
from scenes.ui.tooltip import on_hover
from shrinehold.siege.view import SiegeView


@exposed
class Lives(PanelContainer):
    def open(self, view: SiegeView) -> None:
        self._view, self._had = view, view.lives
        self._bar: ProgressBar = self.get_node("%Bar")
        self._count: Label = self.get_node("%Count")
        on_hover(self, lambda: landmark_tip(SHRINE))

    def refresh(self) -> None:
        lives, most = self._view.lives, self._view.max_lives
        self._bar.max_value, self._bar.value, self._count.text = most, lives, f"{lives} / {most}"
        if lives < self._had and not settings.reduced_motion:
            self.create_tween().tween_property(self, "modulate", WHITE, 0.6).from_(BAD * 1.6)
        self._had = lives
