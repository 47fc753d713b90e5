"""All that lies round the board. It shows what the seat and the events say."""

from collections.abc import Callable

from godot import Button, Control, Rect2, exposed
from scenes.duel import briefing, sounds, tips
from scenes.duel.board.board import Board
from scenes.duel.hud.announcer import Announcer
from scenes.duel.hud.forecast import Forecast
from scenes.duel.hud.hand import Hand
from scenes.duel.hud.handover import Handover
from scenes.duel.hud.hero_panel import HeroPanel
from scenes.duel.hud.legend import Legend
from scenes.duel.hud.log import LogPanel
from scenes.duel.hud.mulligan import MulliganDialog
from scenes.duel.hud.orders import Orders
from scenes.duel.puzzles.puzzle_panel import PuzzlePanel
from scenes.duel.seat import Hints, Seat
from scenes.ui.amount import Amount
from scenes.ui.ending import Ending
from scenes.ui.page import open_page
from scenes.ui.tooltip import Tip, on_hover, tooltip_of
from shrinehold.core.game import Event
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.actions import Undo
from shrinehold.duel.events import Befell, Played, Redrew, TurnBegan
from shrinehold.duel.fates import fates
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.state import Entity
from shrinehold.scenario.steps import Point

TIP_WIDTH = 282  # It lies beside the board, and covers none of it.
LINES_BESIDE_A_PUZZLE = 4  # A longer forecast takes the puzzle panel's place.


