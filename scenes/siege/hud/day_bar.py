"""The day, and the sun that crosses the sky as the wave is dealt with."""

from godot import Control, Label, PanelContainer, exposed
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import count
from shrinehold.siege.view import SiegeView

ABOUT = Tip("The day", (Fact("sun", "The sun moves on as enemies fall or get through. Night comes with the last."),))


@exposed
class DayBar(PanelContainer):
    def open(self, view: SiegeView) -> None:
        self._view = view
        self._labels: list[Label] = [self.get_node(name) for name in ("%Day", "%Hour", "%Slain", "%Left")]
        self._sun: Control = self.get_node("%Sun")
        on_hover(self, lambda: ABOUT)

    def refresh(self) -> None:
        view = self._view
        gone, enemies = view.wave_progress
        last = "Endless" if view.endless else f"Hold {count(view.last_day, 'day')}"
        words = (
            f"Day {view.day}",
            view.light.capitalize() if enemies else "Morning",
            f"{enemies - gone} of {enemies} left" if enemies else "The enemy waits",
            "Last day" if view.day == view.last_day else last,
        )
        for label, text in zip(self._labels, words, strict=True):
            label.text = text

    def move_sun(self, hour: float) -> None:
        self._sun.position.x = hour * self._sun.get_parent_area_size().x - self._sun.size.x / 2
