"""The settings. Each takes effect, and is kept, as soon as it is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from godot import HSlider, exposed
from scenes.language import languages
from scenes.settings.current import SCALES, settings
from scenes.settings.keys_tab import KeysTab
from scenes.settings.scale_trial import ScaleTrial
from scenes.ui.choices import Choices
from scenes.ui.nodes import write
from scenes.ui.page import Page
from shrinehold.core.language import later, tr

VOLUMES = {"%Master": "master_volume", "%Music": "music_volume", "%Effects": "effects_volume"}
TABS = {"%General": later("General"), "%Keys": later("Keys")}
WINDOW_MODES = {"windowed": later("Window"), "maximised": later("Maximised"), "fullscreen": later("Full screen")}
SPEEDS = {0.5: later("Slow"), 1.0: later("Normal"), 2.0: later("Fast"), 4.0: later("Very fast")}
TIE_RULES = {"ask": later("Ask me"), "alphabetical": later("By name"), "dice": later("By dice")}


@exposed
class SettingsScreen(Page):
    _tab = "%General"
    _dragging = False

    def _ready(self) -> None:
        super()._ready()
        self.keys: KeysTab = self.get_node("%Keys")
        self.trial: ScaleTrial = self.get_node("%Trial")
        self.trial.ended.connect(self._after_trial)
        for path, name in VOLUMES.items():
            slider = self.slider(path)
            slider.value_changed.connect(partial(self._turn, name))
            slider.drag_started.connect(partial(setattr, self, "_dragging", True))
            slider.drag_ended.connect(partial(self._let_go, name))
        self.button("Calm").toggled.connect(lambda on: settings.change(reduced_motion=on))
        self.button("Unlocked").toggled.connect(lambda on: settings.change(all_unlocked=on))
        settings.watch(self, self._show)
        self.open(tr("Settings"), focus=self.button("Back"), quick=True)

    def close(self) -> None:
        if self.trial.visible:
            self.trial.revert()
        else:
            super().close()

    def slider(self, path: str) -> HSlider:
        slider: HSlider = self.get_node(path).get_node("Slider")
        return slider

    def _show(self) -> None:
        write(self, "%Title", tr("Settings"))
        for path, name in VOLUMES.items():
            self.slider(path).set_value_no_signal(getattr(settings, name))
            write(self.get_node(path), "Number", f"{getattr(settings, name)}%")
        self.button("Calm").set_pressed_no_signal(settings.reduced_motion)
        self.button("Unlocked").set_pressed_no_signal(settings.all_unlocked)
        self._offer("%Tabs", _worded(TABS), self._tab, self._turn_to)
        self._offer("%Scales", {each: f"{each}%" for each in SCALES}, settings.interface_scale, self._try_scale)
        for path, name, options in (
            ("%WindowModes", "window_mode", _worded(WINDOW_MODES)),
            ("%Speeds", "animation_speed", _worded(SPEEDS)),
            ("%Ties", "ties", _worded(TIE_RULES)),
            ("%Languages", "language", {"": tr("As the system"), **languages.offered()}),
        ):
            self._offer(path, options, getattr(settings, name), partial(_change, name))

    def _offer(self, path: str, options: Mapping[Any, str], chosen: object, choose: Callable[[Any], None]) -> None:
        choices: Choices = self.get_node(path)
        choices.offer(options, chosen, choose)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        for each in TABS:
            self.get_node(each).set("visible", each == tab)
        self.keys.refresh()

    def _turn(self, name: str, volume: float) -> None:
        """The file is written when the slider is let go, not at each step of the way."""
        (settings.try_out if self._dragging else settings.change)(**{name: round(volume)})

    def _let_go(self, name: str, _moved: bool) -> None:
        self._dragging = False
        _change(name, getattr(settings, name))

    def _try_scale(self, percent: int) -> None:
        if percent != settings.interface_scale:
            self.trial.begin(percent)

    def _after_trial(self) -> None:
        scales: Choices = self.get_node("%Scales")
        scales.button(min(SCALES, key=lambda each: abs(each - settings.interface_scale))).grab_focus(True)


def _worded(options: Mapping[Any, str]) -> dict[Any, str]:
    return {value: tr(words) for value, words in options.items()}


def _change(name: str, value: object) -> None:
    settings.change(**{name: value})
