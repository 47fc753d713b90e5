"""The chance of winning, as a number, a bar and a word."""

from godot import Color, HBoxContainer, Label, ProgressBar, exposed
from scenes.ui.nodes import write
from scenes.ui.palette import BAD, GOLD, GOOD
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.content.wording import phrase
from shrinehold.core.language import later, tr

VERDICTS = (
    (85, later("Safe"), GOOD),
    (65, later("Likely"), GOOD),
    (40, later("Even"), GOLD),
    (15, later("Risky"), BAD),
    (0, later("Hopeless"), BAD),
)


def verdict(odds: int) -> tuple[str, Color]:
    return next((tr(word), paint) for least, word, paint in VERDICTS if odds >= least)


def percent(share: int) -> str:
    return tr("{share}%", share=share)


@exposed
class Odds(HBoxContainer):
    _of_a_fight = False

    def _ready(self) -> None:
        on_hover(self, self._tip)

    def present(self, odds: int | None) -> None:
        self.visible = self._of_a_fight = odds is not None
        if odds is not None:
            self._show(odds, *verdict(odds))

    def show_progress(self, share: float) -> None:
        self._show(round(share * 100), "", GOLD)

    def _show(self, share: int, word: str, paint: Color) -> None:
        number: Label = self.get_node("%Percent")
        bar: ProgressBar = self.get_node("%Bar")
        number.text, number.self_modulate, bar.value, bar.self_modulate = percent(share), paint, share, paint
        write(self, "%Verdict", word)

    def _tip(self) -> Tip | None:
        told = phrase(
            "Your chance to win if the fight is auto-resolved, from both sides' [strength]. You may do better."
        )
        return plain_tip(tr("Odds"), told) if self._of_a_fight else None
