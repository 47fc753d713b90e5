"""One row of the forecast."""

from godot import HBoxContainer, Label, exposed
from scenes.siege.hud.portrait import Portrait
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.palette import colour
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import later, tr, trn
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.danger import DANGER_NAMES
from shrinehold.siege.views.sights import Coming, Forecast

WHEN = (later("Today"), later("Tomorrow"), later("Then"))
NARROWEST, WIDEST, GAP = 35, 45, 3  # The room for one portrait. They narrow before they take a second row.
DANGER_COLOURS = ("#9df08c", "#cdf08c", "#ffe66b", "#ffae5c", "#ff8f7d")


@exposed
class Wave(HBoxContainer):
    def _ready(self) -> None:
        on_hover(self.get_node("When"), self._tip)

    def present(self, view: SiegeView, wave: Forecast, width: int) -> None:
        when: Label = self.get_node("%When")
        rating: Label = self.get_node("%Danger")
        self._wave, self._view = wave, view
        when.text = tr("Last day") if wave.last else tr(WHEN[wave.day - view.day])
        rating.text, rating.self_modulate = tr(DANGER_NAMES[wave.danger]), colour(DANGER_COLOURS[wave.danger])
        self.get_node("%Warning").set("visible", bool(wave.warnings))
        kinds: dict[str, list[Coming]] = {}
        for coming in wave.enemies:
            kinds.setdefault(coming.sight.enemy.id, []).append(coming)
        side = max(NARROWEST, min(WIDEST, width // max(1, len(kinds))))
        self.get_node("%Enemies").set("columns", width // side)
        for portrait, groups in fill(self.get_node("%Enemies"), Portrait, "siege/hud/portrait", list(kinds.values())):
            portrait.custom_minimum_size.x = side - GAP
            portrait.present(view, groups)

    def _tip(self) -> Tip:
        wave = self._wave
        rated = tr("Danger to your defence as it stands: {danger}.", danger=tr(DANGER_NAMES[wave.danger]))
        facts = [Fact("danger", rated), *(Fact("warning", each) for each in wave.warnings)]
        if left := sum(
            coming.number * each
            for coming in wave.enemies
            for _, each in coming.sight.enemy.descendants(self._view.content)
        ):
            facts.append(
                Fact("skull", trn("{n} more comes out of the slain.", "{n} more come out of the slain.", left))
            )
        facts.append(Fact(None, tr("It is an estimate, and counts no spell or ability.")))
        return Tip(
            tr("Day {day}", day=wave.day), tuple(facts), tr(self._view.faction.name) if self._view.faction else ""
        )
