"""Which cards, statuses and relics bear on each question of the rules.

With well over a hundred cards, nearly every question is touched by one of them, but seldom by one that is on the
board. These sets let the world find that out without asking the language.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from shrinehold.duel.state import Entity
from shrinehold.rules.auras import Aura
from shrinehold.rules.rulebook import Rulebook, Sheet
from shrinehold.rules.statuses import Held

Bearers = frozenset[str]
"""The ids of cards, heroes and statuses, and the addresses of relics. It may hold too many, but never too few."""

ANYONE = "*"  # Among bearers: it may bear on any entity at all, as a tile does.


class Reach(NamedTuple):
    own: Bearers  # They bear on it for whoever has them.
    others: Bearers  # And these for anyone, while they are on the board.


def carries(entity: Entity, bearers: Bearers) -> bool:
    """Whether its weapon, a status or a relic is among them."""
    for held in entity.statuses:
        if held.status in bearers:
            return True
    return entity.arms in bearers or not bearers.isdisjoint(entity.relics)


class Index:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._statuses = {id: book.sheet((), (Held(id),)) for id in book.statuses}
        hosts = [(host, book.sheet((host,), ())) for host in book.hosts]
        self._tiles = [sheet for host, sheet in hosts if host.startswith("tiles/")]
        self._sheets = [*(each for each in hosts if not each[0].startswith("tiles/")), *self._statuses.items()]
        self.radiant = self._having(lambda sheet: bool(sheet.auras))
        self.of_tiles = {name for sheet in self._tiles for name in sheet.changes}

    def of_stat(self, stat: str) -> Reach:
        """It leaves out what a tile does to whoever stands on it, which `of_tiles` lists."""
        own = frozenset(id for id, sheet in self._sheets if self._changes(sheet, (stat,), ()))
        return Reach(own, self.reaching((stat,), ()))

    def of_deed(self, deed: str) -> Reach:
        own = self._having(lambda sheet: self._changes(sheet, (), (deed,)))
        return Reach(own, self.reaching((), (deed,)) | (own & {ANYONE}))

    def of_moment(self, moment: str) -> Reach:
        book, own = self._book, self.listening(moment)
        if ANYONE in own or moment in book.remembered or moment in book.script:
            return Reach(own, frozenset({ANYONE}))
        return Reach(own, self._having(lambda sheet: moment in sheet.watches))

    def listening(self, moment: str) -> Bearers:
        lent = any(self._lends(aura, lambda sheet: moment in sheet.listeners) for aura in self._reaching_auras())
        return self._having(lambda sheet: moment in sheet.listeners) | ({ANYONE} if lent else set())

    def of_any(self, stats: tuple[str, ...] = (), deeds: tuple[str, ...] = ()) -> Bearers:
        """All that bears on one of those, for whomever."""
        return self._having(lambda sheet: self._changes(sheet, stats, deeds)) | self.reaching(stats, deeds)

    def reaching(self, stats: tuple[str, ...], deeds: tuple[str, ...]) -> Bearers:
        def bears(aura: Aura[Any]) -> bool:
            return _bears(aura, stats, deeds) or self._lends(aura, lambda lent: self._changes(lent, stats, deeds))

        return self._having(lambda sheet: any(bears(each.aura) for each in sheet.auras))

    def _having(self, test: Callable[[Sheet], bool]) -> Bearers:
        found = [id for id, sheet in self._sheets if test(sheet)]
        return frozenset([*found, ANYONE] if any(map(test, self._tiles)) else found)

    def _changes(self, sheet: Sheet, stats: tuple[str, ...], deeds: tuple[str, ...]) -> bool:
        return any(_bears(each.aura, stats, deeds) for name in stats + deeds for each in sheet.changes.get(name, ()))

    def _lends(self, aura: Aura[Any], test: Callable[[Sheet], bool]) -> bool:
        return aura.status in self._statuses and test(self._statuses[aura.status or ""])

    def _reaching_auras(self) -> Iterable[Aura[Any]]:
        return (each.aura for sheet in (*self._tiles, *(sheet for _, sheet in self._sheets)) for each in sheet.auras)


def _bears(aura: Aura[Any], stats: tuple[str, ...], deeds: tuple[str, ...]) -> bool:
    """`attack` is both a stat and a deed."""
    tables = (aura.adds, aura.scales, aura.at_least, aura.at_most)
    return any(deed in aura.forbids for deed in deeds) or any(stat in table for stat in stats for table in tables)
