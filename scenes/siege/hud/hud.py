"""Everything over the map. It keeps each panel up to date."""

from collections.abc import Callable, Sequence
from itertools import cycle

from godot import MOUSE_BUTTON_LEFT, Control, InputEvent, InputEventMouseButton, Label, Vector2, exposed, signal
from scenes.career.score_sheet import ScoreSheet
from scenes.siege.hud.boss_bar import BossBar
from scenes.siege.hud.branching import Branching
from scenes.siege.hud.controls import Controls
from scenes.siege.hud.day_bar import DayBar
from scenes.siege.hud.forecast import Forecast
from scenes.siege.hud.hand import Hand
from scenes.siege.hud.herald import Herald
from scenes.siege.hud.hotkeys import Hotkeys
from scenes.siege.hud.inspector import Inspector
from scenes.siege.hud.level import Level
from scenes.siege.hud.level_up import LevelUp
from scenes.siege.hud.lives import Lives
from scenes.siege.hud.powers import Powers
from scenes.siege.hud.prompts import Prompter
from scenes.siege.hud.report import Report
from scenes.siege.hud.stores import Stores
from scenes.siege.hud.trophies import Trophies
from scenes.siege.pointer import Pointer
from scenes.siege.seat import Seat
from scenes.siege.story import morning_line, opening_line
from scenes.siege.world.units import middle
from scenes.siege.world.world import World
from scenes.sound import speaker
from scenes.ui.ending import Ending
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, Tooltip, on_hover
from shrinehold.core.game import Event
from shrinehold.core.language import tr, trn
from shrinehold.siege import events as happened
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.map.land import GRID

PANELS_A_SECOND = 60  # By day they take turns to be brought up to date. Numbers that change faster cannot be read.
REFUSAL_STAYS, OPENING_STAYS = 2.5, 4.0
MARGIN, NOTE_MARGINS = 12, 76
WIDE = 1270  # From this width on, the forecast has room for a longer row.
MOST_BOSSES = 3
BOSS_HEIGHT = 150  # In units. A boss's bar fades while it would hide the head at this height.
ENDING_WAITS = 1.2  # So that the last blow is seen.


