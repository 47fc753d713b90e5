"""One bonus on offer."""

from godot import Button, Label, TextureRect, exposed, signal
from scenes.settings.keys import key_name
from scenes.ui.line import Fact
from scenes.ui.pictures import icon
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.siege.views.sights import BonusSight


@exposed
class Choice(Button):
    chosen = signal(index=int)

    def _ready(self) -> None:
        on_hover(self, self._tip)

    def _pressed(self) -> None:
        self.chosen.emit(self.get_index())

    def present(self, bonus: BonusSight) -> None:
        self._bonus = bonus
        picture: TextureRect = self.get_node("%Icon")
        rules: RulesText = self.get_node("%Rules")
        picture.texture = icon(f"bonus_{bonus.id}", size=picture.custom_minimum_size.y)
        rules.write(bonus.text)
        rank = tr("Rank {rank}", rank=bonus.rank) if bonus.rank > 1 else tr("New")
        for name, text in (
            ("%Name", bonus.name),
            ("%Rank", rank),
            ("%Key", key_name(f"choose_{self.get_index() + 1}")),
        ):
            label: Label = self.get_node(name)
            label.text = text

    def _tip(self) -> Tip | None:
        bonus = self._bonus
        return Tip(bonus.name, (Fact(None, bonus.text),)) if any(span.keyword for span in bonus.text) else None
