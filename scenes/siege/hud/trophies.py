"""A row of the bonuses or the relics that the player has."""

from collections.abc import Sequence
from functools import partial

from godot import HFlowContainer, exposed
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.siege.views.sights import BonusSight


@exposed
class Trophies(HFlowContainer):
    def present(self, bonuses: Sequence[BonusSight]) -> None:
        self._bonuses, self.visible, listed = bonuses, bool(bonuses), self.get_child_count()
        for index, (badge, bonus) in enumerate(fill(self, Amount, "siege/hud/bonus", bonuses)):
            badge.present(bonus.rank if bonus.rank > 1 else "", f"bonus_{bonus.id}")
            if index >= listed:
                on_hover(badge, partial(self._tip, index))

    def _tip(self, index: int) -> Tip:
        bonus = self._bonuses[index]
        return Tip(
            bonus.name, (Fact(None, bonus.text),), tr("Relic") if bonus.relic else tr("Rank {rank}", rank=bonus.rank)
        )
