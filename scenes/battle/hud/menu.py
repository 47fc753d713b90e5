"""The pause menu, with the settings of a battle and its keys."""

from godot import Button, Control, exposed, signal
from scenes.battle.board.playback import Playback
from scenes.battle.choices import TIE_RULES, Choices
from scenes.battle.seat import Seat
from scenes.ui.dialog import Dialog
from shrinehold.battle.actions import SetTies, Withdraw

SURE = "Lose this battle?"
PACES = {1.0: "Normal", 2.0: "Fast", 4.0: "Very fast"}


@exposed
class Menu(Dialog):
    left = signal()

    def _ready(self) -> None:
        self._words = {button: button.text for button in (self.button("Withdraw"), self.button("Leave"))}
        self.button("Resume").pressed.connect(self.hide)
        self.button("Withdraw").pressed.connect(self._withdraw)
        self.button("Leave").pressed.connect(lambda: self.left.emit() if self._is_sure(self.button("Leave")) else None)

    def present(self, seat: Seat, playback: Playback) -> None:
        self._seat, state = seat, seat.view.state
        paces: Choices = self.get_node("%Paces")
        rules: Choices = self.get_node("%Rules")
        ties: Control = self.get_node("%Ties")
        paces.offer(PACES, playback.pace, lambda pace: setattr(playback, "pace", pace))
        rules.offer(TIE_RULES, state.clock.rules[state.seat], self._set_ties)
        ties.visible = self.button("Withdraw").visible = seat.is_players_move and not seat.watching
        self._is_sure(None)
        self.open("Paused", focus=self.button("Resume"))

    def _set_ties(self, rule: str) -> None:
        match = self._seat.match
        for action in match.game.legal():
            if isinstance(action, SetTies) and action.rule == rule:
                match.apply(action)
                self._seat.watching = True  # So that the screen catches up once the menu is closed.

    def _withdraw(self) -> None:
        if self._is_sure(self.button("Withdraw")):
            self.hide()
            self._seat.look()
            self._seat.do(Withdraw())

    def _is_sure(self, about: Button | None) -> bool:
        """Both ways out end the battle, so each takes a second click."""
        sure = about is not None and about.text == SURE
        for button, words in self._words.items():
            button.text = SURE if button is about else words
        return sure
