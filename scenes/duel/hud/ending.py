"""Who won, and what the player's hero has gained by it."""

from godot import Control, Label, TextureRect, exposed, signal
from scenes.duel import pen, tips, words
from scenes.ui.card import Card
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import fill
from shrinehold.duel.profile import Advance
from shrinehold.duel.view import DuelView


@exposed
class Ending(Dialog):
    restarted = signal()
    left = signal()

    def _ready(self) -> None:
        self.button("Again").pressed.connect(lambda: self.restarted.emit())
        self.button("Leave").pressed.connect(lambda: self.left.emit())

    def present(self, view: DuelView, seed: int, shared: bool, advance: Advance | None, trouble: str | None) -> None:
        """`shared` is for two people at one screen."""
        outcome, winner = view.state.outcome, int(view.state.outcome == "loss")
        names = [words.name(view, side.hero) for side in view.state.sides]
        story = "Both heroes fell" if outcome == "draw" else f"{names[winner]} felled {names[1 - winner]}"
        gain = f"{names[0]} gains {advance.xp} XP." if advance else ""
        unlocked = advance.unlocked[:4] if advance else []
        for node, text in (
            ("%Story", f"{story} in round {view.state.round}."),
            ("%Gain", gain + (f" Level {advance.level} unlocks:" if advance and unlocked else "")),
            ("%Trouble", trouble or ""),
            ("%Setup", f"Seed {seed}"),
        ):
            label: Label = self.get_node(node)
            label.text, label.visible = text, bool(text)
        face: TextureRect = self.get_node("%Portrait")
        face.texture = pen.portrait(view.state.sides[winner].hero, winner, 110)
        row: Control = self.get_node("%Unlocked")
        row.visible = bool(unlocked)
        for shown, card in fill(row, Card, "ui/card", unlocked):
            shown.present(tips.card_face(card, view.content))
            tips.show_numbers(shown, card)
        title = (
            "A draw" if outcome == "draw" else f"Player {winner + 1} wins" if shared else ("Victory!", "Defeat")[winner]
        )
        self.open(title, danger=bool(winner), focus=self.button("Again"))
