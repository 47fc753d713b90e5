"""The title screen."""

from functools import partial

from msgspec.structs import replace

from godot import Button, ButtonGroup, Control, Label, exposed, signal
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.ui.nodes import fill, make
from scenes.ui.pictures import icon
from shrinehold.content.definition import plain
from shrinehold.content.siege.difficulties import Difficulty
from shrinehold.core import Setup


@exposed
class Title(Control):
    started = signal(setup=object)
    quit_chosen = signal()

    def _ready(self) -> None:
        self._menu: Control = self.get_node("%Menu")
        self._begin: Button = self.get_node("%Siege")
        self._mods: Button = self.get_node("%Mods")
        self._begin.text = MODES["siege"].label
        self._begin.pressed.connect(partial(self._enter, "siege"))
        self._begin.grab_focus(True)
        self._mods.pressed.connect(partial(self._open, "mods/mods_screen"))
        self.get_node("%Quit").connect("pressed", lambda: self.quit_chosen.emit())
        row: Control = self.get_node("%Modes")
        for button, mode in fill(row, Button, "title/mode", [mode for mode in MODES if mode != "siege"]):
            button.name, button.text = mode, MODES[mode].label
            button.pressed.connect(partial(self._enter, mode))
        row.visible = row.get_child_count() > 0

    def offer(self, setup: Setup) -> None:
        """A game that is started from here has this setup, but for what the player chooses."""
        self.setup, difficulties = setup, shelf.content.of(Difficulty)
        row, group = self.get_node("%Difficulties"), ButtonGroup()
        for old in row.get_children():
            old.free()
        self._choose(difficulties.get(setup.difficulty) or difficulties["normal"])
        for difficulty in sorted(difficulties.values(), key=lambda each: each.waves):
            button = make(Button, "title/difficulty")
            button.name, button.text, button.icon = difficulty.id, difficulty.name[:30], icon(difficulty.id)
            button.button_group, button.button_pressed = group, difficulty.id == self.setup.difficulty
            button.pressed.connect(partial(self._choose, difficulty))
            row.add_child(button)
        broken = sum(mod.broken for mod in shelf.mods)
        self._mods.text = f"Mods ({broken} broken)" if broken else "Mods"

    def take_up_content(self) -> None:
        self.offer(self.setup)

    def _choose(self, difficulty: Difficulty) -> None:
        self.setup = replace(self.setup, difficulty=difficulty.id)
        for name, text in (("%Flavour", difficulty.flavour), ("%Terms", plain(difficulty.text(shelf.content)))):
            label: Label = self.get_node(name)
            label.text = text

    def _enter(self, mode: str) -> None:
        self.setup = replace(self.setup, mode=mode)
        if lobby := MODES[mode].lobby:
            self._open(lobby).connect("started", lambda setup: self.started.emit(setup))
        else:
            self.started.emit(self.setup)

    def _open(self, scene: str) -> Control:
        """It finds the seed and the difficulty in its parent's `setup`."""
        screen = make(Control, scene)
        screen.connect("closed", lambda: self._close(screen))
        self._menu.hide()
        self.add_child(screen)
        return screen

    def _close(self, screen: Control) -> None:
        screen.queue_free()
        self._menu.show()
        self._begin.grab_focus(True)
        self.take_up_content()
