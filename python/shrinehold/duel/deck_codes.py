"""A deck as a short line of text, such as `mage-0Kf9Tz-b7QpL2xAm-4c`, to send to a friend.

After the hero come the cards held once, those held twice, and so on, and last a checksum. A card is three characters
made from its id, so a code holds for as long as its cards exist, whatever else is added to the game.
"""

import hashlib
import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable

from shrinehold.content.library import Content
from shrinehold.core.language import tr
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero

DIGITS = string.digits + string.ascii_letters
LONGEST = 500
MOST_CARDS = 100
_FORM = re.compile(r"([a-z0-9_]+)((?:-(?:[0-9a-zA-Z]{3})*)+)-([0-9a-zA-Z]{2})")


class BadCode(ValueError):
    """The message is for the player."""


def to_code(hero: str, cards: Iterable[str]) -> str:
    copies = Counter(cards)
    numbers = range(1, max(copies.values(), default=1) + 1)
    groups = ("".join(sorted(_digest(id, 3) for id in copies if copies[id] == number)) for number in numbers)
    body = "-".join([hero, *groups])
    return f"{body}-{_digest(body, 2)}"


def from_code(text: str, content: Content) -> tuple[Hero, tuple[str, ...]]:
    """The deck may be half built, or hold cards that are still locked. Raises BadCode."""
    code = "".join(text.split())  # A mail or a chat may have broken the line.
    if len(code) > LONGEST or not (found := _FORM.fullmatch(code)):
        raise BadCode(tr("That is not a deck code, or a part of it is missing."))
    if found[3] != _digest(found[1] + found[2], 2):
        raise BadCode(tr("That deck code has a mistake in it. Copy all of it again."))
    if (hero := content.of(Hero).get(found[1])) is None:
        raise BadCode(tr("That deck is for the hero {id}, whose mod is not switched on.", id=repr(found[1])))
    known: dict[str, list[str]] = defaultdict(list)
    for card in content.of(DuelCard).values():
        if not hero.bar(card, content):
            known[_digest(card.id, 3)].append(card.id)
    cards: list[str] = []
    for copies, group in enumerate(found[2].split("-")[1:], 1):
        for ids in (known[group[start : start + 3]] for start in range(0, len(group), 3)):
            if not ids:
                raise BadCode(tr("That deck has a card that {hero} lacks here. It may need a mod.", hero=tr(hero.name)))
            if ids[1:]:
                names = {"one": tr(content[ids[0]].name), "other": tr(content[ids[1]].name)}
                raise BadCode(tr("A deck code cannot tell {one} from {other}.", **names))
            cards += ids * copies
    if len(cards) > MOST_CARDS:
        raise BadCode(tr("That deck has more than {most} cards.", most=MOST_CARDS))
    return hero, tuple(sorted(cards))


def _digest(text: str, length: int) -> str:
    number, base = int.from_bytes(hashlib.sha256(text.encode()).digest()), len(DIGITS)
    return "".join(DIGITS[number // base**place % base] for place in range(length))
