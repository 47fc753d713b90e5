"""Which cards, statuses, relics and tiles bear on each question of the rules: a stat, a deed or a moment.

With well over a hundred cards, nearly every question is touched by one of them, but seldom by one that is on the
board. So each question has two bits, and the world finds out with one `&` whether it need ask the language at all.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import count
from operator import or_
from typing import Any

from shrinehold.rules.auras import Aura
from shrinehold.rules.rulebook import Rulebook, Sheet
from shrinehold.rules.statuses import Held

Bits = int
"""A question's lower bit is for what bears on its own bearer, and its higher one for what reaches others."""

RADIANT = 1  # It has an aura that reaches out, whatever that changes.


class Questions:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        places = count(1, 2)
        self.stats, self.deeds, self.moments = (
            _table({name: 3 << next(places) for name in sorted(names)})
            for names in (book.touched, book.forbidden, book.noticed)
        )
        self.for_others = sum(2 << place for place in range(1, next(places), 2))
        self.of_status = _table({id: self._of(book.sheet((), (Held(id),))) for id in book.statuses})
        self.of_host = _table({host: self._of(book.sheet((host,), ())) for host in book.hosts})
        self.of_tile = _table({host.removeprefix("tiles/"): bits for host, bits in self._of_tiles()})
        # Tallies and a scenario's triggers hear their moments whoever is there, and a plan may cross any tile.
        heard = sum(self.moments[each] for each in book.remembered | book.script.keys())
        underfoot = reduce(or_, self.of_tile.values(), 0) & ~sum(self.moments.values())
        self.always = underfoot | heard & self.for_others

    def about(self, stats: tuple[str, ...] = (), deeds: tuple[str, ...] = ()) -> Bits:
        return sum(self.stats[each] for each in stats) + sum(self.deeds[each] for each in deeds)

    def _of_tiles(self) -> Iterator[tuple[str, Bits]]:
        return ((host, bits) for host, bits in self.of_host.items() if host.startswith("tiles/"))

    def _of(self, sheet: Sheet) -> Bits:
        bits = self._all_of(sheet) & ~self.for_others
        for moment in sheet.watches:
            bits |= self.moments[moment]
        for aura in (each.aura for each in sheet.auras):
            lent = self._all_of(self._book.sheet((), (Held(aura.status),))) if aura.status else 0
            bits |= RADIANT | (self._touched_by(aura) | lent) & self.for_others
        return bits

    def _all_of(self, sheet: Sheet) -> Bits:
        """Both bits of each question on which it bears for its bearer."""
        bits = sum(self.moments[moment] for moment in sheet.listeners)
        for changes in sheet.changes.values():
            for each in changes:
                bits |= self._touched_by(each.aura)
        return bits

    def _touched_by(self, aura: Aura[Any]) -> Bits:
        """`attack` is both a stat and a deed."""
        return self.about(tuple({*aura.adds, *aura.scales, *aura.at_least, *aura.at_most}), tuple({*aura.forbids}))


def _table(bits: dict[str, Bits]) -> dict[str, Bits]:
    return defaultdict(int, bits)
