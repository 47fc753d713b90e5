"""A siege on screen. It lets time pass in the match, and hands what happens to the world and the HUD."""

from collections.abc import Sequence

from godot import Rect2, exposed
from scenes.modes import FightScreen, MenuPage
from scenes.play.driver import Driver
from scenes.settings.current import settings
from scenes.siege import story
from scenes.siege.hud.hud import Hud
from scenes.siege.locating import locate, road_boxes
from scenes.siege.narration import Transcript
from scenes.siege.seat import Seat
from scenes.siege.sounds import danger, sound_events
from scenes.siege.world.world import World
from scenes.sound import speaker
from scenes.ui import clock
from scenes.ui.ways import Way
from shrinehold.core import Playable
from shrinehold.core.game import Event
from shrinehold.core.language import tr
from shrinehold.scenario.progress import is_tutorial
from shrinehold.scenario.steps import Point
from shrinehold.siege.actions import NextMorning
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.view import SiegeView

HURRIED_TICKS = 100
MOOD_EVERY = 20  # ticks

MORNING_PERCHES = ((0.22, 0.33), (0.5, 0.22), (0.78, 0.28), (0.22, 0.58), (0.5, 0.56))
DAY_PERCHES = ((0.8, 0.78), (0.57, 0.8), (0.5, 0.22), (0.22, 0.33))


@exposed
class Siege(FightScreen):
    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Playable[SiegeView], *, hurried: bool = False, narrated: bool = False) -> None:
        self.match, self.view, self._hurried = match, match.view(), hurried
        self._transcript = Transcript(self.view) if narrated else None
        self._driver, self._mood_at = Driver(self, match, hurried), 0
        self.world: World = self.get_node("%World")
        self.hud: Hud = self.get_node("%Hud")
        self.seat = Seat(match, lambda events: self._show(events, True), self.hud.refuse, self.hud.show_pointing)
        self.world.open(self.view, match.game.setup.seed)
        self.hud.open(self.seat, self.world)
        self.hud.menu_asked.connect(lambda: self.menu_asked.emit())
        self.hud.ended.connect(self._tell_ending)
        speaker.music("siege", danger(self.view))
        self.set_process(True)

    def _process(self, delta: float) -> None:
        seconds = HURRIED_TICKS / TICKS_PER_SECOND if self._hurried else clock.seconds(delta)
        self.advance(seconds)
        self.draw_frame(seconds)

    def advance(self, seconds: float) -> None:
        match, pace = self.match, self.seat.pace
        if match.held or self.hud.branching.visible:
            ticks = 0
        elif match.game.running:
            ticks = pace.ticks(seconds, self.view.uneventful)
        else:
            ticks = int(self._driver.playing and self._driver.has_decided() and pace.move_is_due(seconds))
        if ticks and (step := self._driver.step(ticks)):
            self._show(*step)
        if self._driver.report_end():
            self.hud.refresh()

    def draw_frame(self, seconds: float) -> None:
        self.hud.draw_frame(seconds)
        self.world.draw_frame(seconds, self.seat.pace.haste * settings.animation_speed, self.seat.pace.between)

    def put_back(self) -> bool:
        if self.hud.branching.visible:
            self.hud.branching.hide()
            return True
        return self.seat.put_back()

    def menu_page(self) -> MenuPage:
        return story.menu_page(self.view, SiegeSetup.of(self.match.game.setup))

    def locate(self, point: Point) -> Rect2 | None:
        return locate(point, self.view, self.world, self.hud)

    @property
    def perches(self) -> tuple[tuple[float, float], ...]:
        """For a tutorial's coach. By day the hand is sunk, which leaves room below the road."""
        return DAY_PERCHES if self.view.phase == "day" else MORNING_PERCHES

    @property
    def sights(self) -> list[Rect2]:
        return road_boxes(self.view, self.world)

    def at_rest(self) -> bool:
        return not self.world.camera.gliding and not self.hud.level_up.visible

    def take_up_content(self) -> None:
        self.seat.put_back()
        self.world.draw_anew()
        self.hud.refresh()

    def _tell_ending(self) -> None:
        setup, watching = SiegeSetup.of(self.match.game.setup), self.match.automatic
        again = Way(
            "Again", tr("New siege"), lambda: self.restarted.emit(False) if watching else self.lobby_asked.emit()
        )
        retry = Way("Retry", tr("Same map"), lambda: self.restarted.emit(True))
        ways = [again, retry, Way("Leave", tr("Quit") if watching else tr("Title screen"), lambda: self.left.emit())]
        if self.in_campaign:
            ways = [Way("Leave", tr("Back to the kingdom"), lambda: self.left.emit())]
        elif self.view.phase == "won" and not watching and not is_tutorial(self.match.game):
            ways.insert(0, Way("Endless", tr("Fight on"), lambda: self.seat.do(NextMorning())))
        self.hud.score_sheet.show_run(self.match)
        self.hud.ending.tell(story.tale_of(self.view, setup, scored=self.hud.score_sheet.visible), ways)

    def _show(self, events: Sequence[Event], acted: bool) -> None:
        if self._transcript:
            for line in self._transcript.lines(events):
                print(line)
        sound_events(self.view, events)
        if acted or self.view.tick // MOOD_EVERY != self._mood_at or not self.match.game.running:
            self._mood_at = self.view.tick // MOOD_EVERY
            speaker.music("siege", danger(self.view))
        self.world.show_events(events, acted)
        self.hud.show_events(events, acted)
