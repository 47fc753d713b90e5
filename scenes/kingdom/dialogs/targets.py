"""Every tile that can be attacked, side by side, so that the round's one attack is chosen with open eyes."""

from collections.abc import Callable
from functools import partial

from godot import ScrollContainer, exposed, signal
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.hud.tile_words import conditions, tile_picture
from scenes.kingdom.parts.target import Plan, show_plans
from scenes.kingdom.prospects import horoscope_facts, prize_facts, risk_facts
from scenes.ui.choices import Choices
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr, trn
from shrinehold.kingdom.views.sights import Prospect

MOST = 12  # An empire's border has hundreds of tiles.


def _size(prospect: Prospect) -> int:
    return len(prospect.tiles) + prospect.unexplored + 2 * bool(prospect.prize)


ORDERS: dict[str, tuple[str, Callable[[Prospect], tuple[int, int]]]] = {
    "balanced": (later("Most promising"), lambda each: (each.odds * _size(each), each.odds)),
    "prize": (later("Richest"), lambda each: (_size(each), sum(each.yields.values()))),
    "odds": (later("Safest"), lambda each: (each.odds, _size(each))),
}


@exposed
class Targets(Sheet):
    visited = signal(hex=int)
    attacked = signal(hex=int)

    _order = "balanced"

    def present(self) -> None:
        self.unfold(tr("Where to attack"))
        self._sort(self._order)

    def refresh(self) -> None:
        super().refresh()
        survey = self.seat.survey
        prospects = [each for hex in survey.targets if (each := survey.prospect(hex))]
        shown = sorted(prospects, key=ORDERS[self._order][1], reverse=True)[:MOST]
        order: Choices = self.get_node("%Order")
        order.offer({id: tr(name) for id, (name, _) in ORDERS.items()}, self._order, self._sort)
        count = len(prospects)
        told = trn(
            "You attack once a round, and {n} tile is in reach.",
            "You attack once a round, and {n} tiles are in reach.",
            count,
        )
        self.note("%Note", told)
        show_plans(self.get_node("%Plans"), [self._plan(each) for each in shown])

    def _plan(self, prospect: Prospect) -> Plan:
        survey, hex = self.seat.survey, prospect.hex
        tile = survey.tile(hex)
        facts = [*prize_facts(prospect), *risk_facts(survey, prospect)]
        sure = prospect.foregone
        return Plan(
            prospect,
            tile.name,
            tile_picture(survey, tile),
            [*facts, *horoscope_facts(prospect.horoscope, brief=True)],
            tr("Overrun") if sure else tr("Take this capital") if survey.is_capital(hex) else tr("Attack"),
            partial(self._leave, partial(self.take, sure) if sure else partial(self.attacked.emit, hex), hex),
            partial(self._leave, lambda: None, hex),
            [*horoscope_facts(prospect.horoscope), *conditions(tile)],
        )

    def _leave(self, then: Callable[[], object], hex: Hex) -> None:
        self.hide()
        self.visited.emit(hex)
        then()

    def _sort(self, order: str) -> None:
        scroll: ScrollContainer = self.get_node("%Scroll")
        scroll.scroll_vertical = 0
        if order != self._order:
            self._order = order
            self.refresh()
