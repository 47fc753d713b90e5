"""The first hand, from which the player may put cards back to draw others.

It lies in the place of the hand, so that the board and the rival can be studied meanwhile.
"""

from functools import partial

from godot import InputEvent, exposed, signal
from scenes.duel.offer_card import OfferCard
from scenes.sound import speaker
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import empty, fill
from shrinehold.core.language import tr, trn
from shrinehold.duel.actions import Mulligan
from shrinehold.duel.view import DuelView


@exposed
class MulliganDialog(Dialog):
    decided = signal(action=object)

    def _ready(self) -> None:
        self.button("Confirm").pressed.connect(lambda: self.decided.emit(Mulligan(tuple(sorted(self._marked)))))

    def present(self, view: DuelView) -> None:
        self._marked: set[int] = set()
        self.cards: list[OfferCard] = []
        empty(row := self.get_node("%Cards"))
        for shown, id in fill(row, OfferCard, "duel/offer_card", view.own.hand):
            shown.present(view.world.book.cards[id], view.content, price=view.price(id))
            shown.pressed.connect(partial(self._toggle, len(self.cards)))
            self.cards.append(shown)
        self._show_marks()
        self.open("", focus=self.button("Confirm"))

    def _unhandled_key_input(self, event: InputEvent) -> None:
        for place in range(min(9, len(self.cards)) if self.visible and self.settled else 0):
            if event.is_action_pressed(f"choose_{place + 1}"):
                self._toggle(place)

    def _toggle(self, place: int) -> None:
        self._marked ^= {place}
        speaker.play("card_discard" if place in self._marked else "card_lift")
        self._show_marks()

    def _show_marks(self) -> None:
        for place, card in enumerate(self.cards):
            card.cross(place in self._marked)
        count = len(self._marked)
        self.button("Confirm").text = (
            trn("Redraw {n} card", "Redraw {n} cards", count) if count else tr("Keep them all")
        )
