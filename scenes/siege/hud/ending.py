"""The end screen."""

from godot import Label, TextureRect, exposed, signal
from scenes.content.shelf import shelf
from scenes.siege.hud.menu import setup_in_words
from scenes.siege.seat import Seat
from scenes.ui.amount import Amount
from scenes.ui.dialog import Dialog
from scenes.ui.pictures import texture_of
from shrinehold.content.wording import count
from shrinehold.siege.actions import NextMorning


@exposed
class Ending(Dialog):
    restarted = signal(same_map=bool)
    left = signal()

    def _ready(self) -> None:
        self.button("Endless").pressed.connect(lambda: self._seat.do(NextMorning()))
        self.button("Again").pressed.connect(lambda: self.restarted.emit(False))
        self.button("Retry").pressed.connect(lambda: self.restarted.emit(True))
        self.button("Leave").pressed.connect(lambda: self.left.emit())

    def present(self, seat: Seat) -> None:
        self._seat, view, watching = seat, seat.view, seat.match.automatic
        won = view.phase == "won"
        days = view.day - (not won)
        picture: TextureRect = self.get_node("%Picture")
        drawn = shelf.studio.picture("world/shrine" if view.outcome == "win" else "world/keep")
        picture.texture = texture_of(drawn, picture.custom_minimum_size.y)
        for name, number in (("Days", days), ("Kills", view.kills), ("Lives", view.lives), ("Level", view.level)):
            amount: Amount = self.get_node(f"%{name}Count")
            amount.present(number)
        for name, text in (("%Story", self._story()), ("%Setup", setup_in_words(view, seat.match.game.setup))):
            label: Label = self.get_node(name)
            label.text = text
        self.button("Endless").visible = won and not watching
        self.button("Again").theme_type_variation = "" if won else "GoldButton"
        self.button("Leave").text = "Quit" if watching else "Title screen"
        title = "The shrine holds!" if won else "A long stand ends" if view.endless else "The shrine has fallen"
        self.open(title, danger=view.outcome != "win", focus=self.button("Endless" if won else "Again"))

    def _story(self) -> str:
        view = self._seat.view
        if view.phase == "won":
            return f"The siege is broken after {count(view.day, 'day')}."
        worst = max(view.report().got_through, key=lambda each: each[0].lives_taken * each[1], default=None)
        to = f", to {worst[1]} × {worst[0].name}" if worst else ""
        return f"{'You won the siege and fought on. ' if view.endless else ''}It fell on day {view.day}{to}."
