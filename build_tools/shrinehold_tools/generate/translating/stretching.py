"""A made-up language for trying layouts: English with accents on its vowels, and a third longer."""

import math
import re

import polib

from shrinehold.content.glossary import is_keyword
from shrinehold.content.language.catalogue import OWN_NAME
from shrinehold.content.wording import KEYWORD

STRETCHED_CODE = "qaa"  # ISO 639 keeps it for private use.
ACCENTED = dict(zip("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ", strict=True))
BLANK = re.compile(r"(\{[^{}]*\}|\|[^\[\]|]+\])")


def fill_with_stretched(po: polib.POFile) -> None:
    for entry in po:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: stretched(entry.msgid), 1: stretched(entry.msgid_plural)}
        else:
            entry.msgstr = stretched("Stretched" if entry.msgid == OWN_NAME else entry.msgid)


def stretched(text: str) -> str:
    """Blanks stay as they are, and keywords keep their terms."""
    marked = KEYWORD.sub(lambda found: f"[{found[1]}|{found[1]}]" if is_keyword(found[0][1:-1]) else found[0], text)
    return "".join(part if number % 2 else _longer(part) for number, part in enumerate(BLANK.split(marked)))


def _longer(words: str) -> str:
    """Letters are doubled evenly along the text, so that its words grow and its lines still break between them."""
    letters = [index for index, letter in enumerate(words) if letter.isalpha()]
    more = min(len(letters), math.ceil(len(words.strip()) / 3))
    doubled = {letters[(2 * each + 1) * len(letters) // (2 * more)] for each in range(more)}
    return "".join(
        ACCENTED.get(letter, letter) + ACCENTED.get(letter.lower(), letter.lower()) * (index in doubled)
        for index, letter in enumerate(words)
    )
