"""A run on screen. It shows the camp between the battles, and hands each battle to the battle's own screen."""

from collections.abc import Callable, Sequence
from typing import Any

from godot import Node, exposed
from scenes.battle.battle import Battle
from scenes.battle.run.camp import Camp
from scenes.battle.run.words import rules_in_brief, tale
from scenes.career.score_sheet import ScoreSheet
from scenes.modes import MenuPage, ModeScreen
from scenes.play.driver import Driver
from scenes.play.encounters import Encounters
from scenes.play.seat import attempt
from scenes.settings.applying import make_room
from scenes.sound import speaker
from scenes.ui import clock
from scenes.ui.ending import Ending, Tale
from scenes.ui.ways import Way
from shrinehold.battle.run.actions import Abandon, Claim, MarchOn, Travel
from shrinehold.battle.run.game import Run
from shrinehold.core import Match, Refused
from shrinehold.core.encounter_match import EncounterMatch
from shrinehold.core.game import Action, Event
from shrinehold.core.language import tr

BOT_PAUSE = 0.5  # Seconds between a bot's choices in camp, so that whoever watches can follow.
SOUNDS = {Travel: "kingdom_march", Claim: "battle_prize"}


@exposed
class RunScreen(ModeScreen):
    _room: Node

    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        assert isinstance(match.game, Run)
        self.match, self.run = match, match.game
        self._driver, self._waited = Driver(self, match, hurried), 0.0
        self.encounters: Encounters = self.get_node("%Encounters")
        self.encounters.hurried, self.encounters.narrated = hurried, narrated
        self.encounters.covered.connect(self._cover)
        self.camp: Camp = self.get_node("%Camp")
        self.ending: Ending = self.camp.get_node("%Ending")
        self.camp.open(self.run.run_view, self._apply)
        self.camp.chosen.connect(self._act)
        self.camp.menu_asked.connect(lambda: self.menu_asked.emit())
        self._cover(hidden=False)
        self._show(at_once=True)
        self.set_process(True)

    def at_rest(self) -> bool:
        return not self.encounters.match

    def put_back(self) -> bool:
        return self.encounters.screen is not None and self.encounters.screen.put_back()

    def menu_page(self) -> MenuPage:
        if screen := self.encounters.screen:
            return screen.menu_page()
        abandon = Way("Abandon", tr("Give up"), lambda: self._act(Abandon()), sure=tr("End this run?"))
        return MenuPage(tr("The march"), rules_in_brief(), [] if self.match.automatic or self.run.over else [abandon])

    def take_up_content(self) -> None:
        if screen := self.encounters.screen:
            screen.take_up_content()
        else:
            self.camp.present()

    def _process(self, delta: float) -> None:
        if self.encounters.match or self._driver.report_end() or not self._driver.bot_moves:
            return
        self._waited += clock.animated(delta)
        if (self.encounters.hurried or self._waited > BOT_PAUSE) and self._driver.has_decided(delta):
            self._waited = 0
            if self._driver.step():
                self._show()

    def _apply(self, action: Action) -> Sequence[Event]:
        if self.match.automatic:
            raise Refused(tr("You are only watching this run."))
        return self.match.apply(action)

    def _act(self, action: Action) -> None:
        if attempt(self._apply, [action], self._refuse).done:
            if sound := SOUNDS.get(type(action)):
                speaker.play(sound)
            self._show()

    def _refuse(self, why: str) -> None:
        speaker.play("ui_refuse")
        self.camp.roster.refuse(why)

    def _show(self, at_once: bool = False) -> None:
        """A player is shown the end of a battle until leaving it. A bot goes on by itself."""
        fight = self.run.playing if self.match.automatic else self.run.fight
        if fight and not self.match.finished:
            self.encounters.host(EncounterMatch(self.match, fight), self._come_back, at_once=at_once)
            return
        speaker.music("battle", 0)
        self.camp.present()
        if self.run.over:
            self._finish()

    def _come_back(self) -> None:
        self._show() if self.match.automatic else self._act(MarchOn())

    def _cover(self, hidden: bool) -> None:
        self.camp.visible = not hidden
        if screen := self.encounters.screen:
            screen.epilogue = self._after_fight
            self._room.queue_free()
        else:  # The camp needs the whole window, and a battle keeps the player's own scale.
            self.add_child(room := Node())
            self._room = room
            make_room(room)

    def _after_fight(self, told: Tale, _: Sequence[Way], show: Callable[[Tale, Sequence[Way]], None]) -> None:
        screen = self.encounters.screen
        assert isinstance(screen, Battle)
        if self.run.fight and not self.match.automatic:
            told = screen.ending.report(told, self.run.aftermath(), paid=True)
        onward = tr("March on") if not told.lost else tr("Retreat") if self.run.state.retreats else tr("Continue")
        show(told, [Way("March", onward, lambda: screen.left.emit())])

    def _finish(self) -> None:
        sheet: ScoreSheet = self.camp.get_node("%Score")
        sheet.show_run(self.match)
        ways = [
            Way("Again", tr("Another march"), lambda: self.restarted.emit(False)),
            Way("Leave", tr("Title screen"), lambda: self.left.emit()),
        ]
        self.ending.tell(tale(self.run.run_view()), ways[self.match.automatic :])
