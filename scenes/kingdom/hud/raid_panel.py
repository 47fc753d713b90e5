"""The raids that have been announced: one in full, and the others in a line each."""

from collections.abc import Callable
from functools import partial

from godot import Button, Control, PanelContainer, exposed
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.parts.face import show_faces
from scenes.kingdom.parts.odds import Odds, verdict
from scenes.kingdom.parts.task import Task
from scenes.kingdom.prospects import needs_the_army
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import countdown, place, recruit_faces, when
from scenes.ui.nodes import fill, write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.content.definition import Text
from shrinehold.content.wording import bold, joined, phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.state import PLAYER, Raid
from shrinehold.kingdom.views.sights import RaidSight

DETAILS = 110  # The most that its faces and its button add to its height.
MOST_OTHERS = 3


@exposed
class RaidPanel(PanelContainer):
    _picked: Raid | None = None

    def open(self, seat: Seat, visit: Callable[[Hex], None], post: Callable[[Hex, Raid], None]) -> None:
        self._seat, self._visit = seat, visit
        self._next: Button = self.get_node("%Next")
        self._next.pressed.connect(self._turn)
        self.get_node("%Deploy").connect("pressed", lambda: post(self._shown.target, self._shown))
        on_hover(
            self,
            lambda: plain_tip(tr("Raid"), phrase("The odds are those of your best defence against this [raid].")),
        )

    def refresh(self) -> None:
        survey, raids = self._seat.survey, self._seat.survey.raids
        self.visible = bool(raids) and survey.view.state.phase != "over"
        if not self.visible:
            return
        # The first is the most pressing. Another is shown only while its tile is chosen, and none is at the gates.
        here = survey.raids_on(self._seat.chosen)
        picked = [each for each in here if each.raid == self._picked]
        raid = survey.view.raid_due() or (picked or here or raids)[0]
        self._shown, self._place = raid.raid, [each.raid for each in raids].index(raid.raid)
        self._next.visible, self._next.text = len(raids) > 1, f"{self._place + 1}/{len(raids)}"
        story: RulesText = self.get_node("%Story")
        odds: Odds = self.get_node("%Odds")
        write(self, "%When", when(raid))
        story.write(self._story(raid))
        odds.present(raid.odds)
        raiders = raid.raid.band.recruits
        show_faces(self.get_node("%Raiders"), recruit_faces(raiders, 1), 39 if len(raiders) < 7 else 29)
        self._list([each for each in raids if each.raid != raid.raid])

    def _story(self, raid: RaidSight) -> Text:
        view, target = self._seat.view, raid.raid.target
        tile = bold(tr("your capital")) if target == view.world.capitals[PLAYER] else place(view, target)
        told = [phrase("{raiders}, bound for {tile}.", raiders=raid.name, tile=tile)]
        if view.state.phase == "orders" and not view.state.attacked and needs_the_army(raid):
            odds = bold(tr("{share}%", share=raid.odds_after_attack))
            told.append(phrase("If your army attacks first, the odds fall to {odds}.", odds=odds))
        return joined(told)

    def _list(self, others: list[RaidSight]) -> None:
        """Where they are too many, the least safe."""
        worst, land = sorted(others, key=lambda each: each.odds)[:MOST_OTHERS], self._seat.view.world.land
        listed = [each for each in others if each in worst]
        for line, raid in fill(self.get_node("%Others"), Task, "kingdom/hud/raid_line", listed):
            tile = land[raid.raid.target].name
            words = tr("{when}: {tile}, {odds}%", when=countdown(raid.rounds_left), tile=tile, odds=raid.odds)
            line.present(words, arms_of(raid.raid.realm).crest, partial(self._pick, raid.raid))
            line.add_theme_color_override("font_color", verdict(raid.odds)[1])

    def _process(self, delta: float) -> None:
        """Gives up all but its story and its odds while its column has no height to spare. Text wraps a frame late."""
        column: Control = self.get_parent()
        others: Control = self.get_node("%Others")
        spare = column.get_parent_area_size().y - 2 * column.offset_top - column.get_combined_minimum_size().y
        if spare < 0 or spare > DETAILS + others.get_combined_minimum_size().y:
            for name in ("%Raiders", "%Deploy", "%Others"):
                self.get_node(name).set("visible", spare > 0)

    def _turn(self) -> None:
        raids = self._seat.survey.raids
        self._pick(raids[(self._place + 1) % len(raids)].raid)

    def _pick(self, raid: Raid) -> None:
        self._picked = raid
        self._visit(raid.target)
