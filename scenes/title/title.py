"""The title screen."""

from functools import partial
from typing import Any

from godot import Button, Control, Label, LineEdit, exposed, signal
from scenes.career.current import history
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.saves.captions import caption
from scenes.saves.keeper import Keeper
from scenes.settings.applying import make_room
from scenes.settings.current import settings
from scenes.ui.curtain import behind_curtain
from scenes.ui.nodes import fill
from scenes.ui.page import open_page
from scenes.ui.pictures import icon
from shrinehold.core import Setup
from shrinehold.core.language import later, tr
from shrinehold.core.mode import setup_of

# By its button: the scene of each page, and what it is for.
PAGES = {
    "Welcome": ("title/tutorials", later("Each mode teaches itself in a few minutes.")),
    "Tutorials": ("title/tutorials", later("Each mode teaches itself in a few minutes.")),
    "Scenarios": ("title/scenarios", later("Hand-made levels, puzzles and stories.")),
    "Load": ("saves/saves_screen", later("Go back to any saved game.")),
    "Replays": ("replays/replays_screen", later("Watch a game that you have played.")),
    "Records": ("career/records_screen", later("Your best runs, and what is left to unlock.")),
    "Codex": ("codex/codex", later("Look up how to play, or any card, enemy or unit.")),
    "Settings": ("settings/settings_screen", later("Sound, window, speed, keys and language.")),
    "Mods": ("mods/mods_screen", later("Switch mods on and off.")),
}


def offered_setup(mode: str, choices: dict[str, Any]) -> Setup:
    return setup_of(mode).heeding({"ties": settings.ties} | choices)


@exposed
class Title(Control):
    started = signal(setup=object)
    quit_chosen = signal()

    page: Control | None = None

    def _ready(self) -> None:
        self._menu: Control = self.get_node("%Menu")
        self._seed: LineEdit = self.get_node("%Seed")
        self._seed.text_changed.connect(self._keep_digits)
        self._hint(self._seed, later("Type the seed from an end screen to play that game again."))
        self._modes = dict(zip(MODES, [self.button("First")], strict=False))
        for button, mode in fill(self.get_node("%Modes"), Button, "title/mode", list(MODES)[1:]):
            self._modes[mode] = button
        for mode, button in self._modes.items():
            button.name, button.icon = mode, icon(MODES[mode].icon)
            button.pressed.connect(partial(self.enter, mode))
            self._hint(button, MODES[mode].pitch)
        for name, (scene, hint) in PAGES.items():
            self.button(name).pressed.connect(partial(self.open, scene, self.button(name)))
            self._hint(self.button(name), hint)
        self.button("Continue").pressed.connect(self._continue)
        self.button("Quit").pressed.connect(lambda: self.quit_chosen.emit())

    def offer(self, choices: dict[str, Any], keeper: Keeper) -> None:
        """A game that is started from here has these in its setup, but for what the player chooses."""
        self._choices, self._keeper = choices, keeper
        self.take_up_content()
        (
            self.button("Continue") if self.button("Continue").visible else self.mode_button(next(iter(MODES)))
        ).grab_focus(True)

    def take_up_content(self) -> None:
        latest, broken = self._keeper.latest(), sum(mod.broken for mod in shelf.mods)
        save = latest.save if latest else None
        self.button("Continue").visible = save is not None
        self.button("Continue").text = tr("Continue: {game}", game=caption(save)) if save else ""
        self.mode_button(next(iter(MODES))).theme_type_variation = "" if save else "GoldButton"
        self.button("Welcome").visible = not (save or settings.tutorials_done)
        self.button("Records").visible = bool(history().runs)
        self.button("Mods").text = tr("Mods ({n} broken)", n=broken) if broken else tr("Mods")
        for mode, button in self._modes.items():
            button.text = tr(MODES[mode].label)
        self._say("")

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def mode_button(self, mode: str) -> Button:
        return self._modes[mode]

    def enter(self, mode: str) -> None:
        if MODES[mode].fills_screen:
            behind_curtain(self, partial(self.open_lobby, mode))
        else:
            self.open_lobby(mode)

    def open(self, scene: str, opener: Control) -> Control:
        self._menu.hide()
        self.page = open_page(self, scene, partial(self._back, opener))
        if self.page.has_signal("started"):
            self.page.connect("started", lambda setup: self.started.emit(setup))
        return self.page

    def open_lobby(self, mode: str) -> None:
        """A lobby finds the seed and the flags' choices in its parent's `setup`."""
        self.setup = offered_setup(mode, self._choices | {"seed": int(self._seed.text or self._choices["seed"])})
        lobby = self.open(MODES[mode].lobby, self._modes[mode])
        if MODES[mode].fills_screen:
            make_room(lobby)

    def _back(self, opener: Control) -> None:
        self.page = None
        self._menu.show()
        self.take_up_content()
        opener.grab_focus(True)

    def _continue(self) -> None:
        if latest := self._keeper.latest():
            behind_curtain(self, partial(self._keeper.resume, latest))

    def _keep_digits(self, typed: str) -> None:
        if (digits := "".join(each for each in typed if each in "0123456789")) != typed:
            self._seed.text, self._seed.caret_column = digits, len(digits)

    def _hint(self, control: Control, words: str) -> None:
        control.mouse_entered.connect(partial(self._say, words))
        control.mouse_exited.connect(partial(self._say, ""))
        control.focus_entered.connect(lambda: self._say(words) if control.has_focus(True) else None)

    def _say(self, words: str) -> None:
        hint: Label = self.get_node("%Hint")
        hint.text = tr(words) if words else tr("Shape the road. Hold the shrine.")
