"""The scenarios that the player has won."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from shrinehold.core import places
from shrinehold.core.formats import Format
from shrinehold.core.store import Store


class Victories(Struct):
    """What `scenarios.json` holds."""

    won: dict[str, list[int]] = {}  # By id: the numbers of the side goals that any victory has earned.

    def with_one(self, id: str, stars: Iterable[int]) -> "Victories":
        return Victories(self.won | {id: sorted({*self.won.get(id, ()), *stars})})


VICTORIES = Format("shrinehold-scenarios", Victories)


def victories_store(tell: Callable[[str], None]) -> Store[Victories]:
    return Store(places.data() / "scenarios.json", VICTORIES, tell)
