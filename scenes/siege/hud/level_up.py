"""The choice of a bonus at each level, and of a relic when a boss falls."""

from collections.abc import Sequence

from godot import exposed
from scenes.siege.hud.choice import Choice, Offered
from scenes.siege.seat import Seat
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import fill, write
from scenes.ui.pictures import icon
from shrinehold.core.language import tr
from shrinehold.siege.actions import TakeBonus
from shrinehold.siege.views.sights import BonusSight


@exposed
class LevelUp(Dialog):
    _offered: Sequence[BonusSight] = ()

    def present(self, seat: Seat) -> None:
        self._seat, view = seat, seat.view
        if not view.choices:
            self.hide()
            return
        choices, relics = view.choices, view.choices[0].relic
        for button, bonus in fill(self.get_node("%Choices"), Choice, "siege/hud/choice", choices):
            rank = tr("Relic") if bonus.relic else tr("Rank {rank}", rank=bonus.rank) if bonus.rank > 1 else tr("New")
            button.present(Offered(bonus.name, icon(f"bonus_{bonus.id}", 72), rank, bonus.text), self.choose)
        ask = (
            tr("Choose a relic. It changes a rule for good.")
            if relics
            else tr("Choose a bonus. The siege waits for you.")
        )
        write(self, "%Ask", ask)
        if choices != self._offered or not self.visible:
            self._offered = choices
            title = tr("The boss drops its treasure!") if relics else tr("Level {level}!", level=view.level)
            self.open(title, sound="siege_relic" if relics else "ui_open")

    def choose(self, index: int) -> None:
        choices = self._seat.view.choices
        if self.settled and index < len(choices):
            self._seat.do(TakeBonus(choices[index].id, choices[index].card_type))
