"""At dusk: what got through, what was won, and what each building did."""

from godot import Control, Label, PanelContainer, exposed
from scenes.siege.world.camera import SUNK_HAND
from scenes.ui.line import Fact, list_facts
from shrinehold.content.resources import spell_out
from shrinehold.content.wording import bold, say
from shrinehold.core.language import tr, trn
from shrinehold.siege.view import SiegeView

GAP = 24
MOST_NAMED = 4


@exposed
class Report(PanelContainer):
    stops_above: Control | None = None

    def _ready(self) -> None:
        self._scroll: Control = self.get_node("%Scroll")
        self._deeds: Control = self.get_node("%Deeds")

    def _process(self, delta: float) -> None:
        """The list is as tall as its lines, as far as the screen has room; then it scrolls."""
        if self.visible and self.stops_above:
            foot = min(self.stops_above.global_position.y, self.get_viewport_rect().size.y - SUNK_HAND - GAP / 2)
            room = foot - self._scroll.global_position.y - GAP
            self._scroll.custom_minimum_size.y = min(self._deeds.get_combined_minimum_size().y, max(40, room))

    def present(self, view: SiegeView) -> None:
        report = view.report()
        name: Label = self.get_node("%Name")
        band: Control = self.get_node("%Band")
        name.text = tr("Day {day} is over", day=report.day)
        band.theme_type_variation = "DangerBand" if report.got_through else "Band"
        worst = sorted(report.got_through, key=lambda each: -each[0].lives_taken * each[1])
        through = ", ".join(
            f"{number}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{tr(enemy.name)}" for enemy, number in worst[:MOST_NAMED]
        )
        through = tr("{enemies} and more", enemies=through) if len(worst) > MOST_NAMED else through
        lost = trn("{n} life lost to {enemies}.", "{n} lives lost to {enemies}.", report.lives_lost, enemies=through)
        totals = [
            Fact("skull", tr("{kills} slain, for {xp} XP.", kills=report.kills, xp=report.xp)),
            Fact("warning", lost) if through else Fact("tick", tr("Nothing got through.")),
        ]
        if loot := spell_out(report.loot):
            totals.append(Fact("money", tr("Loot: {loot}.", loot=loot)))
        if harvest := spell_out(report.harvest):
            totals.append(Fact("sun", tr("Harvest: {harvest}.", harvest=harvest)))
        list_facts(self.get_node("%Totals"), totals)
        deeds = []
        for each in report.deeds:
            sight = None if each.id is None else view.placed_by_id(each.id)
            kind = sight.card.type if sight else "spell"
            deeds.append(Fact(f"type_{kind}", say(bold(each.name), "  ", each.text)))
        list_facts(self._deeds, deeds or [Fact(None, tr("You have built nothing yet."))])
