"""All that has happened, newest last."""

from godot import PanelContainer, RichTextLabel, exposed
from scenes.ui.line import Fact
from scenes.ui.pictures import icon
from scenes.ui.rules_text import as_text


@exposed
class Log(PanelContainer):
    def add(self, fact: Fact) -> None:
        """Written span by span, never as markup, so that a name stays text."""
        lines: RichTextLabel = self.get_node("%Lines")
        lines.newline()
        if isinstance(fact.icon, str):
            lines.add_image(icon(fact.icon), 14, 14)
            lines.add_text(" ")
        for span in as_text(fact.text):
            if span.keyword:
                lines.push_color(lines.get_theme_color("keyword_color"))
            lines.add_text(span.text)
            lines.pop_all()
