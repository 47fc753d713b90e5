"""A battle on screen. It lets bots move, plays what happens on the board, and then shows how things stand."""

from collections.abc import Sequence

from godot import exposed
from scenes.battle.board.board import Board
from scenes.battle.board.playback import Playback
from scenes.battle.hud.hud import Hud
from scenes.battle.narration import narrate
from scenes.battle.pointing import Pointing
from scenes.battle.seat import Seat
from scenes.content.shelf import shelf
from scenes.modes import ModeScreen
from scenes.ui import clock
from scenes.ui.rules_text import as_text
from shrinehold.battle.game import Battle as BattleGame
from shrinehold.battle.view import BattleView
from shrinehold.content.definition import plain
from shrinehold.core import BadReplay, Match
from shrinehold.core.game import Event

HURRIED = 60  # Seconds to a frame, which is more than any action takes.


@exposed
class Battle(ModeScreen):
    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[BattleView], *, hurried: bool = False, narrated: bool = False) -> None:
        self.match, self._hurried, self._narrated = match, hurried, narrated
        self._playing = match.automatic
        self.board: Board = self.get_node("%Board")
        self.hud: Hud = self.get_node("%Hud")
        self.seat = Seat(match, self._show, self.hud.refuse, self._point)
        self.playback = Playback(self.board, self._tell)
        self.board.open(self.seat.view)
        self.hud.open(self.seat, self.board, self.playback)
        self.hud.restarted.connect(lambda same_seed: self.restarted.emit(same_seed))
        self.hud.continued.connect(lambda setup: self.continued.emit(setup))
        self.hud.left.connect(lambda: self.left.emit())
        self._settle()
        self.set_process(True)

    def _process(self, delta: float) -> None:
        seconds = HURRIED if self._hurried else clock.seconds(delta)
        self.board.draw_frame(seconds, self.seat.watching)
        if self.hud.menu.visible:
            return
        self.playback.advance(seconds)
        if self.playback.busy:
            return
        if self.seat.watching:
            self._settle()
        elif self._playing and self.match.finished:
            self._playing = False
            self.played_out.emit()
        elif not (self.seat.is_players_move or self.match.finished):
            self._let_bot_move()

    def take_up_content(self) -> None:
        assert isinstance(self.match.game, BattleGame)
        self.match.game.adopt(shelf.content)
        self._show(())

    def _let_bot_move(self) -> None:
        try:
            self._show(self.match.step(1))
        except BadReplay as error:
            self.set_process(False)
            self.derailed.emit(error)

    def _show(self, events: Sequence[Event]) -> None:
        self.seat.watching = True
        self.board.point(None)
        self.hud.watch()
        self.playback.add(events)

    def _settle(self) -> None:
        self.seat.look()
        self.board.present(self.seat.view)
        self.hud.refresh()
        self.seat.point(self.seat.hex)

    def _point(self, pointing: Pointing) -> None:
        self.board.point(pointing)
        self.hud.show_pointing(pointing)

    def _tell(self, event: Event) -> None:
        if fact := narrate(self.seat.view, event):
            self.hud.log.add(fact)
            if self._narrated:
                print(plain(as_text(fact.text)))
