"""Resources in a row, as icons with numbers."""

from godot import Node, Texture2D
from scenes.ui.amount import Amount
from scenes.ui.cutouts import emblem
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from shrinehold.content.resources import RESOURCES
from shrinehold.kingdom.definitions.resources import in_order
from shrinehold.kingdom.state import Goods

ICON = 32


def resource_icon(id: str) -> Texture2D:
    return icon(id) if id in RESOURCES else emblem(f"resources/{id}", ICON)


def show_price(row: Node, price: Goods, stores: Goods | None = None) -> None:
    """What the stores cannot pay is marked."""
    for amount, resource in _amounts(row, "kingdom/parts/price", {id: n for id, n in price.items() if n}):
        amount.present(price[resource], short=stores is not None and stores.get(resource, 0) < price[resource])


def show_gains(row: Node, goods: Goods) -> None:
    for amount, resource in _amounts(row, "kingdom/parts/price", {id: n for id, n in goods.items() if n}):
        amount.present(f"{goods[resource]:+}")


def show_stores(row: Node, stores: Goods) -> None:
    for amount, resource in _amounts(row, "ui/amount", stores):
        amount.present(stores[resource])


def _amounts(row: Node, scene: str, goods: Goods) -> list[tuple[Amount, str]]:
    amounts = list(fill(row, Amount, scene, in_order(goods)))
    for amount, resource in amounts:
        amount.picture.texture = resource_icon(resource)
    return amounts
