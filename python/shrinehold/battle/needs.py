"""Which words of the rules language one battle can come to need.

The rules skip every question that nothing can bear on. Judged by all the content, one boss with an aura would slow
every battle down, so each battle is judged by what is in it, and by all that this can summon, give or lay.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.definitions.statuses import BattleStatus
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import Monster, UnitClass
from shrinehold.battle.definitions.veterans import Promotion
from shrinehold.content.definition import Definition, Part
from shrinehold.content.library import Content
from shrinehold.rules.auras import Aura
from shrinehold.rules.parts import parts_within
from shrinehold.rules.triggers import Trigger

Need = tuple[str, str]
"""A sort of use, such as `heard`, and the moment, stat or deed that it is of."""

# The keys that name things without bringing them to the field.
_IDLE: dict[type, tuple[str, ...]] = {
    UnitClass: ("skills", "teaches", "reactions", "outfit"),
    Monster: ("terrains",),
    Promotion: ("promotes", "teaches"),
    Terrain: ("patches", "swaps", "structures"),
}


class Needs(dict[str, frozenset[Need]]):
    """By id, those of every definition with that id and of all that they name in turn."""

    def __init__(self, content: Content) -> None:
        self._by_id: dict[str, list[Definition]] = {}
        for each in content:
            if isinstance(each, Host | Usable | BattleStatus | Horoscope):
                self._by_id.setdefault(each.id, []).append(each)
        self._own: dict[str, tuple[frozenset[Need], frozenset[str]]] = {}

    def __missing__(self, id: str) -> frozenset[Need]:
        found: frozenset[Need] = frozenset()
        seen, left = {id}, [id]
        while left:
            if (next_id := left.pop()) not in self._own:
                self._own[next_id] = self._read(self._by_id.get(next_id, ()))
            needs, named = self._own[next_id]
            found |= needs
            left += named - seen
            seen |= named
        self[id] = found
        return found

    def of(self, parts: Iterable[Part]) -> frozenset[Need]:
        """Of what is no definition of a unit or a ground, such as a scenario."""
        needs, named = self._read(parts)
        return needs.union(*[self[id] for id in named])

    def _read(self, parts: Iterable[Part]) -> tuple[frozenset[Need], frozenset[str]]:
        """Any word that is an id counts as naming it. Counting too much only costs time."""
        needs: set[Need] = set()
        words: set[str] = set()
        for each in parts:
            idle = _IDLE.get(type(each), ())
            words.update(_words({key: value for key, value in msgspec.to_builtins(each).items() if key not in idle}))
            made: list[Part] = []  # Short keys and a boss's phases stand for more than is written.
            if powers := getattr(each, "powers", None):
                made = [*powers.auras, *powers.triggers]
                words.update(powers.keywords)
            needs.update(need for one in (each, *made) for _, part in parts_within(one) for need in _needs(part))
        return frozenset(needs), frozenset(words & self._by_id.keys())


def _needs(part: Part) -> Iterator[Need]:
    if isinstance(part, Aura):
        yield from (("touched", name) for name in part.touches)
        if part.status or part.to not in (None, "self"):
            yield "any", "radiated"
    elif isinstance(part, Trigger):
        yield "heard", part.when
        if part.of not in (None, "self"):
            yield "watched", part.when
    elif isinstance(part, BattleStatus) and part.skills:
        yield "any", "skills"
    if moment := getattr(part, "happened", None):
        yield "remembered", moment
    if getattr(part, "lasts", None) == 0:
        yield "any", "brief"


def _words(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.items() if isinstance(data, dict) else data:
            yield from _words(each)
