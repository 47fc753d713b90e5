"""Stops the game under the pause menu."""

from collections.abc import Callable, Sequence

from godot import CanvasLayer, exposed
from scenes.modes import ModeScreen
from scenes.pause.pause_menu import Menu
from scenes.ui.ways import Way
from shrinehold.core import Setup
from shrinehold.core.language import tr


@exposed
class Pause(CanvasLayer):
    def _ready(self) -> None:
        self.menu: Menu = self.get_node("%Menu")

    def open(self, screen: ModeScreen, setup: Setup, first: Sequence[Way], last: Sequence[Way]) -> None:
        """The mode's own ways stand between `first` and `last`."""
        page = screen.menu_page()
        own = [way._replace(go=self._after_closing(way.go)) for way in page.ways]
        self.get_tree().paused = True
        self.menu.present(setup, page, [Way("Resume", tr("Resume"), self.close), *first, *own, *last])

    def close(self) -> None:
        self.menu.hide()
        self.get_tree().paused = False

    def _after_closing(self, go: Callable[[], object]) -> Callable[[], object]:
        def close_and_go() -> None:
            self.close()
            go()

        return close_and_go
