"""Which cards the fan holds in each phase, and what a click on one does."""

from collections import Counter

from godot import Vector2
from scenes.siege.seat import Seat
from scenes.siege.tips import card_face, card_tip, how_to_play, price_facts
from scenes.ui.card import Face
from scenes.ui.fan import Fan
from scenes.ui.line import Fact
from scenes.ui.tooltip import tooltip_of
from shrinehold.siege.actions import Cast, Play
from shrinehold.siege.definitions.card import SiegeCard


class Hand:
    def __init__(self, seat: Seat, fan: Fan) -> None:
        self._seat, self._view, self.fan = seat, seat.view, fan
        self._tooltip = tooltip_of(fan)
        self.moves: list[Play | Cast] = []
        self._faces: list[Face] = []
        self._taken = 0  # Tells two copies of one card apart.
        fan.pressed.connect(self.choose)
        fan.hovered.connect(self._explain)

    def refresh(self) -> None:
        held = self._held()
        self.moves = [move for move, _, _ in held]
        view = self._view
        faces = [card_face(view, card, free=free, playable=not view.unavailable(move)) for move, card, free in held]
        copies = Counter[Play | Cast](Cast(card.id) for card in view.hand)
        for index, move in enumerate(self.moves):
            if copies[move] > 1:  # Copies of a spell share one place, which keeps the hand out of the fight's way.
                faces[index] = faces[index]._replace(name=f"{faces[index].name} ×{copies[move]}")
        if faces != self._faces:
            self._faces = faces
            self.fan.hold(faces)
        self.show_aim()

    def show_aim(self) -> None:
        # A selected building's panel would cover the cards' prices.
        self.fan.sunk = self._view.phase not in ("morning", "training") or self._seat.selected is not None
        copies = [index for index, move in enumerate(self.moves) if move == self._seat.aim]
        self.fan.chosen = self._taken if self._taken in copies else next(iter(copies), None)
        if copies:
            self._tooltip.dismiss(self.fan)

    def choose(self, index: int) -> None:
        if index < len(self.moves):
            self._taken = index
            if not self._seat.take_up(self.moves[index]):
                self.fan.refuse(index)

    def covers(self, on_screen: Vector2) -> bool:
        return any(card.get_global_rect().has_point(on_screen) for card in self.fan.cards)

    def _held(self) -> list[tuple[Play | Cast, SiegeCard, bool]]:
        """Each card with its move, and whether it is free."""
        view = self._view
        if view.lessons:
            return [(Play(card.id), card, True) for card in view.lessons]
        if view.phase in ("won", "lost"):
            return []
        if view.wave_progress[1] or view.phase == "day":
            spells = {card.id: card for card in view.hand if card.type == "spell"}
            return [(Cast(card.id), card, True) for card in spells.values()]
        given = [card for card in view.hand if card.type != "spell"]
        return [(Play(card.id), card, card in given) for card in (*given, *(view.offer if view.picks else ()))]

    def _explain(self, index: int) -> None:
        tooltip = self._tooltip
        if not tooltip:  # The screen is being freed.
            return
        if index < 0 or self.moves[index] == self._seat.aim:
            tooltip.dismiss(self.fan)
            return
        move = self.moves[index]
        card = self._seat.card_of(move)
        advice = [Fact(f"type_{card.type}", how_to_play(card))] if isinstance(move, Play) else []
        advice += price_facts(self._view, card) if isinstance(move, Play) and card in self._view.offer else []
        tip = card_tip(self._view, card, self._view.unavailable(move), *advice)
        tooltip.present(tip, self.fan.lifted_box(index), self.fan)
