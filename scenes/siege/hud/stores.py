"""The player's resources, with tomorrow's harvest, and the workers."""

from functools import partial

from godot import PanelContainer, exposed
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.glossary import explain
from shrinehold.content.resources import RESOURCE_NAMES, RESOURCES, Resource
from shrinehold.core.language import tr
from shrinehold.siege.view import SiegeView


@exposed
class Stores(PanelContainer):
    def open(self, view: SiegeView) -> None:
        self._view, self._had = view, view.stores
        self.amounts: dict[Resource, Amount] = {each: self.get_node(f"%{each.title()}") for each in RESOURCES}
        self._workers: Amount = self.get_node("%Workers")
        for resource, amount in self.amounts.items():
            on_hover(amount, partial(self._tip, resource))
        on_hover(self._workers, self._workers_tip)

    def refresh(self) -> None:
        stores, income, workforce = self._view.stores, self._view.income, self._view.workforce
        for resource, amount in self.amounts.items():
            amount.present(stores[resource], gain=income.get(resource, 0))
            if stores[resource] != self._had[resource]:
                amount.bump()
        self._had = stores
        self._workers.present(workforce.spare, short=workforce.needed > workforce.total)

    def _tip(self, resource: Resource) -> Tip:
        have = Fact(resource, tr("You have {n}.", n=self._view.stores[resource]))
        coming = Fact(
            "sun",
            tr(
                "Tomorrow's harvest should bring {n}, with what your gatherers carry in today.",
                n=self._view.income.get(resource, 0),
            ),
        )
        return Tip(tr(RESOURCE_NAMES[resource]), (have, coming))

    def _workers_tip(self) -> Tip:
        total, needed, _ = self._view.workforce
        needs = Fact("worker", tr("You have {total}, and your buildings need {needed}.", total=total, needed=needed))
        idle = [Fact("warning", tr("Some stand idle. Build a town, or rest a building."))] if needed > total else []
        return Tip(tr("Spare workers"), (needs, *idle, Fact(None, explain("worker"))))
