"""A duel on screen. It makes the moves in the match, and hands what each seat saw to the playback."""

from collections.abc import Sequence

from godot import InputEvent, InputEventMouseButton, InputEventMouseMotion, Rect2, exposed
from scenes.duel import briefing, sounds, words
from scenes.duel.controls import Controls
from scenes.duel.hud.end_screen import EndScreen, puzzle_of
from scenes.duel.hud.hud import Hud
from scenes.duel.playback import DuelPlayback
from scenes.duel.seat import Seat
from scenes.modes import FightScreen, MenuPage
from scenes.play.driver import Driver
from scenes.play.seat import attempt
from scenes.sound import speaker
from scenes.ui import clock
from scenes.ui.rules_text import as_text
from scenes.ui.ways import Way
from shrinehold.content.definition import plain
from shrinehold.core import Playable
from shrinehold.core.game import Action, Event
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.actions import Concede
from shrinehold.duel.events import Turned
from shrinehold.duel.game import Duel as DuelGame
from shrinehold.duel.retelling import retell
from shrinehold.duel.sight import witnessed
from shrinehold.duel.view import DuelView
from shrinehold.scenario.progress import is_tutorial
from shrinehold.scenario.steps import Point

BOT_PAUSE = 0.2  # After each of its moves, for the player to follow.
HURRY = 6  # How much faster the rest of the rival's turn is shown, once the player has clicked.
AT_ONCE = 1e9


