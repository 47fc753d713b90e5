"""The raids that have been announced, one at a time."""

from collections.abc import Callable

from godot import Button, Control, PanelContainer, exposed
from scenes.kingdom.parts.face import show_faces
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import place, recruit_faces, when
from scenes.ui.nodes import write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.content.wording import phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr

DETAILS = 105  # The most that its faces and its button add to its height.


@exposed
class RaidPanel(PanelContainer):
    _shown = 0

    def open(self, seat: Seat, visit: Callable[[Hex], None], post: Callable[[Hex], None]) -> None:
        self._seat, self._visit = seat, visit
        self._next: Button = self.get_node("%Next")
        self._next.pressed.connect(self._turn)
        self.get_node("%Deploy").connect("pressed", lambda: post(self._target))
        on_hover(
            self,
            lambda: plain_tip(tr("Raid"), phrase("The odds are those of your best defence against this [raid].")),
        )

    def refresh(self) -> None:
        survey = self._seat.survey
        self.visible = bool(survey.raids) and survey.view.state.phase != "over"
        if not self.visible:
            return
        # The first is the most pressing. Another is shown only while its tile is chosen, and none is at the gates.
        first = survey.view.raid_due() or survey.raid_on(self._seat.chosen) or survey.raids[0]
        self._shown = [each.raid for each in survey.raids].index(first.raid)
        raid = survey.raids[self._shown]
        self._target = raid.raid.target
        self._next.visible, self._next.text = len(survey.raids) > 1, f"{self._shown + 1}/{len(survey.raids)}"
        story: RulesText = self.get_node("%Story")
        odds: Odds = self.get_node("%Odds")
        write(self, "%When", when(raid))
        story.write(phrase("{raiders}, bound for {tile}.", raiders=raid.name, tile=place(survey.view, self._target)))
        odds.present(max(each.odds for each in raid.defences if not each.refusal))
        show_faces(
            self.get_node("%Raiders"),
            recruit_faces(raid.raid.band.recruits, 1),
            39 if len(raid.raid.band.recruits) < 7 else 29,
        )

    def _process(self, delta: float) -> None:
        """Gives up its faces and its button while its column has no height to spare. Text wraps a frame late."""
        column: Control = self.get_parent()
        spare = column.get_parent_area_size().y - 2 * column.offset_top - column.get_combined_minimum_size().y
        if spare < 0 or spare > DETAILS:
            for name in ("%Raiders", "%Deploy"):
                self.get_node(name).set("visible", spare > 0)

    def _turn(self) -> None:
        raids = self._seat.survey.raids
        self._visit(raids[(self._shown + 1) % len(raids)].raid.target)
