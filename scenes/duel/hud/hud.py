"""All that lies round the board. It shows what the chair and the events say."""

from godot import Button, Control, Label, Tween, exposed
from scenes.duel import pen, tips, words
from scenes.duel.board.board import Board
from scenes.duel.chair import Chair, Hints
from scenes.duel.hud.curtain import Curtain
from scenes.duel.hud.ending import Ending
from scenes.duel.hud.forecast import Forecast
from scenes.duel.hud.hand import Hand
from scenes.duel.hud.hero_panel import HeroPanel
from scenes.duel.hud.legend import Legend
from scenes.duel.hud.log import Log
from scenes.duel.hud.menu import Menu
from scenes.duel.hud.orders import Orders
from scenes.ui.amount import Amount
from scenes.ui.card import Card
from scenes.ui.palette import colour
from scenes.ui.tooltip import tooltip_of
from shrinehold.content.duel.terms import DOOM_ROUND, MIDDLE_ROUND
from shrinehold.core.game import Event
from shrinehold.duel.actions import Undo
from shrinehold.duel.events import Befell, Played, TurnBegan
from shrinehold.duel.fates import fates
from shrinehold.duel.state import Entity

OMENS = {
    1: "Click a card, or one of your figures. Esc shows the rules",
    MIDDLE_ROUND: "From now on, holding the middle hurts the other hero",
    DOOM_ROUND: "From now on, heroes lose a heart each turn and cannot heal",
}


@exposed
class Hud(Control):
    def open(self, chair: Chair, seats: tuple[str, str], level: int | None, watching: bool) -> None:
        """`seats` is what each seat's player is called. With `watching`, no person plays."""
        self.chair, self._seats, self._watching = chair, seats, watching
        self.board: Board = self.get_node("%Board")
        self.heroes: list[HeroPanel] = [self.get_node("%First"), self.get_node("%Second")]
        self.log: Log = self.get_node("%Log")
        self.legend: Legend = self.get_node("%Legend")
        self.forecast: Forecast = self.get_node("%Forecast")
        self.orders: Orders = self.get_node("%Orders")
        self.end_turn: Button = self.get_node("%EndTurn")
        self.undo: Button = self.get_node("%Undo")
        self.menu: Menu = self.get_node("%Menu")
        self.curtain: Curtain = self.get_node("%Curtain")
        self.ending: Ending = self.get_node("%Ending")
        self.hand = Hand(chair, self.get_node("%Fan"))
        self._fading: dict[Control, Tween] = {}
        self.orders.open(chair)
        for seat, panel in enumerate(self.heroes):
            panel.open(chair.view, seat, seats[seat], None if seat else level)

    @property
    def covered(self) -> bool:
        return self.menu.visible or self.curtain.visible or self.ending.visible

    def refresh(self, hide_hand: bool = False) -> None:
        """Once all that has happened has been shown."""
        view = self.chair.view
        self.board.show_view(view)
        for panel in self.heroes:
            panel.refresh(view)
        self._show_turn(view.state.seat, view.state.round)
        self.show_cards(hide_hand)
        self.show_hints()

    def show_cards(self, hide_hand: bool = False) -> None:
        own = self.chair.view.own
        mana: Amount = self.get_node("%Mana")
        mana.present(f"{own.mana}/{own.max_mana}")
        self.hand.refresh(hide_hand)

    def show_hints(self) -> None:
        """Whenever the mouse points at something else."""
        chair, view = self.chair, self.chair.view
        hints = Hints() if self.board.moving or self.covered else chair.hints()
        self.board.hint(hints)
        self.hand.show_wish()
        self.orders.refresh()
        self.legend.present(view, hints.hovered)
        self.end_turn.disabled = not chair.active
        self.undo.disabled = not chair.active or bool(view.refusal(Undo()))
        self.forecast.hide()
        # A refusal is worth a panel over an entity, but not over each cell that the mouse crosses.
        if hints.preview and (chair.hovered or not hints.preview.refusal):
            self.forecast.present(view, hints.actions, hints.preview)
        if not self.board.moving:
            self._show_heroes(hints)
        self._explain(chair.hovered if hints.hovered else None)

    def announce(self, event: Event) -> float:
        """Shows an event as it is played back. Returns the seconds that the player needs to take it in."""
        view = self.chair.view
        self.log.tell(view, event)
        match event:
            case Befell(who=who) if who.hero:
                self.heroes[who.seat].show_hero(who)
            case Played(seat, id) if seat != view.seat or self._watching:
                shown: Card = self.get_node("%Played")
                shown.present(tips.card_face(view.arena.book.cards[id], view.content))
                tips.show_numbers(shown, view.arena.book.cards[id])
                self._flash(shown, 1.6)
                return 0.7
            case TurnBegan(seat, round):
                self._show_turn(seat, round)
                if seat == view.seat:
                    self.herald(round)
                return 0.2
        return 0

    def herald(self, round: int) -> None:
        dark = "You see only what is around your hero" if self.chair.view.arena.blind(self.chair.view.seat) else ""
        if line := dark or OMENS.get(round):
            self._note(line, "Note", 4)
        self._label("%Herald", "Your turn" if self._seats[0] == "You" else f"Round {round}")
        self._flash(self.get_node("%Herald"), 0.4)

    def pause(self, seed: int) -> None:
        self.menu.present(seed)
        self.show_hints()

    def prompt(self, text: str) -> None:
        self._note(text, "Note", 2.2)

    def refuse(self, why: str) -> None:
        self._note(why, "DangerNote", 2.2)

    def _note(self, text: str, style: str, seconds: float) -> None:
        note: Control = self.get_node("%Note")
        note.theme_type_variation = style
        self._label("%NoteText", text)
        self._flash(note, seconds)

    def _explain(self, entity: Entity | None) -> None:
        """In the legend's place, so that nothing ever covers the board."""
        tip = None if self.covered else tips.entity_tip(self.chair.view, entity) if entity else self.hand.tip()
        if tip:
            tooltip_of(self.board).present(tip, self.heroes[0].get_global_rect(), self.board)
        else:
            tooltip_of(self.board).dismiss(self.board)
        self.legend.modulate.a = tip is None

    def _show_heroes(self, hints: Hints) -> None:
        arena, preview = self.chair.view.arena, hints.preview
        rows = fates(preview.events) if preview else {}
        for seat, panel in enumerate(self.heroes):
            panel.show_hero(arena.entity(seat), preview.after.entity(seat) if preview else None, rows.get(seat))

    def _show_turn(self, seat: int, round: int) -> None:
        view = self.chair.view
        whose = "Your move" if self._seats[seat] == "You" else f"{words.name(view, view.state.sides[seat].hero)} moves"
        omen = "heroes waste away" if round >= DOOM_ROUND else "the middle hurts" if round >= MIDDLE_ROUND else ""
        self._label("%TurnText", " · ".join(filter(None, [f"Round {round}", whose, omen])))
        plate: Control = self.get_node("%TurnPlate")
        plate.self_modulate = colour(pen.SIDES[seat])

    def _label(self, node: str, text: str) -> None:
        label: Label = self.get_node(node)
        label.text = text

    def _flash(self, control: Control, seconds: float) -> None:
        if control in self._fading:
            self._fading[control].kill()
        control.show()
        tween = self._fading[control] = self.create_tween()
        tween.tween_property(control, "modulate:a", 1.0, 0.12).from_(0.0)
        tween.tween_property(control, "modulate:a", 0.0, 0.3).set_delay(seconds)
        tween.finished.connect(control.hide)
