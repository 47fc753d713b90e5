"""A hand of cards: dealt from below, fanned out, and lifted under the mouse."""

import math
from collections.abc import Sequence

from godot import MOUSE_BUTTON_LEFT, Control, InputEvent, InputEventMouseButton, Rect2, Vector2, exposed, signal
from scenes.settings.current import settings
from scenes.settings.keys import key_name
from scenes.ui import clock
from scenes.ui.card import Card, Face
from scenes.ui.nodes import make

SIZE = Vector2(136, 188)
SPACING, TILT, LIFT, GROWTH = 148, math.radians(1.8), 20, 1.08
SUNK = 76  # Leaves the picture and the name in sight.
DEAL_GAP = 0.07
EASING = 16


@exposed
class Fan(Control):
    pressed = signal(index=int)
    hovered = signal(index=int)  # -1 when the mouse has left.

    def _ready(self) -> None:
        self.cards: list[Card] = []
        self.chosen: int | None = None
        self.sunk = False
        self.at_rest = True
        self._under_mouse: Card | None = None
        self._waits: dict[Card, float] = {}

    def _process(self, delta: float) -> None:
        seconds = clock.animated(delta)
        share, self.at_rest = 1 - math.exp(-EASING * seconds), True
        for index, card in enumerate(self.cards):
            self._waits[card] -= seconds
            place, turn, size = self._pose(index)
            near = card.position.distance_to(place) < 0.4
            self.at_rest &= near
            if self._waits[card] <= 0:
                step = 1 if near or settings.reduced_motion else share
                card.position = card.position.lerp(place, step)
                card.rotation += (turn - card.rotation) * step
                card.scale = card.scale.lerp(Vector2(size, size), step)
            card.shine(size > 1 and card.face.playable)
            card.z_index = 2 if card is self._under_mouse else int(index == self.chosen)

    def hold(self, faces: Sequence[Face]) -> None:
        """Cards that it holds already stay; new ones are dealt, and the rest are put away."""
        old, self.cards, dealt = self.cards, [], 0
        for index, face in enumerate(faces):
            if card := next((each for each in old if each.face.id == face.id), None):
                old.remove(card)
            else:
                card = self._deal(dealt * DEAL_GAP)
                dealt += 1
            card.present(face, key=key_name(f"choose_{index + 1}"))
            self.move_child(card, -1)
            self.cards.append(card)
        self.at_rest = False
        for card in old:
            self._put_away(card)
        if self._under_mouse:
            self._hover(self._under_mouse if self._under_mouse in self.cards else None)

    def lifted_box(self, index: int) -> Rect2:
        """Where the card is on screen when it is lifted."""
        corner = self.global_position + Vector2(self._pose(index)[0].x, self.size.y - SIZE.y - LIFT)
        return Rect2(corner, SIZE).grow_individual(12, 22, 12, 0)

    def refuse(self, index: int) -> None:
        """A shake of the head."""
        self.cards[index].rotation += 0.12

    def _pose(self, index: int) -> tuple[Vector2, float, float]:
        count = len(self.cards)
        spacing = min(SPACING, (self.size.x - SIZE.x) / max(1, count - 1))
        out = (index - (count - 1) / 2) * min(1, 5 / count)
        x = (self.size.x - SIZE.x) / 2 + (index - (count - 1) / 2) * spacing
        y = self.size.y - SIZE.y - 14
        if self.cards[index] is self._under_mouse:
            return Vector2(round(x), y + 14 - LIFT), 0, GROWTH
        if index == self.chosen:
            return Vector2(round(x), y + SUNK), 0, GROWTH
        sunk = SUNK + 34 if self.chosen is not None else SUNK * self.sunk
        return Vector2(round(x), y + out * out * 2.2 + sunk), out * TILT, 1

    def _deal(self, wait: float) -> Card:
        card = make(Card, "ui/card")
        self.add_child(card)
        card.position, card.rotation = Vector2(self.size.x * 0.2, self.size.y + 60), -0.5
        self._waits[card] = wait
        card.mouse_entered.connect(lambda: self._hover(card))
        card.mouse_exited.connect(lambda: self._hover(None) if self._under_mouse is card else None)
        card.gui_input.connect(lambda event: self._click(card, event))
        return card

    def _put_away(self, card: Card) -> None:
        del self._waits[card]
        card.mouse_filter = Control.MOUSE_FILTER_IGNORE
        tween = card.create_tween().set_parallel()
        tween.tween_property(card, "position:y", self.size.y + 20, 0.2)
        tween.tween_property(card, "modulate:a", 0.0, 0.2)
        tween.finished.connect(card.queue_free)

    def _hover(self, card: Card | None) -> None:
        self._under_mouse = card if card in self.cards else None
        self.hovered.emit(self.cards.index(self._under_mouse) if self._under_mouse else -1)

    def _click(self, card: Card, event: InputEvent) -> None:
        clicked = isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MOUSE_BUTTON_LEFT
        if clicked and card in self.cards:
            self.pressed.emit(self.cards.index(card))
