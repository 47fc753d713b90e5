"""The player's level and XP, and the bonuses taken."""

from functools import partial

from godot import Label, ProgressBar, VBoxContainer, exposed
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.siege.view import SiegeView

ABOUT = Tip("Your level", (Fact("xp", "Kills give XP. Each level lets you choose a bonus."),))


@exposed
class Level(VBoxContainer):
    def open(self, view: SiegeView) -> None:
        self._view = view
        self._labels: list[Label] = [self.get_node(name) for name in ("%Number", "%Name", "%Xp")]
        self._bar: ProgressBar = self.get_node("%Bar")
        on_hover(self.get_node("%Panel"), lambda: ABOUT)

    def refresh(self) -> None:
        level, (have, need) = self._view.level, self._view.xp
        self._bar.max_value, self._bar.value = need, have
        for label, text in zip(self._labels, (str(level), f"Level {level}", f"{have} / {need} XP"), strict=True):
            label.text = text

    def list_bonuses(self) -> None:
        row = self.get_node("%Bonuses")
        listed = row.get_child_count()
        for index, (badge, bonus) in enumerate(fill(row, Amount, "siege/hud/bonus", self._view.bonuses)):
            badge.present(bonus.rank if bonus.rank > 1 else "", f"bonus_{bonus.id}")
            if index >= listed:
                on_hover(badge, partial(self._tip, index))

    def _tip(self, index: int) -> Tip:
        bonus = self._view.bonuses[index]
        return Tip(bonus.name, (Fact(None, bonus.text),), f"Rank {bonus.rank}")
