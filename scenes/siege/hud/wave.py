"""One row of the forecast."""

from godot import HBoxContainer, Label, exposed
from scenes.siege.hud.portrait import Portrait
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.palette import colour
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import later, tr, trn
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.danger import DANGER_NAMES, DEADLY, Danger
from shrinehold.siege.views.sights import Coming, Forecast

WHEN = (later("Today"), later("Tomorrow"), later("Then"))
NARROWEST, WIDEST, GAP = 28, 45, 3  # The room for one portrait. They narrow before they take a second row.
MOST_WARNINGS = 4
DANGER_COLOURS = ("#9df08c", "#cdf08c", "#ffe66b", "#ffae5c", "#ff8f7d")


@exposed
class Wave(HBoxContainer):
    def _ready(self) -> None:
        on_hover(self.get_node("When"), self._tip)

    def present(self, view: SiegeView, wave: Forecast, width: int) -> None:
        when: Label = self.get_node("%When")
        self._wave, self._view = wave, view
        when.text = tr("Last day") if wave.last else tr(WHEN[wave.day - view.day])
        kinds: dict[str, list[Coming]] = {}
        for coming in wave.enemies:
            kinds.setdefault(coming.sight.enemy.id, []).append(coming)
        side = max(NARROWEST, min(WIDEST, width // max(1, len(kinds))))
        self.get_node("%Enemies").set("columns", width // side)
        for portrait, groups in fill(self.get_node("%Enemies"), Portrait, "siege/hud/portrait", list(kinds.values())):
            portrait.custom_minimum_size.x = side - GAP
            portrait.present(view, groups)

    def rate(self, danger: Danger | None, pending: bool = False) -> None:
        label: Label = self.get_node("%Danger")
        self.danger = danger
        label.text = tr(DANGER_NAMES[danger.rating]) if danger else "..." * pending
        label.self_modulate = colour(DANGER_COLOURS[danger.rating] if danger else "muted")
        self.get_node("%Warning").set("visible", bool(danger and danger.got_through))

    def _verdict(self) -> list[Fact]:
        if (danger := self.danger) is None:
            return [Fact("danger", tr("Its danger is rated in the morning."))]
        if danger.rating == DEADLY:
            cost = tr("If you built nothing more and used no spell or ability, you would lose the siege.")
        else:
            cost = trn(
                "If you built nothing more and used no spell or ability, it would cost {n} life.",
                "If you built nothing more and used no spell or ability, it would cost {n} lives.",
                danger.lives,
            )
        return [Fact("danger", cost), *(Fact("warning", each) for each in danger.warnings[:MOST_WARNINGS])]

    def _tip(self) -> Tip:
        wave, facts = self._wave, self._verdict()
        if left := sum(
            coming.number * each
            for coming in wave.enemies
            for _, each in coming.sight.enemy.descendants(self._view.content)
        ):
            facts.append(
                Fact("skull", trn("{n} more comes out of the slain.", "{n} more come out of the slain.", left))
            )
        return Tip(
            tr("Day {day}", day=wave.day), tuple(facts), tr(self._view.faction.name) if self._view.faction else ""
        )
