"""Hides the table while two people change places."""

from godot import Label, TextureRect, exposed, signal
from scenes.duel import pen, words
from scenes.ui.dialog import Dialog
from shrinehold.duel.view import DuelView


@exposed
class Curtain(Dialog):
    raised = signal()

    def _ready(self) -> None:
        self.button("Ready").pressed.connect(lambda: self.raised.emit())

    def present(self, view: DuelView, seat: int) -> None:
        hero = view.state.sides[seat].hero
        face: TextureRect = self.get_node("%Portrait")
        ask: Label = self.get_node("%Ask")
        face.texture = pen.portrait(hero, seat, 128)
        ask.text = f"It is {words.name(view, hero)}'s turn. Player {2 - seat}, look away."
        self.open(f"Player {seat + 1}", danger=bool(seat), focus=self.button("Ready"))
