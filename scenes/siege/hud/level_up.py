"""The choice of a bonus at each level."""

from godot import exposed
from scenes.siege.hud.choice import Choice
from scenes.siege.seat import Seat
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import fill
from shrinehold.core.language import tr
from shrinehold.siege.actions import TakeBonus


@exposed
class LevelUp(Dialog):
    _level = 0

    def present(self, seat: Seat) -> None:
        self._seat, view = seat, seat.view
        if not view.choices:
            self.hide()
            return
        for button, bonus in fill(self.get_node("%Choices"), Choice, "siege/hud/choice", view.choices):
            button.present(bonus)
            if not button.chosen.is_connected(self.choose):
                button.chosen.connect(self.choose)
        if view.level != self._level or not self.visible:
            self._level = view.level
            self.open(tr("Level {level}!", level=view.level))

    def choose(self, index: int) -> None:
        choices = self._seat.view.choices
        if self.settled and index < len(choices):
            self._seat.do(TakeBonus(choices[index].id, choices[index].card_type))
