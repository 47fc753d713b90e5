"""Turns the player's clicks and keys into actions."""

from collections.abc import Callable

from godot import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, InputEvent, InputEventMouseButton, Vector2
from scenes.duel.hud.hud import Hud
from scenes.duel.hud.orders import TURNS
from scenes.sound import speaker
from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.duel.actions import Activate, EndTurn, Move, Play, Undo

DRAG = 60  # A card that is let go this far above where it was taken has been dragged to the board.


class Controls:
    def __init__(self, hud: Hud, act: Callable[[tuple[Action, ...]], None], catch_up: Callable[[], None]) -> None:
        """`catch_up` skips what is still being shown of the player's last action, so that no click is lost."""
        self._hud, self._seat, self._act, self._catch_up = hud, hud.seat, act, catch_up
        self._taken_at: Vector2 | None = None
        hud.board.pointed.connect(lambda: self._point(hud.board.cell))
        hud.board.clicked.connect(lambda: self._click(hud.board.cell))
        hud.hand.fan.pressed.connect(self._take_card)
        hud.hand.fan.hovered.connect(self._preview_card)
        hud.orders.ordered.connect(self._order)
        hud.orders.previewed.connect(self._preview)
        hud.undo.pressed.connect(lambda: self._order(Undo()))
        hud.end_turn.pressed.connect(lambda: self._order(EndTurn()))
        hud.end_turn.mouse_entered.connect(lambda: self._preview(EndTurn()))
        hud.end_turn.mouse_exited.connect(lambda: self._preview(None))

    def key(self, event: InputEvent) -> None:
        orders = self._hud.orders
        keys = {"onward": EndTurn(), "undo": Undo(), "power_1": orders.activation()}
        for name, action in {**keys, **{name: orders.turning(way) for name, way in TURNS.items()}}.items():
            if event.is_action_pressed(name):
                self._order(action)
        for index in range(min(9, len(self._hud.hand.cards))):
            if event.is_action_pressed(f"choose_{index + 1}"):
                self._take_card(index)

    def mouse(self, event: InputEventMouseButton) -> None:
        """Every press and release, wherever it falls."""
        if event.button_index == MOUSE_BUTTON_RIGHT and event.pressed:
            self.put_back()
        elif event.button_index == MOUSE_BUTTON_LEFT and event.pressed:
            on_card = any(card.get_global_rect().has_point(event.position) for card in self._hud.hand.fan.cards)
            self._taken_at = event.position if on_card else None
        elif event.button_index == MOUSE_BUTTON_LEFT and self._taken_at and self._seat.held:
            cell = self._hud.board.cell_at(event.position)
            if cell and self._taken_at.y - event.position.y > DRAG:
                self._click(cell)

    def drag(self, to: Vector2) -> None:
        """While a button is down, the board does not hear of the mouse."""
        if self._taken_at and (cell := self._hud.board.cell_at(to)) != self._seat.cell:
            self._seat.previewed = None
            self._point(cell)

    def put_back(self) -> bool:
        held = self._seat.put_back()
        self._hud.show_hints()
        return held

    def _point(self, cell: Cell | None) -> None:
        self._seat.cell = cell
        self.show()

    def _preview(self, action: Action | None) -> None:
        aimed = isinstance(action, Play | Activate) and self._seat.view.choices(action) != [None]
        self._seat.previewed = None if aimed else action
        self.show()

    def _preview_card(self, index: int) -> None:
        cards, self._hud.hand.hovered = self._hud.hand.cards, index
        if index >= 0:
            speaker.play("ui_hover")
        self._preview(Play(cards[index].id) if 0 <= index < len(cards) else None)

    def show(self) -> None:
        """The mouse also comes and goes while the screen is being freed."""
        if self._hud and self._hud.is_inside_tree() and self._hud.ending.is_inside_tree():
            self._hud.show_hints()

    def _take_card(self, index: int) -> None:
        hand, seat = self._hud.hand, self._seat
        play = Play(hand.cards[index].id)
        self._catch_up()
        if not seat.active:
            return
        again, unaimed = seat.held == play and hand.taken == index, seat.view.choices(play) == [None]
        if hindrance := seat.view.unavailable(play):
            hand.fan.refuse(index)
            self._hud.announcer.refuse(hindrance)
        elif again and unaimed:
            self._act((play,))
        else:
            # One that needs no aim is held like any other, so that a key shows its preview before it is played.
            seat.select(None)
            seat.held, hand.taken = None if again else play, index
            speaker.play("card_discard" if again else "card_lift")
            if unaimed:
                self._hud.announcer.prompt(tr("Click the board to play it, or right-click to put it back."))
            self._hud.show_hints()

    def _order(self, action: Action | None) -> None:
        seat = self._seat
        self._catch_up()
        if action is None or not seat.active:
            return
        if isinstance(action, Activate) and seat.view.choices(action) != [None]:
            if hindrance := seat.view.unavailable(action):
                self._hud.announcer.refuse(hindrance)
            seat.held = None if hindrance or seat.held == action else action
            self._hud.show_hints()
        else:
            self._act((action,))

    def _click(self, cell: Cell | None) -> None:
        seat = self._seat
        self._catch_up()
        if not seat.active or self._hud.covered:
            return
        entity = seat.view.world.standing.get(cell) if cell else None
        if cell and seat.place(cell):
            self._hud.announcer.prompt(tr("Now choose its target."))
            self._hud.show_hints()
            return
        if cell and (actions := seat.actions_at(cell)):
            self._act(actions)
            return
        if entity and entity.seat == seat.view.seat and entity.automate:
            self._hud.announcer.refuse(seat.view.refusal(Move(entity.id, entity.cell)) or "")
        mine = entity and entity.seat == seat.view.seat and not entity.automate
        seat.select(entity if mine and entity is not seat.selected else None)
        if mine:
            speaker.play("ui_select")
        self._hud.show_hints()
