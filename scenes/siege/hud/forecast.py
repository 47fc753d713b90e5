"""The next two waves."""

from godot import PanelContainer, exposed
from scenes.siege.hud.wave import Wave
from scenes.ui.nodes import fill
from shrinehold.siege.view import SiegeView


@exposed
class Forecast(PanelContainer):
    def present(self, view: SiegeView, width: int) -> None:
        waves = view.forecast()
        self.visible = bool(waves)
        for row, wave in fill(self.get_node("%Waves"), Wave, "siege/hud/wave", waves):
            row.present(view, wave, width)
