"""Suggests an id for each of any number of mistyped ones, in a time that grows no faster than they do."""

from collections.abc import Collection, Iterator
from functools import cached_property

from shrinehold.content.definition import MAX_ID_LENGTH
from shrinehold.content.diagnostics import FEW, nearest, quoted

# So many are compared with every id. For the rest it only finds an id that is one slip of the finger away.
THOROUGH = 20


class Speller:
    def __init__(self, ids: Collection[str]) -> None:
        self._ids = ids
        self._meant: dict[str, str | None] = {}

    def did_you_mean(self, word: str) -> str:
        """The end of a message, or nothing if no id is near."""
        if word not in self._meant:
            thorough = len(self._meant) < THOROUGH
            slip = None if thorough and len(self._ids) <= FEW else self._one_slip_from(word)
            self._meant[word] = slip or (nearest(word, self._ids) if thorough else None)
        return f"; did you mean {quoted(meant)}?" if (meant := self._meant[word]) else ""

    def _one_slip_from(self, word: str) -> str | None:
        return next(filter(None, map(self._by_shortening.get, _shortenings(word))), None)

    @cached_property
    def _by_shortening(self) -> dict[str, str]:
        """Two words that differ by one letter or by one swap are the same once each has lost a letter at most."""
        return {short: id for id in sorted(self._ids) for short in _shortenings(id)} | {id: id for id in self._ids}


def _shortenings(word: str) -> Iterator[str]:
    yield (word := word[:MAX_ID_LENGTH].lower())
    yield from (word[:index] + word[index + 1 :] for index in range(len(word)))
