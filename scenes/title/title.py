"""The title screen."""

from functools import partial
from typing import Any

from godot import Button, Control, Label, LineEdit, exposed, signal
from scenes.career.current import has_history
from scenes.content.shelf import shelf
from scenes.modes import MODES
from scenes.saves.captions import caption, has_ended
from scenes.saves.keeper import Keeper
from scenes.settings.applying import make_room
from scenes.settings.current import settings
from scenes.title import first_hour
from scenes.ui.curtain import behind_curtain
from scenes.ui.nodes import fill, write
from scenes.ui.page import open_page
from scenes.ui.pictures import icon
from shrinehold.core import Setup
from shrinehold.core.language import later, tr
from shrinehold.core.mode import setup_of

# By its button: the scene of each page, and what it is for.
PAGES = {
    "Tutorials": ("title/tutorials", later("Each mode teaches itself in a few minutes.")),
    "Scenarios": ("title/scenarios", later("Stories, and levels with goals of their own.")),
    "Load": ("saves/saves_screen", later("Go back to any saved game.")),
    "Replays": ("replays/replays_screen", later("Watch a game that you have played.")),
    "Records": ("career/records_screen", later("Your best runs, and what is left to unlock.")),
    "Codex": ("codex/codex", later("Look up how to play, or any card, enemy or unit.")),
    "Settings": ("settings/settings_screen", later("Sound, window, speed, keys and language.")),
    "Mods": ("mods/mods_screen", later("Switch mods on and off.")),
}


def offered_setup(mode: str, choices: dict[str, Any]) -> Setup:
    return setup_of(mode).heeding({"ties": settings.ties} | choices)


def tutorial_for(suggestion: first_hour.Suggestion) -> Setup | None:
    """None if it suggests something else, or if a mod has removed that mode's tutorial."""
    from shrinehold.scenario.stories import tutorials

    offered = tutorials(shelf.today) if suggestion.stage == "tutorial" else []
    return next((each.game() for each in offered if each.mode == suggestion.mode), None)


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
        self.button("Next").pressed.connect(self._take_next)
        self.button("Everything").pressed.connect(self._show_everything)
        self._hint(self.button("Everything"), later("All four games at once. Otherwise this menu grows as you play."))
        self.button("Quit").pressed.connect(lambda: self.quit_chosen.emit())

    def offer(self, choices: dict[str, Any], difficulties: dict[str, str], keeper: Keeper, *, everything: bool) -> None:
        """A game that is started from here has these in its setup, but for what the player chooses."""
        self._choices, self._difficulties, self._keeper, self._everything = choices, difficulties, keeper, everything
        self.take_up_content()
        self._foremost().grab_focus(True)

    def take_up_content(self) -> None:
        latest, broken = self._keeper.latest(), sum(mod.broken for mod in shelf.mods)
        save = latest.save if latest else None
        self.button("Continue").visible = save is not None
        self.button("Continue").text = tr("Continue: {game}", game=caption(save)) if save else ""
        self.button("Records").visible = has_history()
        self.button("Mods").text = tr("Mods ({n} broken)", n=broken) if broken else tr("Mods")
        for mode, button in self._modes.items():
            button.text = tr(MODES[mode].label)
        self._reveal(saved=save is not None)
        self._under_way = save is not None and not has_ended(save)
        foremost = self._foremost()
        for button in (self.button("Continue"), self.button("Next"), self._modes[next(iter(MODES))]):
            button.theme_type_variation = "GoldButton" if button is foremost else ""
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

    def open_lobby(self, mode: str, difficulty: str | None = None) -> None:
        """A lobby finds the seed and the flags' choices in its parent's `setup`."""
        seed = int(self._seed.text or self._choices["seed"])
        difficulty = difficulty or self._difficulties.get(mode)
        chosen = {"seed": seed} | ({"difficulty": difficulty} if difficulty else {})
        self.setup = offered_setup(mode, self._choices | chosen)
        lobby = self.open(MODES[mode].lobby, self._modes[mode])
        if MODES[mode].fills_screen:
            make_room(lobby)

    def follow(self, suggestion: first_hour.Suggestion) -> None:
        if tutorial := tutorial_for(suggestion):
            self.started.emit(tutorial)
        elif suggestion.stage == "scenarios":
            self.open(PAGES["Scenarios"][0], self.button("Scenarios"))
        else:
            self.open_lobby(suggestion.mode, difficulty="easy")

    def _reveal(self, *, saved: bool) -> None:
        """A new player sees one game to play. Each other part of the menu comes when it is of use."""
        met = [mode for mode in MODES if first_hour.has_met(mode)]
        asked = self._everything or settings.full_menu or settings.all_unlocked
        whole = asked or len(met) == len(MODES) or not first_hour.is_led()
        played = saved or any(first_hour.has_tried(mode, "game") for mode in MODES)
        suggestion = first_hour.suggestion()
        offered = [mode for mode in met if not (suggestion and suggestion.mode == mode)]
        useful = {
            self.get_node("%Modes"): any(mode in offered for mode in list(MODES)[1:]),
            **{button: mode in offered for mode, button in self._modes.items()},
            **dict.fromkeys(map(self.button, ("Tutorials", "Codex")), bool(met)),
            **dict.fromkeys(map(self.button, ("Load", "Replays")), played),
            self._seed: False,
            **dict.fromkeys((self.get_node("%Lists"), self.button("Scenarios")), played or bool(shelf.mods)),
            self.button("Mods"): bool(shelf.mods),
        }
        for control, of_use in useful.items():
            control.set("visible", whole or of_use)
        self.button("Everything").visible = not whole
        self.button("Next").visible = suggestion is not None
        if suggestion:
            self.button("Next").text = tr(suggestion.label) if met or whole else tr("Play")
            self.button("Next").icon = icon(MODES[suggestion.mode].icon if suggestion.mode else "ledger")
        write(self, "%Reason", tr(suggestion.reason) if suggestion and not (whole or saved) else "")

    def _foremost(self) -> Button:
        """A game that has ended is kept while it can lead to more, but it gives way to what is new."""
        names = ("Continue", "Next") if self._under_way else ("Next", "Continue")
        shown = (button for button in map(self.button, names) if button.visible)
        return next(shown, self._modes[next(iter(MODES))])

    def _take_next(self) -> None:
        if not (suggestion := first_hour.suggestion()):
            return
        if suggestion.stage == "game" and MODES[suggestion.mode].fills_screen:
            behind_curtain(self, partial(self.follow, suggestion))
        else:
            self.follow(suggestion)

    def _show_everything(self) -> None:
        settings.change(full_menu=True)
        self.take_up_content()
        self._foremost().grab_focus(True)

    def _back(self, opener: Control) -> None:
        self.page = None
        self._menu.show()
        self.take_up_content()
        (opener if opener.is_visible_in_tree() else self._foremost()).grab_focus(True)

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
