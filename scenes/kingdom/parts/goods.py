"""Resources in a row, as icons with numbers."""

from godot import Node
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill
from shrinehold.content.resources import RESOURCES
from shrinehold.kingdom.state import Goods


def show_price(row: Node, price: Goods, stores: Goods | None = None) -> None:
    """What the stores cannot pay is marked."""
    for amount, resource in fill(row, Amount, "kingdom/parts/price", [each for each in RESOURCES if price.get(each)]):
        amount.present(
            price[resource], resource, short=stores is not None and stores.get(resource, 0) < price[resource]
        )


def show_gains(row: Node, goods: Goods) -> None:
    for amount, resource in fill(row, Amount, "kingdom/parts/price", [each for each in RESOURCES if goods.get(each)]):
        amount.present(f"{goods[resource]:+}", resource)


def show_stores(row: Node, stores: Goods) -> None:
    for amount, resource in fill(row, Amount, "ui/amount", RESOURCES):
        amount.present(stores.get(resource, 0), resource)
