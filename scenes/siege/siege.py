"""A siege on screen. It lets time pass in the match, and hands what happens to the world and the HUD."""

from collections.abc import Sequence

from godot import exposed
from scenes.content.shelf import shelf
from scenes.modes import ModeScreen
from scenes.siege.hud.hud import Hud
from scenes.siege.narration import Narrator
from scenes.siege.seat import Seat
from scenes.siege.world.world import World
from scenes.ui import clock
from shrinehold.core import BadReplay, Match
from shrinehold.core.game import Event
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.game import Siege as SiegeGame
from shrinehold.siege.view import SiegeView

HURRIED_TICKS = 100


@exposed
class Siege(ModeScreen):
    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[SiegeView], *, hurried: bool = False, narrated: bool = False) -> None:
        self.match, self.view, self._hurried = match, match.view(), hurried
        self._narrator = Narrator(self.view) if narrated else None
        self._playing = match.automatic
        self.world: World = self.get_node("%World")
        self.hud: Hud = self.get_node("%Hud")
        self.seat = Seat(match, lambda events: self._show(events, True), self.hud.refuse, self.hud.show_pointing)
        self.world.open(self.view, match.game.setup.seed)
        self.hud.open(self.seat, self.world)
        self.hud.restarted.connect(lambda same_map: self.restarted.emit(same_map))
        self.hud.left.connect(lambda: self.left.emit())
        self.set_process(True)

    def _process(self, delta: float) -> None:
        seconds = HURRIED_TICKS / TICKS_PER_SECOND if self._hurried else clock.seconds(delta)
        if not self.hud.menu.visible:
            self.advance(seconds)
        self.draw_frame(seconds)

    def advance(self, seconds: float) -> None:
        match, pace = self.match, self.seat.pace
        ticks = pace.ticks(seconds) if match.game.running else int(self._playing and pace.move_is_due(seconds))
        if ticks:
            moves = len(match.moves)
            try:
                events = match.step(ticks)
            except BadReplay as error:
                self.set_process(False)
                self.derailed.emit(error)
                return
            self._show(events, len(match.moves) > moves)
        if self._playing and match.finished:
            self._playing = False
            self.hud.refresh()
            self.played_out.emit()

    def draw_frame(self, seconds: float) -> None:
        self.hud.draw_frame(seconds)
        self.world.draw_frame(seconds, self.seat.pace.haste, self.seat.pace.between)

    def take_up_content(self) -> None:
        assert isinstance(self.match.game, SiegeGame)
        self.match.game.adopt(shelf.content)
        self.seat.put_back()
        self.world.draw_anew()
        self.hud.refresh()

    def _show(self, events: Sequence[Event], acted: bool) -> None:
        if self._narrator:
            for line in self._narrator.lines(events):
                print(line)
        self.world.show_events(events, acted)
        self.hud.show_events(events, acted)
