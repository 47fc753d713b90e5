"""One bonus, relic or branch on offer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from godot import Button, Control, Texture2D, TextureRect, exposed
from scenes.settings.keys import key_name
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.definition import Text

LEAST_HEIGHT, MARGINS = 212, 34


class Offered(NamedTuple):
    name: str
    picture: Texture2D
    terms: str
    text: Text
    facts: Sequence[Fact] = ()


@exposed
class Choice(Button):
    def _ready(self) -> None:
        on_hover(self, self._tip)
        self._rows: Control = self.get_node("Rows")
        self._rows.minimum_size_changed.connect(self._fit)

    def _pressed(self) -> None:
        self._choose(self.get_index())

    def present(self, offered: Offered, choose: Callable[[int], None]) -> None:
        self._offered, self._choose = offered, choose
        picture: TextureRect = self.get_node("%Icon")
        rules: RulesText = self.get_node("%Rules")
        picture.texture, picture.custom_minimum_size.y = offered.picture, offered.picture.get_height()
        rules.write(offered.text)
        write(self, "%Name", offered.name)
        write(self, "%Rank", offered.terms)
        write(self, "%Key", key_name(f"choose_{self.get_index() + 1}"))
        list_facts(self.get_node("%Facts"), offered.facts)

    def _fit(self) -> None:
        """A button does not grow round its children by itself."""
        self.custom_minimum_size.y = max(LEAST_HEIGHT, self._rows.get_combined_minimum_size().y + MARGINS)

    def _tip(self) -> Tip | None:
        name, text = self._offered.name, self._offered.text
        return Tip(name, glossed=text) if any(span.keyword for span in text) else None
