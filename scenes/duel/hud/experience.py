"""What the player's hero has gained by a duel, for the end screen."""

from godot import Control, VBoxContainer, exposed
from scenes.duel import tips
from scenes.duel.words import hero_name
from scenes.sound import speaker
from scenes.ui.card import Card
from scenes.ui.nodes import fill, write
from shrinehold.core.language import tr
from shrinehold.duel.profile import Advance
from shrinehold.duel.view import DuelView

MOST_UNLOCKS = 4


@exposed
class Experience(VBoxContainer):
    def present(self, view: DuelView, advance: Advance | None, trouble: str | None) -> None:
        unlocked = advance.unlocked[:MOST_UNLOCKS] if advance else []
        gain = tr("{hero} gains {xp} XP.", hero=hero_name(view, 0), xp=advance.xp) if advance else ""
        level = tr("Level {level} unlocks:", level=advance.level) if advance and unlocked else ""
        write(self, "%Gain", f"{gain} {level}".strip())
        write(self, "%Trouble", trouble or "")
        row: Control = self.get_node("%Unlocked")
        row.visible = bool(unlocked)
        if unlocked:
            speaker.play("gain_unlock")
        for shown, card in fill(row, Card, "ui/card", unlocked):
            tips.show_card(shown, card, view.content)
            tips.explain_on_hover(shown, card, view.content)
