"""Reads the flags, opens the content, and shows one screen at a time."""

import gc
import sys
from collections.abc import Sequence
from typing import Any, TypeVar

import click
from msgspec.structs import replace

from godot import OK, OS, DisplayServer, Image, InputEvent, Node, RenderingServer, Vector2i, error_string, exposed
from scenes.content.shelf import shelf
from scenes.modes import MODES, ModeScreen
from scenes.pause.pause import Pause
from scenes.settings.current import settings
from scenes.settings.obedience import obey_settings
from scenes.title.title import Title
from scenes.ui import clock
from scenes.ui.nodes import make
from scenes.ui.ways import Way
from shrinehold.core import BadReplay, BadSetup, Match, Setup
from shrinehold.core.language import tr
from shrinehold.modes import replay_match, start_match
from shrinehold_tools.flags import ReplayFault, fresh_seed, read_flags

SMALLEST_WINDOW = Vector2i(960, 540)

Screen = TypeVar("Screen", Title, ModeScreen)


@exposed
class Main(Node):
    arguments: Sequence[str] | None = None  # Stands in for the command line's.
    screen: Title | ModeScreen | None = None

    def _ready(self) -> None:
        self.set_process(False)
        try:
            self._start()
        except click.exceptions.Exit as answered:
            self._quit(answered.exit_code)
        except click.ClickException as error:
            self._fail(error)

    def _process(self, delta: float) -> None:
        """Runs only under `--frames`."""
        clock.step_tweens(self.get_tree())
        self.frames_left -= 1
        if not self.frames_left:
            self._last_frame()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and isinstance(self.screen, ModeScreen):
            if self.pause.menu.visible:
                self.pause.close()
            elif not self.screen.put_back():
                self.open_menu()

    def open_menu(self) -> None:
        screen = self.screen
        assert isinstance(screen, ModeScreen)
        last = [
            Way("Restart", tr("Restart"), lambda: screen.restarted.emit(True), sure=tr("Start over?")),
            Way("Leave", tr("Title screen"), lambda: screen.left.emit()),
            Way("Quit", tr("Quit"), lambda: self._quit(0)),
        ]
        self.pause.open(screen, self.match.game.setup, [], last)

    def show_title(self) -> None:
        title = self._show(make(Title, "title/title"))
        title.offer(self.setup)
        title.started.connect(self.start_game)
        title.quit_chosen.connect(lambda: self._quit(0))

    def start_game(self, setup: Setup) -> None:
        flags = self.flags
        try:
            content = shelf.content
            match = replay_match(content, flags.replay) if flags.replay else start_match(content, setup, flags.bot)
        except BadSetup as error:
            return self._fail(click.UsageError(str(error)))
        except BadReplay as error:
            return self._fail(ReplayFault(flags.replay_file, error))
        self.setup = replace(flags.setup, seed=fresh_seed(), difficulty=setup.difficulty)
        return self.show_match(match)

    def show_match(self, match: Match[Any]) -> None:
        flags, setup, self.match = self.flags, match.game.setup, match
        screen = self._show(make(ModeScreen, MODES[setup.mode].screen))
        screen.menu_asked.connect(self.open_menu)
        screen.begin(match, hurried=flags.headless, narrated=flags.narrate)
        screen.played_out.connect(lambda: self._played_out(match))
        screen.derailed.connect(lambda error: self._fail(ReplayFault(flags.replay_file, error)))
        screen.restarted.connect(
            lambda same_seed: self.start_game(setup if same_seed else replace(setup, seed=fresh_seed()))
        )
        screen.continued.connect(self.start_game)
        screen.left.connect(lambda: self._quit(0) if flags.automatic else self.show_title())

    def _start(self) -> None:
        flags = self.flags = read_flags(OS.get_cmdline_user_args() if self.arguments is None else self.arguments)
        self.setup = flags.setup
        settings.open(personal=not flags.bot)
        obey_settings(self)
        self.pause = make(Pause, "pause/pause")
        self.add_child(self.pause)
        if not shelf.open(mods=list(flags.mods), personal=not flags.automatic) and (flags.automatic or flags.frames):
            raise click.exceptions.Exit(1)
        if flags.headless:
            OS.low_processor_usage_mode_sleep_usec = 0  # With nothing to draw, the engine would sleep between frames.
        else:
            self._dress_window()
        if flags.frames:
            clock.fix()
            self.frames_left = flags.frames
            self.set_process(True)
        elif not flags.automatic:
            live = make(Node, "content/live_content")
            live.connect("changed", self._content_changed)
            self.add_child(live)
        gc.freeze()  # Modules and content stay for good. Searching them for garbage would cost a frame now and then.
        if flags.skips_title:
            self.start_game(flags.setup)
        else:
            self.show_title()

    def _dress_window(self) -> None:
        icon = Image()
        icon.load_svg_from_string(shelf.studio.picture("icons/app").svg, 4)
        DisplayServer.set_icon(icon)
        self._name_window()
        self.get_window().min_size = SMALLEST_WINDOW
        self.get_window().size_changed.connect(self._sharpen)
        self._sharpen()

    async def _name_window(self) -> None:
        """The engine adds "(DEBUG)" to the title as it starts."""
        await self.get_tree().process_frame
        DisplayServer.window_set_title("Shrinehold")

    def _sharpen(self) -> None:
        """In a small window, text and pictures are drawn at twice their size, or those on a tilted card would blur."""
        scale = self.get_window().get_final_transform().get_scale().y
        self.get_window().oversampling_override = scale * 2 if scale < 1.6 else 0

    def _show(self, screen: Screen) -> Screen:
        if self.screen:
            self.screen.name = "Leaving"
            self.screen.queue_free()
            self._sweep()
        self.pause.close()
        self.screen, screen.process_mode = screen, Node.PROCESS_MODE_PAUSABLE
        self.add_child(screen)
        return screen

    async def _sweep(self) -> None:
        """The last screen's textures hang on cycles of Python objects, which might otherwise linger for long."""
        await self.get_tree().process_frame
        await self.get_tree().process_frame
        gc.collect()

    def _content_changed(self) -> None:
        if self.screen:
            self.screen.take_up_content()

    def _played_out(self, match: Match[Any]) -> None:
        flags = self.flags
        if flags.replay and flags.replay.result != match.result():
            self._fail(ReplayFault(flags.replay_file, BadReplay("the game ends otherwise than it records")))
            return
        print(match.result_line())
        if flags.headless:
            self._quit(0)

    async def _last_frame(self) -> None:
        if path := self.flags.screenshot:
            await RenderingServer.frame_post_draw
            if (failure := self.get_viewport().get_texture().get_image().save_png(str(path))) != OK:
                print(f"error: cannot write {path}: {error_string(failure)}", file=sys.stderr)
                return self._quit(2)
        return self._quit(0)

    def _fail(self, error: click.ClickException) -> None:
        error.show(sys.stderr)
        self._quit(error.exit_code)

    def _quit(self, status: int) -> None:
        self.get_tree().quit(status)
