"""Stops the game under the pause menu and the pages that it leads to."""

from collections.abc import Callable
from functools import partial
from typing import Any

from godot import CanvasLayer, Control, InputEvent, exposed, signal
from scenes.modes import ModeScreen
from scenes.pause.pause_menu import Menu
from scenes.saves.keeper import Keeper
from scenes.settings.current import settings
from scenes.sound import speaker
from scenes.ui.nodes import dismiss
from scenes.ui.page import open_page
from scenes.ui.ways import Way
from shrinehold.core import Match, Setup
from shrinehold.core.language import tr


@exposed
class Pause(CanvasLayer):
    quit_chosen = signal()
    altered = signal()  # The game must be shown anew: its language has changed, or its encounter has begun again.

    keeper: Keeper
    page: Control | None = None
    _screen: ModeScreen | None = None

    def _ready(self) -> None:
        self.menu: Menu = self.get_node("%Menu")
        self.toast: Control = self.get_node("%Toast")

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self._screen or self.page:
            return
        if event.is_action_pressed("ui_cancel"):
            if self.menu.visible:
                self.close()
            elif not self._screen.put_back():
                self.open()
        elif event.is_action_pressed("codex"):
            self._turn_to("codex/codex", "Codex")
        elif event.is_action_pressed("quick_save"):
            self._save()

    def attend(self, screen: ModeScreen | None, setup: Setup) -> None:
        self.close()
        self._screen, self._setup = screen, setup
        if screen:
            screen.menu_asked.connect(self.open)

    def open(self, focus: str = "Resume") -> None:
        screen = self._screen
        assert screen
        page, keeps = screen.menu_page(), self.keeper.keeping is not None
        ways = [
            Way("Resume", tr("Resume"), self.close),
            *[Way("Save", tr("Save"), self._save)] * keeps,
            *[self._way_to("saves/saves_screen", "Load", tr("Saved games"))] * self.keeper.active,
            self._way_to("settings/settings_screen", "Settings", tr("Settings")),
            self._way_to("codex/codex", "Codex", tr("Codex")),
            *(way._replace(go=partial(self._close_and, way.go)) for way in page.ways),
            *self._restarts(screen),
            *[Way("Leave", tr("Title screen"), lambda: screen.left.emit())] * self.keeper.active,
            Way("Quit", tr("Quit"), lambda: self.quit_chosen.emit()),
        ]
        self.get_tree().paused = True
        coached = self.keeper.keeping is not None and self.keeper.keeping.match.guide is not None
        self.menu.present(self._setup, page, ways, focus, saved=keeps and not coached)  # A tutorial has no autosave.

    def close(self) -> None:
        if self.page:
            dismiss(self.page)
        self.page, self.menu.visible, self.get_tree().paused = None, False, False

    def _restarts(self, screen: ModeScreen) -> list[Way]:
        """Inside an encounter, only that starts over. The campaign does so only from its own map."""
        if not (keeping := self.keeper.keeping):
            return []
        match, whole = keeping.match, partial(screen.restarted.emit, True)
        if match.game.setup.mode != "kingdom":
            return [Way("Restart", tr("Restart"), whole, tr("Start over?"))]
        if screen.menu_page().mode == "":
            return [Way("Restart", tr("Restart campaign"), whole, tr("Back to round 1?"))]
        again = Way("Restart", tr("Restart this fight"), partial(self._restart_encounter, match), tr("Fight it anew?"))
        return [again] if getattr(match.game, "playing", None) and not match.guide else []

    def _restart_encounter(self, match: Match[Any]) -> None:
        from shrinehold.campaign.game import Campaign  # The title screen should not wait for the rules.

        assert isinstance(match.game, Campaign)
        with match.altering():
            match.game.restart_encounter()
        self.altered.emit()

    def _way_to(self, scene: str, name: str, label: str) -> Way:
        return Way(name, label, partial(self._turn_to, scene, name))

    def _turn_to(self, scene: str, way: str) -> None:
        back = partial(self._back, way if self.menu.visible else None, settings.language)
        self.menu.visible, self.get_tree().paused = False, True
        self.page = open_page(self, scene, back)
        if self.page.has_method("explain") and self._screen:
            self.page.call("explain", self._screen.menu_page().mode or self._setup.mode)

    def _back(self, way: str | None, language: str) -> None:
        self.close()
        if language != settings.language:
            self.altered.emit()
        elif way:
            self.open(way)

    def _close_and(self, go: Callable[[], object]) -> None:
        self.close()
        go()

    def _save(self) -> None:
        if self.keeper.save():
            speaker.play("ui_saved")
            self.move_child(self.toast, -1)
            self.toast.show()
            fading = self.create_tween().set_ignore_time_scale()
            fading.tween_property(self.toast, "modulate:a", 0.0, 0.4).from_(1.0).set_delay(1.2)
            fading.finished.connect(self.toast.hide)
            self.toast.modulate.a = 1
