"""Whether a translation has the blanks and keywords of the text that it translates."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shrinehold.content.definition import Severity
from shrinehold.content.diagnostics import did_you_mean, listed, quoted
from shrinehold.content.glossary import is_keyword
from shrinehold.content.reading.text import FORBIDDEN
from shrinehold.content.wording import KEYWORD
from shrinehold.core.language import blanks_in

MAX_LETTERS = 2000
BLANK = re.compile(r"\{\w+\}")


class Misfit(NamedTuple):
    message: str
    hint: str
    mark: str = ""  # What to point at in the translation.
    severity: Severity = "error"


def misfits(translated: str, english: Sequence[str]) -> Iterator[Misfit]:
    """`english` is one text, or the two forms of a counted one."""
    if len(translated) > MAX_LETTERS:
        yield Misfit(f"this translation is longer than the limit of {MAX_LETTERS:,} characters", "Shorten it.")
    elif found := FORBIDDEN.search(translated):
        yield Misfit(f"the invisible character U+{ord(found[0]):04X} is not allowed", "Delete it.")
    else:
        yield from _blanks(translated, english)
        yield from _keywords(translated, english)


def _blanks(translated: str, english: Sequence[str]) -> Iterator[Misfit]:
    counted = {"{n}"} if len(english) > 1 else set()
    try:
        offered = blanks_in("".join(english))
    except ValueError:
        return  # A name or a story, in which braces are plain text.
    try:
        used = blanks_in(translated) if offered or counted else set(BLANK.findall(translated))
    except ValueError:
        yield Misfit("a brace here has no partner", "Close the blank, or write `{{` or `}}` for a brace itself.")
        return
    allowed = sorted(offered | counted)
    for blank in (strangers := sorted(used - offered - counted)):
        hint = f"Leave the names of blanks in English: {listed(allowed, 'and')}." if allowed else "Remove it."
        yield Misfit(f"the English text has no blank {quoted(blank)}{did_you_mean(blank, allowed)}", hint, blank)
    # The form for one may well spell its number out.
    if not strangers and (lacking := sorted(offered - used - counted)):
        message = f"this translation leaves out {listed(lacking, 'and')}"
        yield Misfit(message, "Put each blank wherever it belongs in your sentence.", severity="warning")


def _keywords(translated: str, english: Sequence[str]) -> Iterator[Misfit]:
    terms = [term for found in KEYWORD.finditer(" ".join(english)) if is_keyword(term := found[2] or found[1])]
    for found in KEYWORD.finditer(translated) if terms else ():
        if not is_keyword(found[2] or found[1]):
            meant = f"[{found[1]}|{terms[0]}]"
            hint = f"Write your word, a bar and the English keyword, as in {quoted(meant)}."
            yield Misfit(f"{quoted(found[0])} names no keyword, so nothing can explain it", hint, found[0])
    if terms and not KEYWORD.search(translated):
        message = f"this translation does not mark the keyword {quoted(terms[0])}, so it will not explain itself"
        yield Misfit(message, f"Write it as `[your word|{terms[0]}]`.", severity="warning")
