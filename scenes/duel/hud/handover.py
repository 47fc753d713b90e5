"""Hides the table while two people change places."""

from godot import Label, TextureRect, exposed, signal
from scenes.duel import drawing, words
from scenes.ui.dialog import Dialog
from shrinehold.core.language import tr
from shrinehold.duel.view import DuelView


@exposed
class Handover(Dialog):
    raised = signal()

    def _ready(self) -> None:
        self.button("Ready").pressed.connect(lambda: self.raised.emit())

    def present(self, view: DuelView, seat: int) -> None:
        hero = view.state.sides[seat].hero
        face: TextureRect = self.get_node("%Portrait")
        ask: Label = self.get_node("%Ask")
        face.texture = drawing.portrait(hero, seat, 128)
        ask.text = tr("It is {hero}'s turn. Player {n}, look away.", hero=words.name(view, hero), n=2 - seat)
        self.open(tr("Player {n}", n=seat + 1), danger=bool(seat), focus=self.button("Ready"))
