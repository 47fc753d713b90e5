"""What statuses and auras make of a thing's stats, and which deeds they forbid it."""

from collections.abc import Collection
from typing import Any

from shrinehold.core.language import tr
from shrinehold.rules.amounts import LARGEST, value
from shrinehold.rules.context import Context
from shrinehold.rules.rulebook import LENT, Rulebook, Sheet, Shining
from shrinehold.rules.selectors import admits, holds
from shrinehold.rules.statuses import Held
from shrinehold.rules.things import T, Things


class Stats(Things[T]):
    __slots__ = ("_judging",)

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self._judging = False  # An aura is being asked, so other auras do not count.

    def sheet(self, thing: T) -> Sheet:
        return self.book.sheet(self.ids(thing), thing.statuses)

    def stat(self, thing: T, stat: str, other: T | None = None, by: tuple[str, ...] = ()) -> int:
        return self.changed(thing, stat, self.base(thing, stat), other, by)

    def changed(
        self, thing: T, stat: str, number: int, other: T | None = None, by: tuple[str, ...] = (), parts: int = 1
    ) -> int:
        """What statuses and auras make of a number, such as the damage of a blow from `other` that comes `by` fire.

        With `parts`, the number and the answer count that many to a point, so that a percentage of little is kept.
        """
        if stat not in self.book.touched:
            return number
        if stat not in self.book.radiated and (
            (sheet := self.sheet(thing)).added.get(stat) or stat not in sheet.changes
        ):
            return number + parts * sheet.added.get(stat, 0)
        judging = self._judging
        bearing = self._bearing(thing, stat, other, by)
        self._judging = True
        try:
            number += parts * sum([value(aura.adds[stat], at, thing) for aura, at in bearing if stat in aura.adds])
            for aura, at in bearing:
                if stat in aura.scales:
                    number = min(LARGEST, number * max(0, value(aura.scales[stat], at, thing)) // 100)
            for aura, at in bearing:
                if stat in aura.at_least:
                    number = max(number, parts * value(aura.at_least[stat], at, thing))
            for aura, at in bearing:
                if stat in aura.at_most:
                    number = min(number, parts * value(aura.at_most[stat], at, thing))
        finally:
            self._judging = judging
        return number

    def may(self, thing: T, deed: str, other: T | None = None, by: tuple[str, ...] = ()) -> bool:
        if deed not in self.book.forbidden:
            return True
        sheet = self.sheet(thing)
        if deed not in sheet.changes and deed not in self.book.radiated:
            return True
        if deed in sheet.banned:
            return False
        # A stat may have the same name.
        return not any(deed in aura.forbids for aura, _ in self._bearing(thing, deed, other, by))

    def because(self, thing: T, deed: str, refusal: str) -> str:
        """That refusal, with the name of the status of its own that is behind it."""
        id = next((id for id in self.sheet(thing).stacks if deed in self.book.statuses[id].forbids), None)
        return tr("{status}: {refusal}", status=tr(self.book.statuses[id].name), refusal=refusal) if id else refusal

    def stacks(self, thing: T, status: str) -> int:
        own = self.sheet(thing).stacks.get(status, 0)
        if own or LENT not in self.book.radiated:
            return own
        return self.lent(thing).stacks.get(status, 0)

    def tags(self, thing: T) -> Collection[str]:
        own = self.sheet(thing).tags
        return own | self.lent(thing).tags if LENT in self.book.radiated else own

    def shown(self, thing: T) -> dict[str, int]:
        """The stacks of each status that it has: its keywords, those that it was given, and those that auras lend."""
        return self.lent(thing).stacks | self.sheet(thing).stacks

    def lent(self, thing: T) -> Sheet:
        """Of the statuses that auras lend it, and that it does not have already."""
        held: list[Held] = []
        if LENT in self.book.radiated:
            own = self.sheet(thing)
            for shining, at in self.reaching(thing, LENT, None, ()):
                if (id := shining.aura.status) and id not in own.stacks and id not in own.immune:
                    held.append(Held(id, source=at.doer.id if id in self.book.sourced else None))
        return self.book.sheet((), tuple(held))

    def reaching(self, thing: T, name: str, other: T | None, by: tuple[str, ...]) -> list[tuple[Shining, Context[Any]]]:
        """The auras that reach out, touch that stat or deed, and hold for it now."""
        if self._judging:
            return []
        found = []
        self._judging = True
        try:
            for bearer in self.radiant():
                for shining in self.sheet(bearer).auras:
                    aura = shining.aura
                    if aura.status if name == LENT else name in aura.touches:
                        at = self._asking(bearer, shining, other, by)
                        if admits(aura.to or "self", at, thing) and holds(aura.condition, at, thing):
                            found.append((shining, at))
        finally:
            self._judging = False
        return found

    def _bearing(self, thing: T, name: str, other: T | None, by: tuple[str, ...]) -> list[tuple[Any, Context[Any]]]:
        """All that bears on a stat or a deed of it now. While an aura is asked, only what is plain counts."""
        own, found = self.sheet(thing).changes.get(name, []), []
        if name in self.book.radiated:
            own = own + self.lent(thing).changes.get(name, [])
            found = [(shining.aura, at) for shining, at in self.reaching(thing, name, other, by)]
        judging, self._judging = self._judging, True
        try:
            for shining in own:
                aura, at = shining.aura, self._asking(thing, shining, other, by)
                if aura.plain or (not judging and holds(aura.condition, at, thing)):
                    found.append((aura, at))
        finally:
            self._judging = judging
        return found

    def _asking(self: Any, bearer: T, shining: Shining, other: T | None, by: tuple[str, ...]) -> Context[Any]:
        context = Context(self, bearer, () if other is None else (other,), None, by)
        context.stacks, context.source = shining.stacks, shining.source
        return context
