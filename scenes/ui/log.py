"""What has happened, newest last."""

from collections.abc import Iterable

from godot import RichTextLabel, exposed
from scenes.ui.line import Fact
from scenes.ui.pictures import icon
from scenes.ui.rules_text import as_text

MOST_LINES = 200


@exposed
class Log(RichTextLabel):
    _lines = 0

    def rewrite(self, facts: Iterable[Fact]) -> None:
        self.clear()
        self._lines = 0
        for fact in list(facts)[-MOST_LINES:]:
            self.add(fact)

    def add(self, fact: Fact) -> None:
        """Written span by span, never as markup, so that a name stays text."""
        if self._lines:
            self.newline()
        self._lines += 1
        if fact.icon is not None:
            self.add_image(icon(fact.icon) if isinstance(fact.icon, str) else fact.icon, 16, 16)
            self.add_text(" ")
        for span in as_text(fact.text):
            if span.keyword:
                self.push_color(self.get_theme_color("keyword_color"))
            self.add_text(span.text)
            self.pop_all()
        if self._lines > MOST_LINES:
            self.remove_paragraph(0)
