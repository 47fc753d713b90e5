"""One row of the forecast."""

from godot import HBoxContainer, Label, exposed
from scenes.siege.hud.portrait import Portrait
from scenes.ui.nodes import fill
from shrinehold.core.language import later, tr
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.sights import Forecast

WHEN = (later("Today"), later("Tomorrow"), later("Then"))


@exposed
class Wave(HBoxContainer):
    def present(self, view: SiegeView, wave: Forecast, columns: int) -> None:
        when: Label = self.get_node("%When")
        day: Label = self.get_node("%Day")
        when.text, day.text = tr(WHEN[wave.day - view.day]), tr("Day {day}", day=wave.day)
        self.get_node("%Enemies").set("columns", columns)
        for portrait, coming in fill(self.get_node("%Enemies"), Portrait, "siege/hud/portrait", wave.enemies):
            portrait.present(view, coming)
