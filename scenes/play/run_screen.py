"""What the screens of a gauntlet and a march share: a camp between the fights, and each fight on its mode's screen."""

from collections.abc import Callable, Sequence
from typing import Any

from scenes.modes import MenuPage, ModeScreen
from scenes.play.driver import Driver
from scenes.play.encounters import Encounters
from scenes.sound import speaker
from scenes.ui import clock
from scenes.ui.ending import Tale
from scenes.ui.ways import Way
from shrinehold.core import Match
from shrinehold.core.encounter_match import EncounterMatch
from shrinehold.core.game import Game
from shrinehold.core.language import tr

BOT_PAUSE = 0.7  # Seconds between a bot's choices in camp, so that whoever watches can follow.


class RunScreen(ModeScreen):
    """Its scene has an `%Encounters`. A mode fills in the methods that raise."""

    def open_camp(self) -> None:
        """Called once, when `match` is set."""
        raise NotImplementedError

    def show_camp(self) -> None:
        raise NotImplementedError

    def hide_camp(self, hidden: bool) -> None:
        raise NotImplementedError

    def camp_menu(self) -> MenuPage:
        raise NotImplementedError

    def fight_to_show(self) -> Game[Any] | None:
        raise NotImplementedError

    def after_fight(self, screen: ModeScreen, told: Tale) -> tuple[Tale, Way]:
        """What the fight's end screen says, and its one way back."""
        raise NotImplementedError

    def finish(self) -> None:
        """Shows the end of the run."""
        raise NotImplementedError

    def come_back(self) -> None:
        """The fight's screen has closed."""
        self.refresh()

    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        self.match, self._driver, self._waited = match, Driver(self, match, hurried), 0.0
        self.encounters: Encounters = self.get_node("%Encounters")
        self.encounters.hurried, self.encounters.narrated = hurried, narrated
        self.encounters.covered.connect(self._cover)
        self.open_camp()
        self.hide_camp(False)
        self.refresh(at_once=True)
        self.set_process(True)

    def refresh(self, at_once: bool = False) -> None:
        """Shows the run as it now stands."""
        if (fight := self.fight_to_show()) and not self.match.finished:
            self.encounters.host(EncounterMatch(self.match, fight), self.come_back, at_once=at_once)
            return
        speaker.music("camp")
        self.show_camp()
        if self.match.game.over:
            self.finish()

    def give_up(self, go: Callable[[], object]) -> list[Way]:
        """For the camp's menu. Whoever only watches has no such way."""
        way = Way("Abandon", tr("Give up"), go, sure=tr("End this run?"))
        return [] if self.match.automatic or self.match.finished else [way]

    def ways_on(self, again: str) -> list[Way]:
        """For the end of the run."""
        leave = Way("Leave", tr("Title screen"), lambda: self.left.emit())
        return [leave] if self.match.automatic else [Way("Again", again, lambda: self.restarted.emit(False)), leave]

    def at_rest(self) -> bool:
        return not self.encounters.match

    def put_back(self) -> bool:
        return self.encounters.screen is not None and self.encounters.screen.put_back()

    def menu_page(self) -> MenuPage:
        return self.encounters.screen.menu_page() if self.encounters.screen else self.camp_menu()

    def take_up_content(self) -> None:
        if self.encounters.screen:
            self.encounters.screen.take_up_content()
        elif not self.encounters.match:
            self.show_camp()

    def _process(self, delta: float) -> None:
        if self.encounters.match or self._driver.report_end() or not self._driver.bot_moves:
            return
        self._waited += clock.animated(delta)
        if (self.encounters.hurried or self._waited > BOT_PAUSE) and self._driver.has_decided(delta):
            self._waited = 0
            if self._driver.step():
                self.refresh()

    def _cover(self, hidden: bool) -> None:
        self.hide_camp(hidden)
        if screen := self.encounters.screen:
            screen.epilogue = self._tell_end

    def _tell_end(self, told: Tale, _: Sequence[Way], show: Callable[[Tale, Sequence[Way]], None]) -> None:
        if screen := self.encounters.screen:
            told, way = self.after_fight(screen, told)
            show(told, [way])
