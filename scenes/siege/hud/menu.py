"""The pause menu, with the list of keys."""

from godot import Label, exposed
from scenes.ui.pause_menu import PauseMenu
from shrinehold.core import Setup
from shrinehold.siege.view import SiegeView


def setup_in_words(view: SiegeView, setup: Setup) -> str:
    difficulty = view.content[setup.difficulty].name if setup.difficulty in view.content else setup.difficulty
    return f"{difficulty} difficulty, seed {setup.seed}"


@exposed
class Menu(PauseMenu):
    sure = "Lose this siege?"

    def present(self, view: SiegeView, setup: Setup) -> None:
        label: Label = self.get_node("%Setup")
        label.text = setup_in_words(view, setup)
        self.pause()
