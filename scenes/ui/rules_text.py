"""Rules text with its keywords in bold. It is never parsed, so whatever an author wrote stays text."""

import re
from itertools import product

from godot import RichTextLabel, exposed
from shrinehold.content.definition import Span, Text, plain

# A line never ends between a number and its unit.
BEFORE_UNIT = re.compile(r"(?<=\d) (?=(s|XP|food|timber|metal|money)\b)|(?<=[Rr]ange) (?=\d)")

SQUEEZES = (0.875, 0.75, 0.68)


def as_text(words: Text | str) -> Text:
    return (Span(words),) if isinstance(words, str) else words


@exposed
class RulesText(RichTextLabel):
    _shown: Text = ()

    def write(self, words: Text | str) -> None:
        if (text := as_text(words)) == self._shown:
            return
        self._shown = text
        self.clear()
        for span in text:
            if span.keyword:
                self.push_bold()
                self.push_color(self.get_theme_color("keyword_color"))
            self.add_text(BEFORE_UNIT.sub("\N{NO-BREAK SPACE}", span.text))
            self.pop_all()

    def fit(self, text: Text, sizes: tuple[int, ...]) -> None:
        """At the first of those sizes that fits, a sentence to a line if it can; then narrowed; last, cut short."""
        width = self.size.x * self.scale.x
        self.scale.x, self.size.x = 1, width
        by_sentence = tuple(span._replace(text=span.text.replace(". ", ".\n")) for span in text)
        for size, layout in product(sizes, (by_sentence, text)):
            self.write(layout)
            self.add_theme_font_size_override("normal_font_size", size)
            self.add_theme_font_size_override("bold_font_size", size)
            if self.get_content_height() <= self.size.y:
                return
        for squeeze in SQUEEZES:
            self.scale.x, self.size.x = squeeze, width / squeeze
            if self.get_content_height() <= self.size.y:
                return
        letters = min(len(plain(text)), 160)
        while letters > 0 and self.get_content_height() > self.size.y:
            letters -= 4
            self.write(_cut(text, letters))


def _cut(text: Text, letters: int) -> Text:
    kept = []
    for span in text:
        kept.append(span._replace(text=span.text[: max(0, letters)]))
        letters -= len(span.text)
    return (*kept, Span("…"))
