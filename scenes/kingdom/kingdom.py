"""A campaign on screen. It lets bots move, plays what happens, and hands each encounter to its own mode."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from godot import CanvasLayer, Node, Rect2, exposed
from scenes.career.score_sheet import ScoreSheet
from scenes.content.shelf import shelf
from scenes.kingdom.hud.hud import Hud
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.playback import KingdomPlayback
from scenes.kingdom.primer import rules_in_brief, setup_words
from scenes.kingdom.seat import Listeners, Seat, Source
from scenes.modes import MenuPage, ModeScreen
from scenes.play.driver import Driver
from scenes.play.encounters import Encounters
from scenes.sound import speaker
from scenes.ui import clock
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.rules_text import as_text
from scenes.ui.ways import Way
from shrinehold.bots.kingdom.deputy import auto_resolve
from shrinehold.campaign.game import Campaign
from shrinehold.campaign.reports import start_contest
from shrinehold.content.definition import plain
from shrinehold.core import Match, Refused
from shrinehold.core.encounter_match import EncounterMatch
from shrinehold.core.game import Event
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Return
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.modes import start_match
from shrinehold.scenario.steps import Point

HURRIED = 60  # Seconds to a frame, which is more than any event takes.
LINGER = 0.9  # Seconds.
BOTS_PAUSE = 0.3  # Between a bot's actions, so that whoever watches can follow.


@exposed
class Kingdom(ModeScreen):
    # For a tutorial's coach. The odds are written round the capital, so it keeps to the edges of the map.
    perches = ((0.6, 0.13), (0.84, 0.3), (0.16, 0.62), (0.16, 0.4), (0.84, 0.62))

    def _ready(self) -> None:
        self.set_process(False)

    def begin(self, match: Match[Any], *, hurried: bool = False, narrated: bool = False) -> None:
        self.match, self._hurried, self._narrated = match, hurried, narrated
        self._driver, self._pause = Driver(self, match, hurried), 0.0
        self.map: WorldMap = self.get_node("%Map")
        self.hud: Hud = self.get_node("%Hud")
        self.encounters: Encounters = self.get_node("%Encounters")
        self.encounters.hurried, self.encounters.narrated = hurried, narrated
        self.encounters.covered.connect(self._cover)
        campaign = match.game
        assert isinstance(campaign, Campaign)
        self.campaign = campaign
        source = Source(
            campaign.kingdom_view,
            lambda action: match.apply(action),
            lambda: match.automatic,
            lambda: campaign.playing is not None,
            lambda: auto_resolve(match),
        )
        self.seat = Seat(
            source, Listeners(self._show, lambda why: self.hud.announcer.refuse(why), self.hud.show_choice)
        )
        self.map.open(self.seat.view.world, match.game.setup.seed)
        self.playback = KingdomPlayback(self.seat, self.map, self.hud, self._tell)
        self.hud.open(self.seat, self.map, self)
        score: ScoreSheet = self.hud.dialogs.ending.get_node("%Score")
        self.hud.dialogs.ending.visibility_changed.connect(lambda: score.show_run(match))
        self.hud.dialogs.muster.led.connect(self._lead)
        self.hud.dialogs.muster.studied.connect(self._study)
        self._settle()
        if self._encounter_has_begun() or (match.automatic and self.campaign.playing):
            self._lead(at_once=True)
        self.set_process(True)

    def _process(self, delta: float) -> None:
        if self.encounters.match:
            return
        seconds, campaign = HURRIED if self._hurried else clock.animated(delta), self.campaign
        self._advance(seconds)
        if self.playback.busy:
            return
        self._pause -= seconds
        self._driver.report_end()
        due = self._driver.playing and self._pause <= 0
        if due and campaign.playing:
            self._lead()
        elif due and not self.match.held:
            self._let_bot_move(delta)
        elif campaign.contest and campaign.contest.over and not self.match.automatic:
            with suppress(Refused):  # By a tutorial, until its step has been read.
                self._show(self.match.apply(Return()))

    def put_back(self) -> bool:
        return self.encounters.screen.put_back() if self.encounters.screen else self.hud.put_back()

    def menu_page(self) -> MenuPage:
        if not (screen := self.encounters.screen):
            return MenuPage(setup_words(self.seat.view), rules_in_brief(self.seat.view))
        page, real = screen.menu_page(), isinstance(self.encounters.match, EncounterMatch)
        ways = [] if real else [Way("Campaign", tr("Back to the campaign"), lambda: screen.left.emit())]
        if real and self.campaign.playing and not self.match.automatic:
            ways = [Way("Resolve", tr("Auto-resolve the rest"), lambda: self.encounters.close(self._resolve))]
        mode = self.encounters.match.game.setup.mode if self.encounters.match else ""
        return page._replace(ways=[*ways, *page.ways], mode=mode)

    def take_up_content(self) -> None:
        if self.encounters.screen:
            self.encounters.screen.take_up_content()
        elif not self.playback.busy:
            self._settle()

    def locate(self, point: Point) -> Rect2 | None:
        return None if self.encounters.match else self.hud.locate(point)

    def at_rest(self) -> bool:
        return not (self.playback.busy or self.encounters.match or self.hud.dialogs.muster.resolving)

    def _let_bot_move(self, delta: float) -> None:
        if self._driver.has_decided(delta) and (step := self._driver.step()) and step.acted:
            self._pause = BOTS_PAUSE
            self._show(step.events)

    def _show(self, events: Sequence[Event]) -> None:
        self.seat.watching = True
        self.playback.queue(events)
        self._advance(0)
        if self.playback.busy:
            self.hud.watch()

    def _advance(self, seconds: float) -> None:
        self.playback.advance(seconds)
        if self.seat.watching and not self.playback.busy:
            self._settle()

    def _settle(self) -> None:
        self.seat.look()
        self.hud.refresh()
        speaker.music(
            "kingdom", danger=max((0.7 - 0.2 * each.rounds_left for each in self.seat.survey.raids), default=0)
        )

    def _lead(self, at_once: bool = False) -> None:
        self.hud.dialogs.close()
        self.encounters.host(EncounterMatch(self.match), self._settle, at_once=at_once)

    def _study(self, setup: KingdomSetup) -> None:
        """A mode's tutorial is a game apart, which leaves the campaign as it is."""
        self.hud.dialogs.close()
        self.encounters.host(start_match(shelf.today, setup), self._settle)

    def _resolve(self) -> None:
        self._settle()
        self.hud.dialogs.muster.resolve()

    def _encounter_has_begun(self) -> bool:
        playing, encounter = self.campaign.playing, self.campaign.kingdom.state.encounter
        if not (playing and encounter):
            return False
        return playing.save() != start_contest(self.seat.view.content, encounter).save()

    def _cover(self, hidden: bool) -> None:
        """A tutorial's coach goes with the rest, as it has nothing to say of the encounter."""
        if (screen := self.encounters.screen) and isinstance(self.encounters.match, EncounterMatch):
            screen.epilogue = lambda tale, ways, show: self._come_home(screen, tale)
        for layer in self.get_children():
            if isinstance(layer, CanvasLayer):
                layer.visible = not hidden
                layer.process_mode = Node.PROCESS_MODE_DISABLED if hidden else Node.PROCESS_MODE_INHERIT

    def _come_home(self, screen: ModeScreen, tale: Tale) -> None:
        """The kingdom tells the outcome, so the mode shows no end screen: its field stands a moment, and is left."""
        self.playback.tale = tale
        speaker.play(tale.sound or ("end_defeat" if tale.lost else "end_victory"))
        if not self.match.automatic:  # A bot's screen is left when it has played out.
            screen.create_tween().tween_callback(lambda: screen.left.emit()).set_delay(LINGER)

    def _tell(self, fact: Fact) -> None:
        if self._narrated:
            print(plain(as_text(fact.text)))
