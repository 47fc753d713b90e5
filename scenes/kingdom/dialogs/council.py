"""The realm as a whole: its income and its people, its decrees, the steward and the market."""

from functools import partial
from typing import get_args

from godot import Control, Label, Node, TextureRect, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.hud.stores import mood_facts
from scenes.kingdom.parts.goods import resource_icon
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.parts.task import Task
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import times
from scenes.ui.choices import Choices
from scenes.ui.line import list_facts
from scenes.ui.nodes import fill
from scenes.ui.palette import BAD, GOOD
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.resources import RESOURCE_NAMES
from shrinehold.core.language import later, tr
from shrinehold.kingdom.actions import Appoint, Policy, Trade
from shrinehold.kingdom.definitions.resources import so_much
from shrinehold.kingdom.state import Goods

NAMES, COLUMN, WIDEST = 246, 56, 700  # Widths in the table of income.
POLICIES: dict[str, str] = {"off": later("None"), "balanced": later("Balanced"), **dict(RESOURCE_NAMES.items())}


@exposed
class Council(Sheet):
    _given: str = "food"

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        on_hover(self.get_node("%Mood"), lambda: Tip(tr("Happiness"), tuple(mood_facts(seat.survey))))

    def present(self) -> None:
        self.unfold(tr("Realm"))

    def refresh(self) -> None:
        super().refresh()
        survey, view = self.seat.survey, self.seat.view
        income: Control = self.get_node("%Income")
        income.custom_minimum_size.x = min(WIDEST, NAMES + COLUMN * len(view.resources))
        for head, resource in fill(self.get_node("%Heads"), TextureRect, "kingdom/dialogs/column_head", view.resources):
            head.texture = resource_icon(resource)
        for row, source in fill(self.get_node("%Sources"), Node, "kingdom/dialogs/source", survey.income.sources):
            _enter(row, times(source.label, source.count), source.goods, view.resources)
        _enter(self.get_node("%Total"), tr("In all"), survey.income.total, view.resources)
        list_facts(self.get_node("%Mood"), mood_facts(survey))
        self.note(
            "%StewardNote",
            tr("After each round the steward builds on your empty tiles, and leaves you some of each store."),
        )
        policies: Choices = self.get_node("%Policies")
        policies.offer({each: tr(POLICIES[each]) for each in get_args(Policy)}, view.state.steward, self._appoint)
        self._show_market()
        decrees = [
            Terms(
                each.option.action,
                each.label,
                partial(self.take, each.option),
                None,
                each.text,
                each.option.price,
                each.option.refusal,
            )
            for each in view.abilities()
        ]
        show_offers(self.get_node("%Decrees"), decrees, view.stores)
        self.get_node("%DecreesHead").set("visible", bool(decrees))

    def _show_market(self) -> None:
        view = self.seat.view
        lot, fetched = view.trade
        rate = tr("{lot} of one resource fetches {fetched} of another.", lot=lot, fetched=fetched)
        self.note("%MarketNote", rate if fetched else tr("Build a marketplace to trade."))
        self.get_node("%Market").set("visible", fetched > 0)
        given: Choices = self.get_node("%Given")
        given.offer({each: so_much(view.content, each, lot) for each in view.traded}, self._given, self._give)
        taken = [each for each in view.traded if each != self._given]
        for button, resource in fill(self.get_node("%Trades"), Task, "kingdom/dialogs/trade", taken):
            button.present(
                so_much(view.content, resource, fetched), resource, partial(self.seat.do, Trade(self._given, resource))
            )
            button.icon = resource_icon(resource)

    def _appoint(self, policy: Policy) -> None:
        if policy == self.seat.view.state.steward or not self.seat.do(Appoint(policy)):
            self.refresh()

    def _give(self, resource: str) -> None:
        self._given = resource
        self._show_market()


def _enter(row: Node, name: str, goods: Goods, resources: list[str]) -> None:
    title: Label = row.get_node("Label")
    title.text = name
    for cell, resource in fill(row.get_node("Cells"), Label, "kingdom/dialogs/cell", resources):
        amount = goods.get(resource, 0)
        cell.text, cell.self_modulate = f"{amount:+}" if amount else "", BAD if amount < 0 else GOOD
