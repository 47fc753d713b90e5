"""The choice of a veteran's promotion."""

from functools import partial

from godot import exposed, signal
from scenes.battle.popup import Popup
from scenes.battle.veterans.promotion_card import PromotionCard
from scenes.content.shelf import shelf
from scenes.sound import speaker
from scenes.ui.nodes import fill
from shrinehold.battle.bands.veterans import promotions_for
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class PromotionDialog(Popup):
    chosen = signal(promotion=str)  # Its id.

    def _ready(self) -> None:
        self.button("Later").pressed.connect(self.hide)

    def present(self, recruit: Recruit, side: int = 0) -> None:
        offered, self.cards = promotions_for(shelf.content, recruit), dict[str, PromotionCard]()
        for card, promotion in fill(self.get_node("%Cards"), PromotionCard, "battle/veterans/promotion_card", offered):
            card.present(promotion, recruit, side, partial(self._choose, promotion.id))
            self.cards[promotion.id] = card
        self.open(tr("Promote {unit}", unit=recruit.name), focus=self.button("Later"))

    def _choose(self, id: str) -> None:
        self.hide()
        speaker.play("battle_promotion")
        self.chosen.emit(id)
