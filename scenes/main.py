"""Reads the flags, opens the content, and shows one screen at a time."""

import gc
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from godot import OS, InputEvent, Node, exposed
from scenes.career.current import anew
from scenes.content.shelf import shelf
from scenes.frame_counter import FrameCounter
from scenes.language import languages
from scenes.modes import ModeScreen, NextUp, screen_for
from scenes.pause.pause import Pause
from scenes.saves.keeper import Keeper
from scenes.settings.applying import apply_settings
from scenes.settings.current import settings
from scenes.sound import speaker
from scenes.title import first_hour
from scenes.title.title import Title, offered_setup, tutorial_for
from scenes.ui.curtain import Curtain, Step
from scenes.ui.nodes import dismiss, make
from scenes.ui.ways import Way
from scenes.warm_up import load_rules, load_rules_in_steps
from scenes.window import dress_window
from shrinehold.content.library import Content
from shrinehold.core import BadReplay, BadSetup, Match, Setup
from shrinehold.core.language import tr
from shrinehold.launch.flags import FileFault, fresh_seed, read_flags
from shrinehold.launch.options import scenario_setup
from shrinehold.modes import start_match
from shrinehold.records.replay_match import ReplayMatch
from shrinehold.records.saves import BadSave, Save

Screen = TypeVar("Screen", Title, ModeScreen)


