"""One row of the forecast."""

from godot import HBoxContainer, Label, exposed
from scenes.siege.hud.portrait import Portrait
from scenes.ui.nodes import fill
from shrinehold.siege.sights import Forecast
from shrinehold.siege.view import SiegeView


@exposed
class Wave(HBoxContainer):
    def present(self, view: SiegeView, wave: Forecast) -> None:
        when: Label = self.get_node("%When")
        day: Label = self.get_node("%Day")
        when.text, day.text = ("Today", "Tomorrow", "Then")[wave.day - view.day], f"Day {wave.day}"
        for portrait, coming in fill(self.get_node("%Enemies"), Portrait, "siege/hud/portrait", wave.enemies):
            portrait.present(view, coming)
