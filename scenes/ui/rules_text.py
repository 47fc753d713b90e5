"""Rules text with its keywords in bold. It is never parsed, so whatever an author wrote stays text."""

from godot import RichTextLabel, exposed
from shrinehold.content.definition import Span, Text, plain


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
            self.add_text(span.text)
            self.pop_all()

    def fit(self, text: Text, sizes: tuple[int, ...]) -> None:
        """At the first of those sizes at which it fits; failing all, as much as fits at the last."""
        self.write(text)
        for size in sizes:
            self.add_theme_font_size_override("normal_font_size", size)
            self.add_theme_font_size_override("bold_font_size", size)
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
