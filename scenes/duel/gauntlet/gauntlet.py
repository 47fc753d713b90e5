"""A gauntlet on screen. It shows the choices between the duels, and hands each duel to the duel's own screen."""

from collections.abc import Callable, Sequence
from typing import Any

from godot import Control, exposed
from scenes.career.score_sheet import ScoreSheet
from scenes.duel import briefing
from scenes.duel.gauntlet.camp import Camp
from scenes.duel.gauntlet.story import after_fight, tale
from scenes.modes import MenuPage, ModeScreen
from scenes.play.driver import Driver
from scenes.play.encounters import Encounters
from scenes.play.seat import attempt
from scenes.sound import speaker
from scenes.ui import clock
from scenes.ui.ending import Ending, Tale
from scenes.ui.nodes import make
from scenes.ui.ways import Way
from shrinehold.core import Match
from shrinehold.core.encounter_match import EncounterMatch
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel.actions import Concede
from shrinehold.duel.gauntlet.actions import Proceed, Take
from shrinehold.duel.gauntlet.game import Gauntlet

BOT_PAUSE = 0.8  # Between its picks, so that whoever watches can follow.
TAKEN = {
    "draft": "card_draw",
    "card": "card_draw",
    "relic": "duel_relic",
    "trim": "card_discard",
    "rival": "duel_challenge",
}


@exposed
class GauntletScreen(ModeScreen):
    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        assert isinstance(match.game, Gauntlet)
        self.match, self.game, self._hurried = match, match.game, hurried
        self._driver, self._pause = Driver(self, match, hurried), BOT_PAUSE
        self.camp: Camp = self.get_node("%Camp")
        self.ending: Ending = self.camp.get_node("%Ending")
        self.encounters: Encounters = self.get_node("%Encounters")
        self.encounters.hurried, self.encounters.narrated = hurried, narrated
        self.encounters.covered.connect(self._cover)
        self.camp.chosen.connect(self.act)
        self.camp.get_node("%MenuButton").connect("pressed", lambda: self.menu_asked.emit())
        self._show(at_once=True)
        self.set_process(True)

    def act(self, action: Action) -> None:
        if self.match.automatic or self.encounters.match:
            return
        phase = self.game.view().phase
        if attempt(self.match.apply, [action], lambda _: speaker.play("ui_refuse")).done:
            if isinstance(action, Take):
                speaker.play(TAKEN[phase])
            self._show()

    def at_rest(self) -> bool:
        return self.camp.ready_to_choose and not self.encounters.match

    def put_back(self) -> bool:
        return self.encounters.screen.put_back() if self.encounters.screen else False

    def menu_page(self) -> MenuPage:
        if self.encounters.screen:
            return self.encounters.screen.menu_page()
        give_up = Way("Concede", tr("Give up"), lambda: self.act(Concede()), tr("End this run?"))
        ways = [] if self.match.automatic or self.match.finished else [give_up]
        return MenuPage(tr("The gauntlet"), briefing.gauntlet_rules(), ways)

    def take_up_content(self) -> None:
        if self.encounters.screen:
            self.encounters.screen.take_up_content()
        elif not self.encounters.match:
            self.camp.present(self.game.view(), watching=self.match.automatic)

    def _process(self, delta: float) -> None:
        if self.encounters.match:
            return
        driver = self._driver
        self._pause -= BOT_PAUSE if self._hurried else clock.animated(delta)
        driver.report_end()
        if driver.bot_moves and self._pause <= 0 and driver.has_decided(delta) and driver.step():
            self._pause = BOT_PAUSE
            self._show()

    def _show(self, at_once: bool = False) -> None:
        view = self.game.view()
        if view.phase == "fight" and self.game.fight and not self.match.finished:
            self.encounters.host(EncounterMatch(self.match, self.game.fight), self._show, at_once=at_once)
        elif view.phase == "fought" and not self.match.automatic:
            self.match.apply(Proceed())
            self._show()
        else:
            speaker.music("duel", 0)
            self.camp.present(view, watching=self.match.automatic)
            if self.game.over:
                self._finish()

    def _cover(self, hidden: bool) -> None:
        camp: Control = self.camp
        camp.visible = not hidden
        if screen := self.encounters.screen:
            screen.epilogue = self._after_fight

    def _after_fight(self, told: Tale, _: Sequence[Way], show: Callable[[Tale, Sequence[Way]], None]) -> None:
        """A player's run goes on at once, so that the duel's end screen can say how many lives are left."""
        if not self.match.automatic:
            self.match.apply(Proceed())
            told = after_fight(told, self.game.view())
        if screen := self.encounters.screen:
            show(told, [Way("Leave", tr("Continue"), screen.left.emit)])

    def _finish(self) -> None:
        self.ending.extras.add_child(sheet := make(ScoreSheet, "career/score_sheet"))
        sheet.show_run(self.match)
        ways = [
            Way("Again", tr("Another gauntlet"), lambda: self.restarted.emit(False)),
            Way("Leave", tr("Title screen"), self.left.emit),
        ]
        self.ending.tell(tale(self.game.view(), self.game.setup), ways)
