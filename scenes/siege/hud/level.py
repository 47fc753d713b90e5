"""The player's level and XP."""

from godot import Label, ProgressBar, VBoxContainer, exposed
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.siege.view import SiegeView


@exposed
class Level(VBoxContainer):
    def open(self, view: SiegeView) -> None:
        self._view = view
        self._labels: list[Label] = [self.get_node(name) for name in ("%Number", "%Name", "%Xp")]
        self._bar: ProgressBar = self.get_node("%Bar")
        on_hover(
            self.get_node("%Panel"),
            lambda: Tip(tr("Your level"), (Fact("xp", tr("Kills give XP. Each level lets you choose a bonus.")),)),
        )

    def refresh(self) -> None:
        level, (have, need) = self._view.level, self._view.xp
        self._bar.max_value, self._bar.value = need, have
        words = str(level), tr("Level {level}", level=level), tr("{have} / {need} XP", have=have, need=need)
        for label, text in zip(self._labels, words, strict=True):
            label.text = text
