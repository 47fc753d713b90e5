"""A march on screen: the camp between its battles, and its end."""

from collections.abc import Sequence
from typing import Any

from godot import Node, exposed
from scenes.battle.battle import Battle
from scenes.battle.run.camp import Camp
from scenes.battle.run.words import rules_in_brief, tale
from scenes.career.score_sheet import ScoreSheet
from scenes.modes import MenuPage, ModeScreen
from scenes.play.run_screen import RunScreen
from scenes.play.seat import attempt
from scenes.settings.applying import make_room
from scenes.sound import speaker
from scenes.ui.ending import Ending, Tale
from scenes.ui.ways import Way
from shrinehold.battle.run.actions import Abandon, Claim, MarchOn, Travel
from shrinehold.battle.run.game import Run
from shrinehold.core import Refused
from shrinehold.core.game import Action, Event, Game
from shrinehold.core.language import tr

SOUNDS = {Travel: "kingdom_march", Claim: "battle_prize"}


@exposed
class MarchScreen(RunScreen):
    _room: Node

    def open_camp(self) -> None:
        assert isinstance(self.match.game, Run)
        self.run = self.match.game
        self.camp: Camp = self.get_node("%Camp")
        self.ending: Ending = self.camp.get_node("%Ending")
        self.camp.open(self.run.run_view, self._apply)
        self.camp.chosen.connect(self._act)
        self.camp.menu_asked.connect(lambda: self.menu_asked.emit())

    def show_camp(self) -> None:
        self.camp.present()

    def hide_camp(self, hidden: bool) -> None:
        self.camp.visible = not hidden
        if hidden:
            self._room.queue_free()
        else:  # The camp needs the whole window, and a battle keeps the player's own scale.
            self.add_child(room := Node())
            self._room = room
            make_room(room)

    def camp_menu(self) -> MenuPage:
        return MenuPage(tr("The march"), rules_in_brief(), self.give_up(lambda: self._act(Abandon())))

    def fight_to_show(self) -> Game[Any] | None:
        """A player is shown the end of a battle until leaving it. A bot goes on by itself."""
        return self.run.playing if self.match.automatic else self.run.fight

    def after_fight(self, screen: ModeScreen, told: Tale) -> tuple[Tale, Way]:
        assert isinstance(screen, Battle)
        if self.run.fight and not self.match.automatic:
            told = screen.ending.report(told, self.run.aftermath(), paid=True)
        onward = tr("March on") if not told.lost else tr("Retreat") if self.run.state.retreats else tr("Continue")
        return told, Way("March", onward, lambda: screen.left.emit())

    def come_back(self) -> None:
        if self.match.automatic:
            self.refresh()
        else:
            self._act(MarchOn())

    def finish(self) -> None:
        sheet: ScoreSheet = self.camp.get_node("%Score")
        sheet.show_run(self.match)
        self.ending.tell(tale(self.run.run_view()), self.ways_on(tr("Another march")))

    def _apply(self, action: Action) -> Sequence[Event]:
        if self.match.automatic:
            raise Refused(tr("You are only watching this run."))
        return self.match.apply(action)

    def _act(self, action: Action) -> None:
        if attempt(self._apply, [action], self._refuse).done:
            if sound := SOUNDS.get(type(action)):
                speaker.play(sound)
            self.refresh()

    def _refuse(self, why: str) -> None:
        speaker.play("ui_refuse")
        self.camp.roster.refuse(why)