@exposed
class Main(Node):
    arguments: Sequence[str] | None = None  # Stands in for the command line's.
    screen: Title | ModeScreen | None = None
    match: Match[Any] | None = None
    choices: dict[str, Any]  # Of the setup that the title offers next.

    def _ready(self) -> None:
        try:
            self._start()
        except click.exceptions.Exit as answered:
            self._quit(answered.exit_code)
        except click.ClickException as error:
            self._fail(error)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if self.screen and event.is_action_pressed("fullscreen"):
            settings.change(window_mode="windowed" if settings.window_mode == "fullscreen" else "fullscreen")

    def show_title(self, lobby: str | None = None) -> None:
        """With the `lobby` of that mode open, if one is named."""
        self.keeper.release()
        self.match = None
        shelf.lend(None)
        title = self._show(make(Title, "title/title"))
        title.offer(self.choices, self._difficulties, self.keeper, everything=self.flags.sets_up)
        title.started.connect(self._chosen)
        title.quit_chosen.connect(partial(self._quit, 0))
        self.pause.attend(None, Setup())
        if lobby:
            title.open_lobby(lobby)
        self._settle(title)

    def start_game(self, setup: Setup, content: Content | None = None) -> None:
        started: list[Match[Any]] = []

        def deal() -> None:
            try:
                started.append(start_match(content or shelf.today, setup, self.flags.bot))
            except BadSetup as error:
                if not self.screen:
                    raise click.UsageError(str(error)) from None
                self.keeper.notice.tell(tr("This game cannot be started"), str(error))

        if not (setup.scenario or setup.daily):
            self._difficulties[setup.mode] = setup.difficulty
        self.choices = self.choices | {"seed": fresh_seed(), "daily": None}
        self._change(deal, lambda: self.show_match(started[0]) if started else None)

    def show_match(self, match: Match[Any]) -> None:
        # They bring in the art studio, which the title does without.
        from scenes.scenario.narrator import narrate_over
        from scenes.tutorial.coach import coach_over

        if match is not self.match:
            self.keeper.watch(match)
        self.match, setup = match, match.game.setup
        shelf.lend(match.game.content)
        screen = self._show(make(ModeScreen, screen_for(setup)))
        self.pause.attend(screen, setup)
        screen.next_up = self._next_up(match)
        if setup.scenario:
            narrate_over(screen, match)
        screen.begin(match, hurried=self.flags.headless, narrated=self.flags.narrate)
        coach_over(screen, match)
        screen.played_out.connect(partial(self._played_out, match))
        screen.derailed.connect(self._derailed)
        screen.restarted.connect(partial(self._restart, match))
        screen.continued.connect(lambda setup: self.start_game(setup, None if setup.scenario else match.game.content))
        screen.lobby_asked.connect(lambda: self._change(partial(self.show_title, setup.mode)))
        screen.left.connect(lambda: self._quit(0) if self.flags.automatic else self._change(self.show_title))

    def _chosen(self, setup: Setup) -> None:
        first_hour.note_start(setup)
        self.start_game(setup)

    def _next_up(self, match: Match[Any]) -> NextUp | None:
        """A tutorial leads to a real game of its mode, and a story to its next chapter."""
        from shrinehold.scenario.progress import scenario_of

        scenario = scenario_of(match.game)
        if match.automatic or (scenario and (scenario.next or not scenario.is_tutorial)):
            return None
        found = first_hour.GAMES[scenario.mode] if scenario else first_hour.suggestion() if settings.tried else None
        if found is None:
            return None
        way = Way("Suggestion", tr(found.label), partial(self._follow, found))
        return NextUp(tr(found.reason), way, gold=scenario is not None)

    def _follow(self, suggestion: first_hour.Suggestion) -> None:
        def at_title() -> None:
            self.show_title()
            assert isinstance(self.screen, Title)
            self.screen.follow(suggestion)

        if tutorial := tutorial_for(suggestion):
            self._chosen(tutorial)
        else:
            self._change(at_title)

    def _start(self) -> None:
        flags = self.flags = read_flags(OS.get_cmdline_user_args() if self.arguments is None else self.arguments)
        self.choices = flags.choices
        self._difficulties: dict[str, str] = {}  # The last that was played in each mode, which its lobby offers again.
        sound = shelf.open(mods=[*flags.mods, *flags.stored_mods], personal=not flags.automatic)
        if flags.mods and not sound and (flags.automatic or flags.frames):
            raise click.exceptions.Exit(1)
        self._build = shelf.build  # As it was before the latest edit.
        settings.open(personal=not flags.bot)
        apply_settings(self)
        if flags.headless:
            OS.low_processor_usage_mode_sleep_usec = 0  # With nothing to draw, the engine would sleep between frames.
        else:
            dress_window(self)
        if flags.frames:
            self.add_child(counter := FrameCounter())
            counter.count(flags.frames, flags.screenshot)
        self._add_overlays()
        if flags.skips_title:
            load_rules()
        if flags.replay:
            try:
                self.keeper.show_replay(flags.replay)
            except BadReplay as error:
                raise FileFault(flags.file, error) from None
        elif flags.save and flags.file:
            self._load(flags.save, flags.file)
        elif flags.scenario:
            self.start_game(scenario_setup(shelf.content, flags.scenario, flags.mode, flags.seed))
        elif flags.skips_title:
            self.start_game(offered_setup(flags.first_mode, flags.choices))
        else:
            self.show_title()

    def _load(self, save: Save, file: Path) -> None:
        try:
            opened = self.keeper.open(save, file, self.flags.bot)
        except BadSave as error:
            raise FileFault(file, error) from None
        if self.flags.automatic or self.flags.frames:
            for note in opened.notes:
                print(f"{file}: note: {note}", file=sys.stderr)
            opened = opened._replace(notes=[])
        elif opened.notes:
            self.show_title()
        self.keeper.offer(opened)

    def _add_overlays(self) -> None:
        """Whatever lies over every screen. The last of them is the first to hear of a key."""
        self.pause, self.keeper = make(Pause, "pause/pause"), make(Keeper, "saves/keeper")
        self.curtain = make(Curtain, "ui/curtain")
        self.keeper.active, self.pause.keeper = not self.flags.automatic, self.keeper
        self.keeper.loaded.connect(self._loaded)
        self.pause.quit_chosen.connect(partial(self._quit, 0))
        self.pause.altered.connect(lambda: self._loaded(self.match) if self.match else None)
        overlays: list[Node] = [self.pause, self.keeper, self.curtain]
        if not (self.flags.frames or self.flags.automatic):
            overlays.append(make(Node, "content/live_content"))
            overlays[-1].connect("changed", self._content_changed)
            overlays[-1].connect("refused", lambda title, why: self.keeper.notice.tell(title, why))
        for overlay in overlays:
            self.add_child(overlay)
        self.keeper.projector.derailed.connect(self._derailed)

    def _change(self, *steps: Step) -> None:
        if self.screen:
            self.curtain.change(*steps)
        else:
            for step in steps:
                step()

    def _show(self, screen: Screen) -> Screen:
        if self.screen:
            self.screen.name = "Leaving"
            self.screen.process_mode = Node.PROCESS_MODE_DISABLED
            dismiss(self.screen)
            self._sweep()
        self.screen, screen.process_mode = screen, Node.PROCESS_MODE_PAUSABLE
        self.add_child(screen)
        return screen

    async def _settle(self, title: Title) -> None:
        await load_rules_in_steps(self.get_tree())
        if self and self.screen is title:
            speaker.music("title")

    async def _sweep(self) -> None:
        """The last screen's textures hang on cycles of Python objects, which might otherwise linger for long."""
        await self.get_tree().process_frame
        await self.get_tree().process_frame
        gc.collect()

    def _loaded(self, match: Match[Any]) -> None:
        """A replay comes anew each time that it is wound, and a curtain would only flicker."""
        if isinstance(match, ReplayMatch) and isinstance(self.match, ReplayMatch) and self.match.reel is match.reel:
            self.show_match(match)
        else:
            self._change(partial(self.show_match, match))

    def _restart(self, match: Match[Any], same_seed: bool) -> None:
        setup = match.game.setup
        if isinstance(match, ReplayMatch):
            self.keeper.projector.wind(0, held=False)
        elif same_seed:
            self.start_game(setup, match.game.content)
        else:
            self.start_game(anew(Setup(mode=setup.mode) if setup.scenario else setup, fresh_seed()))

    def _content_changed(self) -> None:
        reworded = languages.choose(settings.language)
        before, self._build = self._build(), shelf.build
        if self.screen and not isinstance(self.match, ReplayMatch):
            if self.match and self._restaged(self.match, before):
                return
            if self.match:
                self.keeper.take_up_content(self.match)
                shelf.lend(self.match.game.content)
            self.screen.take_up_content()
        if reworded and self.match:
            self._loaded(self.match)

    def _restaged(self, match: Match[Any], before: Content) -> bool:
        """An edit of a scenario's map, or of who stands on it, can be seen only from its start."""
        from shrinehold.scenario.scenarios import Scenario

        old, new = (each.of(Scenario).get(match.game.setup.scenario or "") for each in (before, shelf.today))
        if old and new and old.stage() != new.stage():
            self.start_game(new.game())
            return True
        return False

    def _played_out(self, match: Match[Any]) -> None:
        if self.flags.automatic:
            print(match.result_line())
            if self.flags.headless:
                self._quit(0)

    def _derailed(self, error: BadReplay) -> None:
        if self.flags.replay:
            self._fail(FileFault(self.flags.file, error))
        else:
            self.keeper.notice.tell(tr("This replay cannot be shown"), str(error))

    def _fail(self, error: click.ClickException) -> None:
        error.show(sys.stderr)
        self._quit(error.exit_code)

    def _quit(self, status: int) -> None:
        """The keeper saves the game as the tree is taken down."""
        self.get_tree().quit(status)
