"""The day, and the sun that crosses the sky as the wave is dealt with."""

from godot import Control, Label, PanelContainer, exposed
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import sentence
from shrinehold.core.language import later, tr, trn
from shrinehold.siege.view import SiegeView

LIGHTS = {"dawn": later("Dawn"), "noon": later("Noon"), "dusk": later("Dusk"), "night": later("Night")}


@exposed
class DayBar(PanelContainer):
    def open(self, view: SiegeView) -> None:
        self._view = view
        self._labels: list[Label] = [self.get_node(name) for name in ("%Day", "%Hour", "%Slain", "%Left")]
        self._sun: Control = self.get_node("%Sun")
        on_hover(self, self._tip)

    def refresh(self) -> None:
        view = self._view
        gone, enemies = view.wave_progress
        last = tr("Endless") if view.endless else trn("Hold {n} day", "Hold {n} days", view.last_day)
        words = (
            tr("Day {day}", day=view.day),
            tr(LIGHTS[view.light]) if enemies else tr("Morning"),
            tr("{left} of {all} left", left=enemies - gone, all=enemies) if enemies else tr("Not begun"),
            tr("Last day") if view.day == view.last_day else last,
        )
        for label, text in zip(self._labels, words, strict=True):
            label.text = text

    def _tip(self) -> Tip:
        about = tr("The sun moves on as enemies fall or get through. Night comes with the last.")
        goal = tr("Hold the shrine until night falls on day {day}", day=self._view.last_day)
        return Tip(tr("The day"), (Fact("sun", about), *([] if self._view.endless else [Fact("flag", sentence(goal))])))

    def move_sun(self, hour: float) -> None:
        self._sun.position.x = hour * self._sun.get_parent_area_size().x - self._sun.size.x / 2
