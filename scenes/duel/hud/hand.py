"""The cards in the fan."""

from godot import Rect2
from scenes.duel import tips
from scenes.duel.seat import Seat
from scenes.ui.fan import Fan
from scenes.ui.tooltip import Tip
from shrinehold.duel.actions import Play
from shrinehold.duel.definitions.cards import DuelCard


class Hand:
    def __init__(self, seat: Seat, fan: Fan) -> None:
        self._seat, self.fan = seat, fan
        self.cards: list[DuelCard] = []
        self.taken = 0  # Tells two copies of one card apart.
        self.hovered = -1
        self._shown: object = None

    def refresh(self, hidden: bool = False) -> None:
        view = self._seat.view
        self.cards = [] if hidden else [view.world.book.cards[id] for id in view.own.hand]
        faces = [
            tips.card_face(
                card,
                view.content,
                price=view.price(card.id),
                short=view.to_move and view.price(card.id) > view.own.mana,
                playable=not (view.to_move and view.unavailable(Play(card.id))),
            )
            for card in self.cards
        ]
        if faces != self._shown:
            self._shown = faces
            self.fan.hold(faces)
            for shown, card in zip(self.fan.cards, self.cards, strict=True):
                tips.show_numbers(shown, card)

    def show_held(self) -> None:
        self.fan.chosen = self.taken if isinstance(self._seat.held, Play) else None

    def locate(self, id: str) -> Rect2 | None:
        return next((card.outline() for card in self.fan.cards if card.face.id == id), None)

    def tip(self) -> Tip | None:
        """Of the card under the mouse, or else the one that is held."""
        index = self.hovered if self.hovered >= 0 else self.fan.chosen
        if index is None or index >= len(self.cards):
            return None
        view, card = self._seat.view, self.cards[index]
        return tips.card_tip(card, view.content, view.unavailable(Play(card.id)) if view.to_move else None)
