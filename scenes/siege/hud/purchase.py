"""A button with what it costs, or what it brings, beside it."""

from collections.abc import Callable

from godot import Button, HBoxContainer, exposed
from scenes.settings.keys import key_name
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.siege.state import Stores


@exposed
class Purchase(HBoxContainer):
    def open(self, icon_name: str, buy: Callable[[], object], tip: Callable[[], Tip | None], action: str = "") -> None:
        """`action` is its hotkey's."""
        self.button: Button = self.get_node("%Button")
        self.button.icon, self._buy, self._action = icon(icon_name), buy, action
        self.button.pressed.connect(buy)
        on_hover(self.button, tip)

    def present(self, words: str, amounts: Stores, stores: Stores | None) -> None:
        """With no `stores`, the amounts are gained."""
        key = key_name(self._action) if self._action else ""
        self.button.text = tr("{words} ({key})", words=words, key=key) if key else words
        due = [(resource, amount) for resource, amount in amounts.items() if amount]
        for shown, (resource, amount) in fill(self.get_node("%Price"), Amount, "ui/price", due):
            shown.present(
                amount if stores else f"+{amount}", resource, short=bool(stores and amount > stores[resource])
            )

    def press_key(self) -> None:
        if self.is_visible_in_tree():
            self._buy()
