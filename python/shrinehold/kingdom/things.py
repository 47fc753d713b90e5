"""A realm, a tile, a building, a unit or an unlock, as the rules language handles it."""

from zlib import crc32

from shrinehold.kingdom.definitions.dialect import Sort
from shrinehold.kingdom.state import State
from shrinehold.rules.statuses import Held

SORTS: tuple[Sort, ...] = ("realm", "tile", "building", "unit", "unlock")
NUMBERS = 1 << 24


def id_of(sort: Sort, number: int, kind: str = "") -> int:
    """It stays the same whatever else is built, and whatever an edit adds to the content."""
    name = crc32(kind.encode()) if sort in ("building", "unlock") else 0
    return (name * NUMBERS + number) * len(SORTS) + SORTS.index(sort)


def parts_of(id: int) -> tuple[Sort, int]:
    return SORTS[id % len(SORTS)], id // len(SORTS) % NUMBERS


class Thing:
    """A handle on a part of the state. A world makes one for each, so that they can be told apart by identity."""

    __slots__ = ("_state", "id", "kind", "number", "realm", "sort")

    def __init__(self, state: State, sort: Sort, number: int, kind: str, realm: int) -> None:
        self._state, self.sort, self.id = state, sort, id_of(sort, number, kind)
        self.number = number  # A tile's or a building's hex, a unit's id, or else the realm's place.
        self.kind = kind  # The id of a building, an unlock, or a unit's class.
        self.realm = realm  # Of what is not on the map. A tile and its buildings change hands.

    @property
    def statuses(self) -> tuple[Held, ...]:
        return self._state.statuses.get(self.id, ())

    @statuses.setter
    def statuses(self, held: tuple[Held, ...]) -> None:
        others = {id: each for id, each in self._state.statuses.items() if id != self.id}
        self._state.statuses = {**others, self.id: held} if held else others
