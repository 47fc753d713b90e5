"""A battle on screen. It lets bots move, plays what happens on the board, and then shows how things stand."""

from collections.abc import Sequence

from godot import Rect2, exposed
from scenes.battle import pause_page, sounds
from scenes.battle.board.board import Board
from scenes.battle.board.playback import BattlePlayback
from scenes.battle.hud.ending import BattleEnding
from scenes.battle.hud.hud import Hud
from scenes.battle.landmarks import locate
from scenes.battle.narration import narrate
from scenes.battle.pointing import Pointing
from scenes.battle.seat import Seat
from scenes.modes import FightScreen, MenuPage
from scenes.play.driver import Driver
from scenes.settings.current import settings
from scenes.ui import clock
from scenes.ui.rules_text import as_text
from shrinehold.battle.actions import SetTies
from shrinehold.battle.view import BattleView
from shrinehold.content.definition import plain
from shrinehold.core import Playable
from shrinehold.core.game import Event
from shrinehold.scenario.progress import is_tutorial
from shrinehold.scenario.steps import Point

HURRIED = 60  # Seconds to a frame, which is more than any action takes.


@exposed
class Battle(FightScreen):
    perches = ((0.55, 0.7), (0.45, 0.27), (0.22, 0.3))  # For a tutorial's coach: at the field's foot, or its head.

    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Playable[BattleView], *, hurried: bool = False, narrated: bool = False) -> None:
        self.match, self._hurried, self._narrated = match, hurried, narrated
        self._driver = Driver(self, match, hurried)
        # The setting as it was last passed on. A new game has its rule from its setup, unless that is to ask.
        self._ties = None if match.actions else "ask"
        self.board: Board = self.get_node("%Board")
        self.hud: Hud = self.get_node("%Hud")
        self.ending: BattleEnding = self.hud.get_node("%Ending")
        self.seat = Seat(match, self._show, self.hud.refuse, self._point)
        self.playback = BattlePlayback(self.board, self._tell)
        self.board.open(self.seat.view, self.hud.room)
        self.hud.open(self.seat, self.board)
        self.hud.menu_asked.connect(lambda: self.menu_asked.emit())
        self._settle()
        sounds.herald(self.seat.view)
        self.set_process(True)

    def put_back(self) -> bool:
        return self.seat.put_back()

    def menu_page(self) -> MenuPage:
        return pause_page.page(self.seat)

    def locate(self, point: Point) -> Rect2 | None:
        return locate(self.seat, self.board, self.hud, point)

    def at_rest(self) -> bool:
        return not self.seat.watching

    def take_up_content(self) -> None:
        self._show(())

    def _process(self, delta: float) -> None:
        seconds = HURRIED if self._hurried else clock.animated(delta)
        self.board.draw_frame(seconds, self.seat.watching)
        self.playback.advance(seconds)
        decided = self._driver.bot_moves and self._driver.has_decided(delta)
        if self.playback.busy:
            return
        if self.seat.watching:
            self._settle()
        elif self.match.finished:
            self._driver.report_end()
        elif decided and (step := self._driver.step()):
            self._show(step.events)
        elif self.seat.is_players_move and self._ties != settings.ties:
            self._pass_on_ties()

    def _pass_on_ties(self) -> None:
        """A tutorial keeps its own rule, since its steps count on the order of turns."""
        self._ties, state = settings.ties, self.seat.view.state
        if state.clock.rules[state.seat] != settings.ties and not is_tutorial(self.match.game):
            self.seat.do(SetTies(settings.ties))

    def _show(self, events: Sequence[Event]) -> None:
        self.seat.watching = True
        self.board.point(None)
        self.hud.watch()
        self._after = self.match.view()
        self.playback.add(events, self._after)

    def _settle(self) -> None:
        self.seat.look()
        self.board.present(self.seat.view)
        self.hud.refresh()
        self.seat.point(self.seat.hex)
        sounds.follow_danger(self.seat.view, self.seat.survey.side)
        if self.seat.view.state.phase == "over":
            self.ending.present(self.seat, self)

    def _point(self, pointing: Pointing) -> None:
        self.board.point(pointing)
        self.hud.show_pointing(pointing)

    def _tell(self, event: Event) -> None:
        sounds.sound(self._after, event, self.seat.shared)
        if fact := narrate(self.seat.view, event, self._after.kits):
            self.hud.note(fact)
            if self._narrated:
                print(plain(as_text(fact.text)))
