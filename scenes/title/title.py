"""The title screen."""

from functools import partial

from godot import Button, ButtonGroup, Control, Label, exposed, signal
from scenes.content.shelf import shelf
from scenes.ui.nodes import make
from scenes.ui.pictures import icon
from shrinehold.content.definition import plain
from shrinehold.content.siege.difficulties import Difficulty


@exposed
class Title(Control):
    siege_chosen = signal(difficulty=str)
    quit_chosen = signal()

    def _ready(self) -> None:
        self._menu: Control = self.get_node("%Menu")
        self._begin: Button = self.get_node("%Siege")
        self._begin.pressed.connect(lambda: self.siege_chosen.emit(self.difficulty))
        self._begin.grab_focus(True)
        self.get_node("%Mods").connect("pressed", self._open_mods)
        self.get_node("%Quit").connect("pressed", lambda: self.quit_chosen.emit())

    def offer(self, chosen: str) -> None:
        """Lists the difficulties, with that one chosen if there is such."""
        difficulties = shelf.content.of(Difficulty)
        row, group = self.get_node("%Difficulties"), ButtonGroup()
        for old in row.get_children():
            old.free()
        self._choose(difficulties.get(chosen) or difficulties.get("normal") or next(iter(difficulties.values())))
        for difficulty in sorted(difficulties.values(), key=lambda each: each.waves):
            button = make(Button, "title/difficulty")
            button.name, button.text, button.icon = difficulty.id, difficulty.name[:30], icon(difficulty.id)
            button.button_group, button.button_pressed = group, difficulty.id == self.difficulty
            button.pressed.connect(partial(self._choose, difficulty))
            row.add_child(button)

    def take_up_content(self) -> None:
        self.offer(self.difficulty)

    def _choose(self, difficulty: Difficulty) -> None:
        self.difficulty = difficulty.id
        for name, text in (("%Flavour", difficulty.flavour), ("%Terms", plain(difficulty.text(shelf.content)))):
            label: Label = self.get_node(name)
            label.text = text

    def _open_mods(self) -> None:
        screen = make(Control, "mods/mods_screen")
        screen.connect("closed", lambda: self._close_mods(screen))
        self._menu.hide()
        self.add_child(screen)

    def _close_mods(self, screen: Control) -> None:
        screen.queue_free()
        self._menu.show()
        self._begin.grab_focus(True)
        self.take_up_content()
