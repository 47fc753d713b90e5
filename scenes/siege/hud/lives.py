"""The shrine's lives, and how weary the road makes the enemy."""

from godot import Label, PanelContainer, ProgressBar, exposed
from scenes.settings.current import settings
from scenes.siege.tips import landmark_tip, weary_facts
from scenes.siege.world.buildings import SHRINE
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.palette import BAD, WHITE
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import phrase
from shrinehold.core.language import tr, trn
from shrinehold.siege.view import SiegeView


@exposed
class Lives(PanelContainer):
    def open(self, view: SiegeView) -> None:
        self._view, self._had = view, view.lives
        self._bar: ProgressBar = self.get_node("%Bar")
        self._count: Label = self.get_node("%Count")
        on_hover(self, lambda: landmark_tip(SHRINE))
        self._weariness: Amount = self.get_node("%Weariness")
        on_hover(self._weariness, self._weariness_tip)

    def refresh(self) -> None:
        lives, most = self._view.lives, self._view.max_lives
        self._bar.max_value, self._bar.value, self._count.text = most, lives, f"{lives} / {most}"
        if lives < self._had and not settings.reduced_motion:
            self.create_tween().tween_property(self, "modulate", WHITE, 0.6).from_(BAD * 1.6)
        self._had = lives
        weary = self._view.weariness()
        self._weariness.present(f"+{weary}", "boot")

    def _weariness_tip(self) -> Tip:
        weary = self._view.weariness()
        now = trn(
            "You have made the road {n} cell longer. On its last cell, enemies are weary.",
            "You have made the road {n} cells longer. On its last {n} cells, enemies are weary.",
            weary,
        )
        hint = tr("Enemies have breath for the road as it first was. For each cell that you add, they walk one weary.")
        how = phrase("Build on the road to bend it, or cover the gate with [influence].")
        return Tip(
            tr("A longer road"), (Fact("boot", now if weary else hint), *weary_facts(self._view), Fact(None, how))
        )