@exposed
class Hud(Control):
    menu_asked = signal()
    ended = signal()  # It is time for the end screen.

    _dragged_from: Vector2 | None = None

    def open(self, seat: Seat, world: World) -> None:
        self._seat, self._view, self._world = seat, seat.view, world
        self.pointer: Pointer = self.get_node("%Pointer")
        self.stores: Stores = self.get_node("%Stores")
        self.lives: Lives = self.get_node("%Lives")
        self.day_bar: DayBar = self.get_node("%DayBar")
        self.forecast: Forecast = self.get_node("%Forecast")
        self.level: Level = self.get_node("%Level")
        self.powers: Powers = self.get_node("%Powers")
        self.controls: Controls = self.get_node("%Controls")
        self.inspector: Inspector = self.get_node("%Inspector")
        self.report: Report = self.get_node("%Report")
        self.herald: Herald = self.get_node("%Herald")
        self.level_up: LevelUp = self.get_node("%LevelUp")
        self.ending: Ending = self.get_node("%Ending")
        self.branching: Branching = self.get_node("%Branching")
        self.relics: Trophies = self.get_node("%Relics")
        self.bonuses: Trophies = self.get_node("%Bonuses")
        self.score_sheet: ScoreSheet = self.get_node("%ScoreSheet")
        self.score_sheet.reparent(self.ending.extras)
        self.tooltip: Tooltip = self.get_node("%Tooltip")
        self.prompt: Label = self.get_node("%PromptText")
        self.hand, self._prompter = Hand(seat, self.get_node("%Fan")), Prompter(seat)
        for panel in (self.stores, self.lives, self.day_bar, self.level):
            panel.open(seat.view)
        self.pointer.open(seat, world)
        self.controls.open(seat)
        self.inspector.open(seat)
        self.inspector.orders.branch_asked.connect(lambda: self.branching.ask(seat, self.inspector.orders.sight))
        self.get_node("%MenuButton").connect("pressed", lambda: self.menu_asked.emit())
        on_hover(self.get_node("%MenuButton"), lambda: Tip(tr("Menu")))
        self.resized.connect(self.refresh)
        means: Control = self.get_node("%Means")
        means.resized.connect(lambda: world.camera.keep_clear_of(means.size + Vector2(MARGIN, MARGIN)))
        self._refusal, self._refused_for, self._over_for = "", 0.0, 0.0
        panels = (self.stores, self.lives, self.day_bar, self.level, self.hand)
        self._numbers: list[Callable[[], None]] = [*(panel.refresh for panel in panels), self._show_bosses]
        self._by_day = [
            *self._numbers,
            self.powers.refresh,
            self.inspector.refresh,
            self.controls.count_down,
            self._show_prompt,
        ]
        self._turns = cycle(self._by_day)
        self.refresh()
        if self._view.phase == "morning" and not self._view.endless and not seat.match.game.setup.scenario:
            self.herald.announce(tr("Day {day}", day=self._view.day), opening_line(self._view), OPENING_STAYS)

    def _input(self, event: InputEvent) -> None:
        """A card may also be dragged to the map and dropped there."""
        if not isinstance(event, InputEventMouseButton) or event.button_index != MOUSE_BUTTON_LEFT:
            return
        if event.pressed:
            self._dragged_from = event.position if self.hand.covers(event.position) else None
        elif self._dragged_from and self._seat.aim and self._dragged_from.y - event.position.y > 60:
            self.pointer.drop(event.position)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if not self.ending.visible:
            panels = self.controls, self.inspector, self.level_up, self.branching, self.hand, self.powers
            Hotkeys(self, self._world.camera, *panels).obey(event)

    def show_events(self, events: Sequence[Event], acted: bool) -> None:
        if acted or self._view.phase != self._phase:
            self.refresh()
        for event in events:
            if type(event) is happened.MorningCame and not self._seat.match.guide:
                self.herald.announce(tr("Day {day}", day=event.day), morning_line(event))
            elif type(event) is happened.DayStarted:
                self.herald.hush()
            elif type(event) is happened.Spawned and (enemy := self._view.content.of(Enemy)[event.enemy]).boss:
                self.herald.announce(tr(enemy.name), trn("Takes {n} life.", "Takes {n} lives.", enemy.lives_taken))
            elif type(event) is happened.PhaseBegan and (boss := self._view.enemy(event.id)):
                self.herald.announce(tr(event.name), tr(boss.enemy.name))
            elif type(event) in (happened.CardDrawn, happened.Exhausted):
                self.refresh()

    def refresh(self) -> None:
        """All of it: after an action, or when the phase has changed."""
        seat, view = self._seat, self._view
        self._phase, self._refused_for = view.phase, 0
        if seat.aim and (view.choices or seat.unavailable(seat.aim)):
            seat.aim = None
        if view.phase == "dusk" and not self.report.visible:
            seat.selected = None
        for refresh in self._numbers:
            refresh()
        self.powers.present(seat, self.hand.moves)
        self.forecast.present(view, width=315 if self.size.x >= WIDE else 210)
        self.relics.present([each for each in view.bonuses if each.relic])
        self.bonuses.present([each for each in view.bonuses if not each.relic])
        self.controls.refresh()
        self.level_up.present(seat)
        if view.phase == "dusk":
            self.report.present(view)
        self.show_pointing()

    def show_pointing(self) -> None:
        self.hand.show_aim()
        self.powers.refresh()
        self.inspector.refresh()
        self.pointer.refresh()
        self.report.visible = self._view.phase == "dusk" and not self.inspector.visible
        self._show_prompt()
        if self._seat.aim:
            self.herald.hush()

    def refuse(self, reason: str) -> None:
        self._refusal, self._refused_for = reason, REFUSAL_STAYS
        speaker.play("ui_refuse")
        self._show_prompt()

    def draw_frame(self, seconds: float) -> None:
        self._refused_for -= seconds
        for _ in range(min(len(self._by_day), max(1, round(seconds * PANELS_A_SECOND)))):
            refresh = next(self._turns)
            if self._view.phase == "day" or refresh == self._show_prompt:
                refresh()
        if self.level_up.visible:
            self.herald.hush()
        self.day_bar.move_sun(self._world.daylight.hour)
        self._place_panels()
        self.pointer.follow()
        match = self._seat.match
        over = match.game.over and (match.finished or not match.automatic)
        self._over_for = self._over_for + seconds if over else 0
        if self._over_for < ENDING_WAITS:
            self.ending.hide()
        elif not self.ending.visible:
            self.ended.emit()

    def _place_panels(self) -> None:
        """The report keeps to the enemy's side of the map, and the inspector off what it tells of."""
        if self.report.visible:
            on_right = self._view.land.shrine[0] < GRID.width / 3
            self.report.stops_above = self.controls if on_right else self.get_node("%Means")
            self._dock(self.report, on_right)
        if self.inspector.visible and (sight := self.inspector.sight):
            on_right = self._world.camera.to_screen(middle(sight.cell)).x < self.size.x * 0.4
            self._dock(self.inspector, on_right)

    def _dock(self, panel: Control, on_right: bool) -> None:
        """Under the panels of that corner, and beside the controls if it is too tall to stay above them."""
        panel.reset_size()
        corner: Control = self.get_node("%Coming" if on_right else "%Owned")
        top = min(
            corner.global_position.y + corner.get_combined_minimum_size().y + MARGIN / 2,
            self.size.y - panel.size.y - MARGIN,
        )
        edge = self.controls.position.x if top + panel.size.y > self.controls.position.y else self.size.x
        panel.position = Vector2(edge - panel.size.x - MARGIN if on_right else MARGIN, top)

    def _show_bosses(self) -> None:
        for bar, boss in fill(
            self.get_node("%Bosses"), BossBar, "siege/hud/boss_bar", self._view.bosses()[:MOST_BOSSES]
        ):
            bar.present(self._view, boss)
            seen = self._world.enemies.seen(boss.id)
            head = seen and self._world.camera.to_screen((seen.x, seen.y - BOSS_HEIGHT))
            bar.modulate.a = 0.5 if head and bar.get_global_rect().grow(MARGIN).has_point(head) else 1

    def _show_prompt(self) -> None:
        note: Control = self.get_node("%Prompt")
        refused = self._refused_for > 0
        self.prompt.text = self._refusal if refused else self._prompter.line()
        note.theme_type_variation = "DangerNote" if refused else "Note"
        note.visible = bool(self.prompt.text)
        # A label that wraps has no width of its own.
        line = self.prompt.get_theme_font("font").get_string_size(
            self.prompt.text, font_size=self.prompt.get_theme_font_size("font_size")
        )
        self.prompt.custom_minimum_size.x = min(line.x + 2, self._between_corners() - NOTE_MARGINS)

    def _between_corners(self) -> float:
        left: Control = self.get_node("%Owned")
        right: Control = self.get_node("%Coming")
        return self.size.x - left.get_combined_minimum_size().x - right.get_combined_minimum_size().x
