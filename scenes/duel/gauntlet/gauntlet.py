"""A gauntlet on screen: the choices between its duels, and its end."""

from godot import exposed
from scenes.career.score_sheet import ScoreSheet
from scenes.duel import briefing
from scenes.duel.gauntlet import story
from scenes.duel.gauntlet.camp import Camp
from scenes.modes import MenuPage, ModeScreen
from scenes.play.run_screen import RunScreen
from scenes.play.seat import attempt
from scenes.sound import speaker
from scenes.ui.ending import Ending, Tale
from scenes.ui.nodes import make
from scenes.ui.ways import Way
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel.actions import Concede
from shrinehold.duel.game import Duel
from shrinehold.duel.gauntlet.actions import Proceed, Take
from shrinehold.duel.gauntlet.game import Gauntlet

TAKEN = {
    "draft": "card_draw",
    "card": "card_draw",
    "relic": "duel_relic",
    "trim": "card_discard",
    "rival": "duel_challenge",
}


@exposed
class GauntletScreen(RunScreen):
    def open_camp(self) -> None:
        assert isinstance(self.match.game, Gauntlet)
        self.game = self.match.game
        self.camp: Camp = self.get_node("%Camp")
        self.ending: Ending = self.camp.get_node("%Ending")
        self.camp.chosen.connect(self.act)
        self.camp.get_node("%MenuButton").connect("pressed", lambda: self.menu_asked.emit())

    def act(self, action: Action) -> None:
        if self.match.automatic or self.encounters.match:
            return
        phase = self.game.view().phase
        if attempt(self.match.apply, [action], lambda _: speaker.play("ui_refuse")).done:
            if isinstance(action, Take):
                speaker.play(TAKEN[phase])
            self.refresh()

    def refresh(self, at_once: bool = False) -> None:
        """A save may hold a duel that is over, but has not been left."""
        if self.game.view().phase == "fought" and not self.match.automatic:
            self.match.apply(Proceed())
        super().refresh(at_once)

    def at_rest(self) -> bool:
        return self.camp.ready_to_choose and super().at_rest()

    def show_camp(self) -> None:
        self.camp.present(self.game.view(), watching=self.match.automatic)

    def hide_camp(self, hidden: bool) -> None:
        self.camp.visible = not hidden

    def camp_menu(self) -> MenuPage:
        return MenuPage(tr("The gauntlet"), briefing.gauntlet_rules(), self.give_up(lambda: self.act(Concede())))

    def fight_to_show(self) -> Duel | None:
        return self.game.playing

    def after_fight(self, screen: ModeScreen, told: Tale) -> tuple[Tale, Way]:
        """A player's run goes on at once, so that the duel's end screen can say how many lives are left."""
        if not self.match.automatic:
            self.match.apply(Proceed())
            told = story.after_fight(told, self.game.view())
        return told, Way("Leave", tr("Continue"), screen.left.emit)

    def finish(self) -> None:
        self.ending.extras.add_child(sheet := make(ScoreSheet, "career/score_sheet"))
        sheet.show_run(self.match)
        self.ending.tell(story.tale(self.game.view(), self.game.setup), self.ways_on(tr("Another gauntlet")))
