"""How rules text is put together from words, keywords and numbers."""

from collections.abc import Iterable

from shrinehold.content.definition import Span, Text

Words = str | Text


def key(word: str) -> Text:
    """A word that the glossary explains."""
    return (Span(word, keyword=True),)


def say(*parts: Words) -> Text:
    spans: list[Span] = []
    for part in parts:
        for span in (Span(part),) if isinstance(part, str) else part:
            if spans and not span.keyword and not spans[-1].keyword:
                spans[-1] = Span(spans[-1].text + span.text)
            elif span.text:
                spans.append(span)
    return tuple(spans)


def joined(parts: Iterable[Words], between: str = " ") -> Text:
    """The parts that are not empty, with something between them."""
    return say(*[each for part in parts if part for each in (between, part)][1:])


def sentence(*parts: Words) -> Text:
    """Starts with a capital and ends with a full stop. Nothing in, nothing out."""
    text = say(*parts)
    if not text:
        return ()
    first, *rest = text
    return say((first._replace(text=first.text[0].upper() + first.text[1:]), *rest), ".")


def count(number: float, one: str, many: str = "") -> str:
    return f"{number:g} {one if number == 1 else many or one + 's'}"
