"""One line of facts: an icon, and rules text beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import HBoxContainer, Node, Texture2D, TextureRect, exposed
from scenes.ui.nodes import fill
from scenes.ui.pictures import icon
from scenes.ui.rules_text import RulesText
from shrinehold.content.definition import Text


class Fact(NamedTuple):
    icon: str | Texture2D | None
    text: Text | str


@exposed
class Line(HBoxContainer):
    def present(self, fact: Fact) -> None:
        picture: TextureRect = self.get_node("%Icon")
        text: RulesText = self.get_node("%Text")
        picture.visible = fact.icon is not None
        picture.texture = icon(fact.icon) if isinstance(fact.icon, str) else fact.icon
        text.write(fact.text)


def list_facts(parent: Node, facts: Sequence[Fact]) -> None:
    for line, fact in fill(parent, Line, "ui/line", facts):
        line.present(fact)
