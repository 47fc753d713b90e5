"""Notes what some work asks of the content, so that it need be done again only when that has changed."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec

from shrinehold.content.definition import Definition, class_path
from shrinehold.content.library import Content, D

T = TypeVar("T")


class Reliance(msgspec.Struct, array_like=True):
    """Whole classes of definitions, by their paths, and single addresses whether or not anything is there."""

    classes: set[str] = set()
    addresses: set[str] = set()

    def meets(self, other: "Reliance") -> bool:
        return not (self.classes.isdisjoint(other.classes) and self.addresses.isdisjoint(other.addresses))

    def take_in(self, other: "Reliance") -> bool:
        """Says whether it grew."""
        before = len(self.classes) + len(self.addresses)
        self.classes |= other.classes
        self.addresses |= other.addresses
        return len(self.classes) + len(self.addresses) > before


def lineage(declaration: type) -> list[str]:
    """The classes by which `Content.of` finds a definition of this one."""
    return [class_path(each) for each in declaration.__mro__]


class WatchedContent(Content):
    def __init__(self, content: Content) -> None:
        super().__init__((), content.complete)
        self._whole, self._by_address = content, _Noting(content, self)
        self.namespaces = content.namespaces
        self.reliance = Reliance()
        self._askers: dict[object, dict[int, Reliance]] = {}

    def of(self, kind: type[D]) -> Mapping[str, D]:
        self.reliance.classes.add(class_path(kind))
        return self._whole.of(kind)

    def once(self, fact: Callable[[Content], T]) -> T:
        self._askers.setdefault(fact, {})[id(self.reliance)] = self.reliance
        return super().once(fact)

    def share_facts(self) -> None:
        """Where `reliance` was replaced between pieces of work: each relies on what another found out for both."""
        growing = True
        while growing:
            growing = False
            for askers in self._askers.values():
                shared = Reliance()
                for each in askers.values():
                    shared.take_in(each)
                growing |= sum(each.take_in(shared) for each in askers.values()) > 0


class _Noting(Mapping[str, Definition]):
    def __init__(self, content: Content, watcher: WatchedContent) -> None:
        self._content, self._watcher = content, watcher

    def __getitem__(self, address: Any) -> Definition:
        self._watcher.reliance.addresses.add(str(address))
        return self._content[address]

    def __iter__(self) -> Iterator[str]:
        self._watcher.reliance.classes.add(class_path(Definition))
        return (each.address for each in self._content)

    def __len__(self) -> int:
        self._watcher.reliance.classes.add(class_path(Definition))
        return len(self._content)
