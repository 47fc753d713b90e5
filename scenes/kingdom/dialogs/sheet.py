"""What the kingdom's dialogs share: the seat, the stores at their foot, and a way to be drawn anew after an order."""

from godot import Button
from scenes.kingdom.parts.goods import show_stores
from scenes.kingdom.seat import Seat
from scenes.ui.dialog import Dialog
from scenes.ui.rules_text import RulesText
from shrinehold.content.definition import Text
from shrinehold.kingdom.views.sights import Option


class Sheet(Dialog):
    optional = True  # Esc closes it.

    def attach(self, seat: Seat) -> None:
        self.seat = seat
        if self.has_node("%Done"):
            self.button("Done").pressed.connect(self.hide)

    def refresh(self) -> None:
        show_stores(self.get_node("%Purse"), self.seat.view.stores)

    def unfold(self, title: str, *, danger: bool = False, focus: Button | None = None) -> None:
        self.refresh()
        self.open(title, danger=danger, focus=focus or self.button("Done"), quick=self.optional)

    def note(self, name: str, words: Text | str) -> None:
        text: RulesText = self.get_node(name)
        text.write(words)
        text.visible = bool(words)

    def take(self, option: Option) -> bool:
        return self.seat.do(option.action)
