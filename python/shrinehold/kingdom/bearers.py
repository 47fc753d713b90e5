"""Who has triggers and auras, filed so that a question about one tile of a globe asks only those near it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from shrinehold.kingdom.definitions.dialect import GROUPS, Sort
from shrinehold.kingdom.definitions.selectors import NEAR
from shrinehold.kingdom.things import Thing
from shrinehold.rules.rulebook import LENT

if TYPE_CHECKING:
    from shrinehold.kingdom.world import KingdomWorld

# Where an aura may reach: a sort of thing, and ("hex", a tile), ("realm", its place) or ("world", 0).
Area = tuple[Sort, str, int]


class Bearers:
    """It holds until a tile, a building, a unit, a status or an unlock comes or goes."""

    def __init__(self, world: "KingdomWorld") -> None:
        self._world = world
        self._watchers: dict[str, list[Thing]] = defaultdict(list)
        self._radiant: dict[Area, dict[str, list[Thing]]] = {}
        self.touched: set[str] = set()  # The stats and deeds that anything now in the world may bear on.
        # The tiles whose output is not just that of their land and buildings. With None, any tile's may not be.
        self.varying: set[int] | None = set()
        for thing in world.everyone() if world.book.hosts or world.state.statuses else ():
            self.add(thing)

    def add(self, thing: Thing) -> None:
        sheet = self._world.sheet(thing)
        self.touched.update(sheet.changes)
        output_words = self._world.book.output_words
        if not output_words.isdisjoint(sheet.changes):
            self._vary((thing.sort, "hex", thing.number))
        for moment in sheet.watches:
            self._watchers[moment].append(thing)
        for shining in sheet.auras:
            names = (*shining.aura.touches, *([LENT] if shining.aura.status else ()))
            self.touched.update(self._world.book.radiated if shining.aura.status else names)
            for area in self._areas(thing, shining.aura.to or "self"):
                if not output_words.isdisjoint(names):
                    self._vary(area)
                by_name = self._radiant.setdefault(area, {})
                for name in names:
                    by_name.setdefault(name, []).append(thing)

    def watchers(self, moment: str) -> list[Thing]:
        return sorted(self._watchers.get(moment, ()), key=self._world.order)

    def near(self, thing: Thing) -> list[dict[str, list[Thing]]]:
        """Those whose auras may reach it, by what these touch."""
        if not self._radiant:
            return []
        world, sort = self._world, thing.sort
        areas = (sort, "world", 0), (sort, "realm", world.side(thing)), (sort, "hex", world.place(thing))
        return [self._radiant[area] for area in areas if area in self._radiant]

    def reach_buildings(self, hex: int, names: set[str]) -> bool:
        """Whether an aura may bear on one of those for a building there."""
        areas: tuple[Area, ...] = (
            ("building", "world", 0),
            ("building", "realm", self._world.state.owners[hex]),
            ("building", "hex", hex),
        )
        return any(area in self._radiant and not names.isdisjoint(self._radiant[area]) for area in areas)

    def reaching(self, thing: Thing, name: str) -> list[Thing]:
        found = {bearer for by_name in self.near(thing) for bearer in by_name.get(name, ())}
        return sorted(found, key=self._world.order)

    def _vary(self, area: Area) -> None:
        sort, extent, number = area
        if sort in ("tile", "building") and self.varying is not None:
            if extent == "hex":
                self.varying.add(number)
            else:
                self.varying = None

    def _areas(self, bearer: Thing, to: Any) -> Iterator[Area]:
        world = self._world
        word = to if isinstance(to, str) else to.who or "everyone"
        if word not in GROUPS:
            sorts: tuple[Sort, ...] = (bearer.sort,) if word == "self" else ("realm", "tile", "building", "unit")
            place = world.place(bearer) if word == "self" else None
            yield from ((sort, "world", 0) if place is None else (sort, "hex", place) for sort in sorts)
            return
        sort, scope, _ = GROUPS[word]
        steps = {"tile": 0, "neighbours": 1}.get(
            word, None if getattr(to, "origin", 0) else getattr(to, "within", None)
        )
        if steps is not None and steps <= NEAR:
            place = world.place(bearer)
            yield from ((sort, "hex", hex) for hex in (() if place is None else world.map.around(place, int(steps))))
        elif scope == "own" or word in ("realm", "capital"):
            yield sort, "realm", world.side(bearer)
        else:
            yield sort, "world", 0
