"""A hand of cards: dealt from below, fanned out, and lifted under the mouse.

No card hides another. As the hand grows its cards narrow, and then they lie in two rows.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from godot import MOUSE_BUTTON_LEFT, Control, InputEvent, InputEventMouseButton, Rect2, Vector2, exposed, signal
from scenes.settings.current import settings
from scenes.settings.keys import key_name
from scenes.ui import clock
from scenes.ui.card import Card, Face
from scenes.ui.card_shapes import FULL, LOW, LOW_HEAD, NARROWEST
from scenes.ui.nodes import make

SPACING, TILT, LIFT, GROWTH = 148, math.radians(1.8), 20, 1.08
SUNK = 76  # Leaves the picture and the name in sight.
GAP, WIDEST = 3, 170
DEAL_GAP = 0.07
EASING = 16
KEYED = 9


class Pose(NamedTuple):
    box: Rect2
    turn: float = 0
    scale: float = 1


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
            box, turn, size = self._pose(index)
            place, card.slot = box.position, self._slot(index)
            card.reshape(box.size)
            near = card.position.distance_to(place) < 0.4
            self.at_rest &= near
            if self._waits[card] <= 0:
                step = 1 if near or settings.reduced_motion else share
                card.position = card.position.lerp(place, step)
                card.rotation += (turn - card.rotation) * step
                card.scale = card.scale.lerp(Vector2(size, size), step)
            card.shine(size > 1 and card.face.playable)
            card.z_index = 2 if card is self._under_mouse else int(index == self.chosen)

    @property
    def lowered(self) -> bool:
        """Its cards make way for the board, and show no more than their names."""
        return self.sunk or self.chosen is not None

    def hold(self, faces: Sequence[Face]) -> None:
        """Cards that it holds already stay; new ones are dealt, and the rest are put away."""
        old, self.cards, dealt = self.cards, [], 0
        for index, face in enumerate(faces):
            if card := next((each for each in old if each.face.id == face.id), None):
                old.remove(card)
            else:
                card = self._deal(dealt * DEAL_GAP)
                dealt += 1
            key = key_name(f"choose_{index + 1}") if index < KEYED else ""
            card.present(face, key, self._resting(index, len(faces)).box.size)
            self.move_child(card, -1)
            self.cards.append(card)
        self.at_rest = False
        for card in old:
            self._put_away(card)
        if self._under_mouse:
            self._hover(self._under_mouse if self._under_mouse in self.cards else None)

    def lifted_box(self, index: int) -> Rect2:
        """Where the card is on screen when it is lifted."""
        lifted = self._lifted(index).box
        return Rect2(self.global_position + lifted.position, lifted.size).grow_individual(12, 22, 12, 0)

    def refuse(self, index: int) -> None:
        """A shake of the head."""
        self.cards[index].rotation += 0.12

    def _pose(self, index: int) -> Pose:
        if self.cards[index] is self._under_mouse:
            return self._lifted(index)
        pose = self._resting(index, len(self.cards))
        if index == self.chosen:
            return Pose(pose.box, 0, GROWTH if pose.box.size == FULL else 1.02)
        return pose

    def _lifted(self, index: int) -> Pose:
        """The card under the mouse has its full size, whatever room the hand has."""
        middle = self._resting(index, len(self.cards)).box.get_center().x
        return Pose(Rect2(Vector2(round(middle - FULL.x / 2), self.size.y - FULL.y - LIFT), FULL), 0, GROWTH)

    def _resting(self, index: int, count: int) -> Pose:
        room = self.size.x + GAP
        if room // count - GAP < NARROWEST:
            return self._in_two_rows(index, count)
        spacing = min(SPACING, room // count)
        size = Vector2(min(FULL.x, spacing - GAP), FULL.y)
        out = index - (count - 1) / 2
        bend = out * min(1, 5 / count) if spacing >= FULL.x + 8 else 0
        sunk = SUNK * self.sunk if self.chosen is None else SUNK + 34 * (index != self.chosen)
        corner = Vector2(
            (self.size.x - size.x) / 2 + out * spacing, self.size.y - size.y - 14 + bend * bend * 2.2 + sunk
        )
        return Pose(Rect2(corner.round(), size), bend * TILT)

    def _in_two_rows(self, index: int, count: int) -> Pose:
        """Sunk, each row shows only its costs and names."""
        columns = -(-count // 2)
        row, column = divmod(index, columns)
        spacing = min(WIDEST, (self.size.x + GAP) // columns)
        x = (self.size.x + GAP - spacing * (count - columns if row else columns)) / 2 + column * spacing
        step = LOW_HEAD if self.lowered else LOW + 1
        return Pose(Rect2(round(x), self.size.y - (2 - row) * step, spacing - GAP, LOW))

    def _slot(self, index: int) -> Rect2:
        """In one row it reaches down to the screen's edge, and up to the top of the card when that is lifted."""
        box = self._resting(index, len(self.cards)).box
        if box.size.y == LOW:
            return box
        top = min(box.position.y, self._pose(index).box.position.y)
        return Rect2(box.position.x, top, box.size.x, max(self.size.y, box.end.y) - top)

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