@exposed
class Duel(FightScreen):
    perches = ((0.5, 0.15), (0.5, 0.615))  # For a tutorial's coach: over the first rows of the board, or the last.

    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Playable[DuelView], *, hurried: bool = False, narrated: bool = False) -> None:
        assert isinstance(match.game, DuelGame)
        self.match, self.game, self._hurried, self._narrated = match, match.game, hurried, narrated
        setup = self.game.setup
        self._shared = setup.opponent == HUMAN and not match.automatic
        self._news = retell(match, self.game)
        self._driver = Driver(self, match, hurried)
        self._stale = self._told = self._conceding = False
        self._haste = 1
        self.seat = Seat(self.game.view(0))
        self.hud: Hud = self.get_node("%Hud")
        self._end = EndScreen(self, self.hud, self.game, watching=match.automatic)
        puzzle = puzzle_of(self.game)
        coached = is_tutorial(match.game) or puzzle is not None
        self.hud.open(self.seat, setup, self._end.level, watching=match.automatic, coached=coached)
        self.hud.mulligan.decided.connect(lambda mulligan: self.act((mulligan,)))
        if puzzle and not match.automatic:
            self.hud.puzzle.present(puzzle)
            self.hud.log.hide()  # One turn needs no log, and the puzzle needs its room.
            self.hud.puzzle.retried.connect(lambda: self.restarted.emit(True))
            self.hud.puzzle.listed.connect(self._list_puzzles)
        self.playback = DuelPlayback(self.hud.board, self.hud.announce)
        self._controls = Controls(self.hud, self.act, self._catch_up)
        self.hud.get_node("%MenuButton").connect("pressed", lambda: self.menu_asked.emit())
        self.hud.handover.raised.connect(lambda: self._sit(self.game.seat, behind_curtain=False))
        curtained = self._shared and not self.game.over
        self._sit(self.game.seat if curtained else 0, behind_curtain=curtained)
        speaker.play("card_shuffle")
        self.set_process(True)

    @property
    def waiting(self) -> bool:
        """All has been shown, and it is a person's move."""
        return self.seat.active and not self._stale and not self.hud.covered

    def at_rest(self) -> bool:
        deciding = self.hud.mulligan.visible and self.hud.mulligan.settled
        return (self.waiting or deciding or (self.match.held and not self._stale)) and self.hud.hand.fan.at_rest

    def locate(self, point: Point) -> Rect2 | None:
        return self.hud.locate(point)

    def put_back(self) -> bool:
        return not self.hud.covered and self._controls.put_back()

    def menu_page(self) -> MenuPage:
        match = self.match
        may_concede = not (match.automatic or match.finished or puzzle_of(self.game) or is_tutorial(self.game))
        ways = [Way("Concede", tr("Concede"), self._concede, tr("Lose this duel?"))] * may_concede
        return MenuPage(briefing.setting(self.seat.view, self.game.setup), briefing.rules(), ways)

    def take_up_content(self) -> None:
        self.hud.board.slabs.queue_redraw()
        if not self.hud.handover.visible:
            self._show([])

    def act(self, actions: tuple[Action, ...]) -> None:
        """In the dark, a walk may fall short of the attack that was to follow it."""
        self.hud.announcer.clear_note()
        done, news = attempt(self.match.apply, actions, self.hud.announcer.refuse)
        if done:
            self.hud.mulligan.hide()
            self._show(news)

    def _process(self, delta: float) -> None:
        driver, match = self._driver, self.match
        self.playback.advance(AT_ONCE if self._hurried else clock.animated(delta) * self._haste)
        if self._stale and not self.playback.busy:
            self._settle()
        if match.finished:
            if not self._stale and not self._told:
                self._finish()
        elif self._conceding and not match.bot_to_move:
            self._conceding = False
            self.hud.handover.hide()
            self.act((Concede(),))
        elif driver.bot_moves and driver.has_decided(delta) and not self._stale and (step := driver.step()):
            self._show(step.events, BOT_PAUSE)

    def _input(self, event: InputEvent) -> None:
        if self.is_processing() and not self.hud.covered:
            if isinstance(event, InputEventMouseButton):
                self._controls.mouse(event)
            elif isinstance(event, InputEventMouseMotion) and event.button_mask:
                self._controls.drag(event.position)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if self.is_processing() and not self.hud.covered:
            self._controls.key(event)

    def _show(self, news: Sequence[Event], pause: float = 0) -> None:
        seat = self.seat.view.seat
        self._news += news
        events, view = witnessed(news, seat), self.game.view(seat)
        self._stale, self.seat.previewed = True, None
        self.seat.look(view, active=view.to_move and not self.match.automatic and not pause)
        self.playback.add(events, 0 if all(isinstance(each, Turned) for each in events) else pause)
        if not pause:
            self.hud.show_cards()
        self.hud.show_hints()
        if self._narrated:
            for line in filter(None, (words.line(view, event) for event in events)):
                print(plain(as_text(line.text)))
        if news and self.game.over:
            self._end.earn()

    def _concede(self) -> None:
        """Only whoever is to move can concede, so the rest of a bot's turn is hurried."""
        self._conceding, self._haste = True, HURRY

    def _list_puzzles(self) -> None:
        self.hud.turn_to("duel/puzzles/puzzle_list").connect("started", lambda setup: self.continued.emit(setup))

    def _catch_up(self) -> None:
        """The player wants to get on: what is left of their own action is skipped, and the rival's turn is hurried."""
        if self._stale and self.seat.active:
            self.playback.advance(AT_ONCE)
            self._settle()
        elif not self.seat.active and not self.match.automatic:
            self._haste = HURRY

    def _settle(self) -> None:
        self._stale = False
        view = self.seat.view
        speaker.music("duel", sounds.danger(view))
        if self._shared and view.seat != self.game.seat and not self.game.over:
            self._sit(self.game.seat, behind_curtain=True)
        else:
            self.seat.active = view.to_move and not self.match.automatic
            self._haste = 1 if self.seat.active else self._haste
            self.hud.refresh()

    def _sit(self, seat: int, behind_curtain: bool) -> None:
        hud = self.hud
        if behind_curtain:
            self.seat.active = False
            hud.handover.present(self.seat.view, seat)
        else:
            view, self._haste = self.game.view(seat), 1
            hud.handover.hide()
            self.seat.select(None)
            self.seat.look(view, active=view.to_move and not self.match.automatic)
            hud.log.rewrite(view, witnessed(self._news, seat))
            if not self.game.over:
                hud.announcer.begin_turn(view, view.state.seat, view.state.round)
        speaker.music("duel", sounds.danger(self.seat.view))
        hud.refresh(hide_hand=behind_curtain)

    def _finish(self) -> None:
        self._told = True
        if self.game.over:
            self._end.present()
            self.hud.show_hints()
        self._driver.report_end()
