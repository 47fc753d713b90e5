"""How rules text is put together: from whole phrases with blanks, which a translator can put in any order.

In a phrase, `{name}` is a blank and `[slows]` is a keyword. `[slowed|slows]` shows one word and explains another.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import Formatter

from shrinehold.content.definition import Span, Text
from shrinehold.core.language import counted_template, template, tr

Words = str | Text

KEYWORD = re.compile(r"\[([^\[\]|]+)(?:\|([^\[\]|]+))?\]")


def phrase(text: str, /, **blanks: Words | float) -> Text:
    """`phrase("[slows] {whom} for {seconds} s", whom=whom, seconds=2.5)`. What fills a blank is never parsed."""
    return _filled(template(text), blanks)


def plural(one: str, many: str, n: float, /, **blanks: Words | float) -> Text:
    """`plural("needs {n} [worker]", "needs {n} [workers]", 2)`"""
    return _filled(counted_template(one, many, n), {"n": n, **blanks})


def key(word: str) -> Text:
    """A word of the glossary, by itself."""
    return (Span(tr(word), keyword=True, term=word),)


def bold(words: object) -> Text:
    """Stands out like a keyword, and has no meaning to look up."""
    return (Span(str(words), keyword=True),)


def say(*parts: Words) -> Text:
    """One after the other, as they are. It translates nothing."""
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


def capital(words: Words) -> Text:
    text = say(words)
    return (text[0]._replace(text=text[0].text[0].upper() + text[0].text[1:]), *text[1:]) if text else ()


def sentence(*parts: Words) -> Text:
    """Starts with a capital and ends with a full stop. Nothing in, nothing out."""
    text = capital(say(*parts))
    return phrase("{sentence}.", sentence=text) if text else ()


def _filled(text: str, blanks: Mapping[str, Words | float]) -> Text:
    parts: list[Words] = []
    for piece, term in _pieces(text):
        filled: list[Words] = []
        for words, name, form, _ in Formatter().parse(piece):
            filled += [words] if name is None else [words, _shown(blanks[name], form or "")]
        parts += [(Span("".join(span.text for span in say(*filled)), True, term),)] if term else filled
    return say(*parts)


def _shown(value: Words | float, form: str) -> Words:
    if isinstance(value, tuple):
        return value
    return format(value, form or ("g" if isinstance(value, float) else ""))


@lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[tuple[str, str], ...]:
    """The runs of a phrase, each with the glossary's term for it if it is a keyword."""
    pieces, start = [], 0
    for found in KEYWORD.finditer(text):
        pieces += [(text[start : found.start()], ""), (found[1], found[2] or found[1])]
        start = found.end()
    return (*pieces, (text[start:], ""))