@exposed
class Hud(Control):
    def open(self, seat: Seat, setup: DuelSetup, level: int | None, watching: bool, coached: bool) -> None:
        """With `watching`, no person plays."""
        self.seat, self._watching = seat, watching
        self.board: Board = self.get_node("%Board")
        self.heroes: list[HeroPanel] = [self.get_node("%First"), self.get_node("%Second")]
        self.log: LogPanel = self.get_node("%Log")
        self.legend: Legend = self.get_node("%Legend")
        self.forecast: Forecast = self.get_node("%Forecast")
        self.orders: Orders = self.get_node("%Orders")
        self.end_turn: Button = self.get_node("%EndTurn")
        self.undo: Button = self.get_node("%Undo")
        self.handover: Handover = self.get_node("%Handover")
        self.ending: Ending = self.get_node("%Ending")
        self.mulligan: MulliganDialog = self.get_node("%Mulligan")
        self.puzzle: PuzzlePanel = self.get_node("%Puzzle")
        self.page: Control | None = None
        self.hand = Hand(seat, self.get_node("%Fan"))
        self.announcer = Announcer(self, setup.opponent != HUMAN and not watching, coached=coached)
        tooltip_of(self.board).widest = TIP_WIDTH
        self.orders.open(seat)
        for side, panel in enumerate(self.heroes):
            who = tr("Player {n}", n=side + 1) if setup.opponent == HUMAN else tr("Rival") if side else tr("You")
            panel.open(seat.view, side, who, None if side else level)
        on_hover(self.get_node("%Purse"), lambda: Tip(tr("Mana"), briefing.rules(briefing.MANA, briefing.HEAD_START)))
        on_hover(self.undo, lambda: Tip(tr("Undo"), briefing.rules(briefing.UNDO)))
        on_hover(self.get_node("%MenuButton"), lambda: Tip(tr("Menu and rules")))

    @property
    def covered(self) -> bool:
        return self.handover.visible or self.mulligan.visible or self.ending.visible or self.page is not None

    @property
    def _table_in_sight(self) -> bool:
        """During the mulligan it may be looked at, though not played on."""
        return self.mulligan.visible or not self.covered

    def turn_to(self, scene: str, back: Callable[[], object] = lambda: None) -> Control:
        """Opens a page over the table, in place of the end screen if that is shown."""
        ended = self.ending.visible

        def close() -> None:
            self.page, self.ending.visible = None, ended
            back()

        self.ending.hide()
        self.page = open_page(self, scene, close)
        self.page.z_index = self.ending.z_index
        self.move_child(self.page, self.ending.get_index() + 1)
        return self.page

    def refresh(self, hide_hand: bool = False) -> None:
        """Once all that has happened has been shown."""
        view = self.seat.view
        self.board.show_view(view)
        for panel in self.heroes:
            panel.refresh(view)
        self.announcer.show_turn(view, view.state.seat, view.state.round)
        deciding = self.seat.active and view.may_mulligan
        if deciding and not self.mulligan.visible:
            self.mulligan.present(view)
        self.show_cards(hide_hand or deciding)
        self.show_hints()

    def show_cards(self, hide_hand: bool = False) -> None:
        own = self.seat.view.own
        mana: Amount = self.get_node("%Mana")
        mana.present(f"{own.mana}/{own.max_mana}")
        self.hand.refresh(hide_hand)

    def show_hints(self) -> None:
        """Whenever the mouse points at something else."""
        seat, view = self.seat, self.seat.view
        hints = seat.hints() if self._table_in_sight and not self.board.moving else Hints()
        self.board.hint(hints)
        self.hand.show_held()
        self.orders.refresh()
        self.legend.present(view, hints.hovered)
        self.orders.visible &= not self.mulligan.visible
        self.get_node("Onward").set("visible", not self.mulligan.visible)
        self.end_turn.disabled = not seat.active
        self.undo.disabled = not seat.active or bool(view.refusal(Undo()))
        self.forecast.hide()
        # A refusal is worth a panel over an entity, but not over each cell that the mouse crosses.
        if hints.preview and (seat.hovered or not hints.preview.refusal):
            self.forecast.present(view, hints.actions, hints.preview)
        elif hints.hovered and (enemy := seat.hovered) and enemy.seat != view.seat and not (seat.held or seat.selected):
            self.forecast.present_threat(view, hints)
        self.puzzle.give_way(self.forecast.visible and self.forecast.lines > LINES_BESIDE_A_PUZZLE)
        if not self.board.moving:
            self._show_heroes(hints)
        self._explain(seat.hovered if hints.hovered else None)

    def announce(self, event: Event) -> float:
        """Shows an event as it is played back. Returns the seconds that the player needs to take it in."""
        view = self.seat.view
        self.log.tell(view, event)
        sounds.sound(view, event)
        match event:
            case Befell(who=who) if who.hero:
                self.heroes[who.seat].show_hero(who)
            case Played(seat, id) if seat != view.seat or self._watching:
                self.announcer.show_card(view, id)
                return 0.7
            case Redrew(seat) if seat == view.seat and not self._watching:
                self.announcer.begin_turn(view, seat, view.state.round)
            case TurnBegan(seat, round):
                self.announcer.begin_turn(view, seat, round)
                return 0.2
        return 0

    def locate(self, point: Point) -> Rect2 | None:
        """A `thing` is `hero`, `rival`, or the card of a summon on the board."""
        if point.card:
            return self.hand.locate(point.card)
        ids = {"hero": 0, "rival": 1}
        named = (
            each
            for each in self.seat.view.state.entities
            if point.thing == each.card or ids.get(point.thing or "") == each.id
        )
        cell = point.place or next((each.cell for each in named), None)
        return self.board.box_on_screen(cell) if cell else None

    def _explain(self, entity: Entity | None) -> None:
        """In the legend's place, so that nothing ever covers the board."""
        tip = tips.entity_tip(self.seat.view, entity) if entity else None if self.covered else self.hand.tip()
        if tip:
            tooltip_of(self.board).present(tip, self.heroes[0].get_global_rect(), self.board)
        else:
            tooltip_of(self.board).dismiss(self.board)
        self.legend.modulate.a = tip is None

    def _show_heroes(self, hints: Hints) -> None:
        world, preview = self.seat.view.world, hints.preview
        rows = fates(preview.events) if preview else {}
        for seat, panel in enumerate(self.heroes):
            panel.show_hero(world.entity(seat), preview.after.entity(seat) if preview else None, rows.get(seat))
