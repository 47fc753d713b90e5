"""What each keyword of the rules text means."""

from collections.abc import Iterable

from shrinehold.content.definition import Span
from shrinehold.core.deferred import Deferred
from shrinehold.core.language import tr
from shrinehold.core.mode import all_modes

# The catalogue for translators takes these terms and meanings as they stand, so they need no mark.
GLOSSARY = Deferred(lambda: {term: says for mode in all_modes().values() for term, says in mode.glossary.items()})


def is_keyword(term: str) -> bool:
    return _entry(term) in GLOSSARY


def explain(term: str) -> str:
    """The meaning of an English keyword, which may have a capital or be in the plural, in the player's language."""
    return tr(GLOSSARY[_entry(term)])


def meanings(text: Iterable[Span]) -> dict[str, str]:
    """Each keyword of a text, once and as the text shows it, with its meaning."""
    shown: dict[str, tuple[str, str]] = {}
    for span in text:
        if meaning := meaning_of(span):
            shown.setdefault(_entry(span.term), (span.text, meaning))
    return dict(shown.values())


def meaning_of(span: Span) -> str:
    return span.meaning or (explain(span.term) if is_keyword(span.term) else "")


def _entry(term: str) -> str:
    word = term.lower()
    return word if word in GLOSSARY else word.removesuffix("s")
