"""The cards in the fan."""

from scenes.duel import tips
from scenes.duel.chair import Chair
from scenes.ui.fan import Fan
from scenes.ui.tooltip import tooltip_of
from shrinehold.content.duel.cards import DuelCard
from shrinehold.duel.actions import Play


class Hand:
    def __init__(self, chair: Chair, fan: Fan) -> None:
        self._chair, self.fan, self._tooltip = chair, fan, tooltip_of(fan)
        self.cards: list[DuelCard] = []
        self.taken = 0  # Tells two copies of one card apart.
        self._shown: object = None
        fan.hovered.connect(self._explain)

    def refresh(self, hidden: bool = False) -> None:
        view = self._chair.view
        self.cards = [] if hidden else [view.arena.book.cards[id] for id in view.own.hand]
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

    def show_wish(self) -> None:
        self.fan.chosen = self.taken if isinstance(self._chair.wish, Play) else None
        if self.fan.chosen is not None:
            self._tooltip.dismiss(self.fan)

    def _explain(self, index: int) -> None:
        if not self._tooltip:  # The screen is being freed.
            return
        if not 0 <= index < len(self.cards) or index == self.fan.chosen:
            self._tooltip.dismiss(self.fan)
            return
        view, card = self._chair.view, self.cards[index]
        tip = tips.card_tip(card, view.content, view.unavailable(Play(card.id)) if view.to_move else None)
        self._tooltip.present(tip, self.fan.lifted_box(index), self.fan)
