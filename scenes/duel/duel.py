"""A duel on screen. It makes the moves in the match, and hands what each seat saw to the playback."""

import time
from collections.abc import Iterator, Sequence

from godot import InputEvent, InputEventMouseButton, InputEventMouseMotion, exposed
from scenes.content.shelf import shelf
from scenes.duel import words
from scenes.duel.chair import Chair
from scenes.duel.controls import Controls
from scenes.duel.decks.keeping import open_profile
from scenes.duel.hud.hud import Hud
from scenes.duel.playback import Playback
from scenes.modes import ModeScreen
from scenes.ui import clock
from shrinehold.content.duel.heroes import Hero
from shrinehold.core import BadReplay, Match, Refused
from shrinehold.core.game import HUMAN, Action, Event
from shrinehold.duel.events import TurnBegan
from shrinehold.duel.game import Duel as DuelGame
from shrinehold.duel.profile import Advance
from shrinehold.duel.sight import witnessed
from shrinehold.duel.view import DuelView

THOUGHT = 0.008  # Seconds of each frame in which a bot may think; more where frames are slow anyway.
BOT_PAUSE = 0.25  # After each of its moves, for the player to follow.
AT_ONCE = 1e9


@exposed
class Duel(ModeScreen):
    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[DuelView], *, hurried: bool = False, narrated: bool = False) -> None:
        assert isinstance(match.game, DuelGame)
        self.match, self.game, self._hurried, self._narrated = match, match.game, hurried, narrated
        setup = self.game.setup
        self._shared = setup.opponent == HUMAN and not match.automatic
        # Only a person's own duel against a bot counts. No other reads the profile.
        self._profile = None if match.automatic or self._shared or setup.give else open_profile()
        self._advance: Advance | None = None
        self._seen: tuple[list[Event], list[Event]] = ([TurnBegan(0, 1)], [TurnBegan(0, 1)])
        self._thought: Iterator[None] | None = None
        self._stale = self._told = False
        self.chair = Chair(self.game.view(0))
        self._hero = self.chair.view.content.of(Hero)[self.chair.view.own.hero]
        self.hud: Hud = self.get_node("%Hud")
        seats = ("Player 1", "Player 2") if setup.opponent == HUMAN else ("You", "Rival")
        level = self._profile and self._profile.level(self._hero, shelf.content)
        self.hud.open(self.chair, seats, level, watching=match.automatic)
        self.playback = Playback(self.hud.board, self.hud.announce)
        self._controls = Controls(self.hud, self.act, self._catch_up)
        self._connect()
        self._sit(0, behind_curtain=self._shared)
        self.set_process(True)

    @property
    def waiting(self) -> bool:
        """All has been shown, and it is a person's move."""
        return self.chair.active and not self._stale and not self.hud.covered

    def _process(self, delta: float) -> None:
        if self.hud.menu.visible:
            return
        self.playback.advance(AT_ONCE if self._hurried else clock.seconds(delta))
        if self._stale and not self.playback.busy:
            self._settle()
        if self.match.finished:
            if not self._stale and not self._told:
                self._finish()
        elif (self.match.automatic or self.match.bot_to_move) and self._has_thought(delta) and not self._stale:
            self._thought = None
            try:
                self._show(self.match.step(1), BOT_PAUSE)
            except BadReplay as error:
                self.set_process(False)
                self.derailed.emit(error)

    def _input(self, event: InputEvent) -> None:
        if self.is_processing() and not self.hud.covered:
            if isinstance(event, InputEventMouseButton):
                self._controls.mouse(event)
            elif isinstance(event, InputEventMouseMotion) and event.button_mask:
                self._controls.drag(event.position)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if not event.is_action_pressed("ui_cancel"):
            if not self.hud.covered:
                self._controls.key(event)
        elif self.hud.menu.visible:
            self.hud.menu.hide()
        elif not self.hud.ending.visible and not self._controls.put_back():
            self.hud.pause(self.game.setup.seed)

    def act(self, actions: tuple[Action, ...]) -> None:
        """In the dark, a walk may fall short of the attack that was to follow it."""
        for action in actions:
            try:
                self._show(self.match.apply(action))
            except Refused as refusal:
                self.hud.refuse(str(refusal))
                return

    def take_up_content(self) -> None:
        self.game.adopt(shelf.content)
        self._thought = None
        self.hud.board.slabs.queue_redraw()
        if not self.hud.curtain.visible:
            self._show([])

    def _connect(self) -> None:
        hud = self.hud
        hud.get_node("%MenuButton").connect("pressed", lambda: hud.pause(self.game.setup.seed))
        hud.menu.hidden.connect(self._controls.show)
        hud.curtain.raised.connect(lambda: self._sit(self.game.seat, behind_curtain=False))
        hud.menu.restarted.connect(lambda: self.restarted.emit(True))
        hud.ending.restarted.connect(lambda: self.restarted.emit(False))
        for dialog in (hud.menu, hud.ending):
            dialog.connect("left", lambda: self.left.emit())

    def _has_thought(self, delta: float) -> bool:
        """The bot thinks while its last move is being shown. Where frames are counted, it takes as long as it needs."""
        self._thought = self._thought or self.match.ponder()
        until = time.perf_counter() + (AT_ONCE if self._hurried or clock.is_fixed() else max(THOUGHT, delta / 3))
        return all(time.perf_counter() < until for _ in self._thought)

    def _show(self, news: Sequence[Event], pause: float = 0) -> None:
        seat = self.chair.view.seat
        for each, seen in enumerate(self._seen):
            seen += witnessed(news, each)
        events = witnessed(news, seat)
        self._stale = True
        view = self.game.view(seat)
        self.chair.pondered = None
        self.chair.look(view, active=view.to_move and not self.match.automatic and not pause)
        self.playback.add(events, pause if events else 0)
        if not pause:
            self.hud.show_cards()
        self.hud.show_hints()
        if self._narrated:
            for line in filter(None, (words.line(view, event) for event in events)):
                print(line.text)
        if self.game.outcome and self._profile and not self._advance:
            self._advance = self._profile.earn(self._hero, self.game.outcome, shelf.content)

    def _catch_up(self) -> None:
        if self._stale and self.chair.active:
            self.playback.advance(AT_ONCE)
            self._settle()

    def _settle(self) -> None:
        self._stale = False
        view = self.chair.view
        if self._shared and view.seat != self.game.seat and not self.game.over:
            self._sit(self.game.seat, behind_curtain=True)
        else:
            self.chair.active = view.to_move and not self.match.automatic
            self.hud.refresh()

    def _sit(self, seat: int, behind_curtain: bool) -> None:
        hud = self.hud
        if behind_curtain:
            self.chair.active = False
            hud.curtain.present(self.chair.view, seat)
        else:
            hud.curtain.hide()
            self.chair.select(None)
            self.chair.look(self.game.view(seat), active=not self.match.automatic)
            hud.log.rewrite(self.chair.view, self._seen[seat])
            hud.herald(self.chair.view.state.round)
        hud.refresh(hide_hand=behind_curtain)

    def _finish(self) -> None:
        self._told = True
        if self.game.over:
            trouble = self._profile.trouble if self._profile else None
            self.hud.ending.present(self.chair.view, self.game.setup.seed, self._shared, self._advance, trouble)
            self.hud.show_hints()
        if self.match.automatic:
            self.played_out.emit()
