"""All the content of one game, checked and with inheritance settled."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from shrinehold.content.definition import Definition

D = TypeVar("D", bound=Definition)
T = TypeVar("T")


class Content:
    """Never changes once made, so games share it and a copy of a game need not copy it.

    It is indexed by address, which for all but a kind with a namespace is the id.
    """

    def __init__(self, definitions: Iterable[Definition], complete: bool = True) -> None:
        # False only during a check that found errors: what seems to be lacking may just be broken.
        self.complete = complete
        by_address = {each.address: each for each in definitions}
        self._by_address: Mapping[str, Definition] = {key: by_address[key] for key in sorted(by_address)}
        self._by_class: dict[type, Mapping[str, Any]] = {}
        self._facts: dict[object, Any] = {}

    def of(self, kind: type[D]) -> Mapping[str, D]:
        """The definitions of that class or a subclass, in the order of their ids."""
        if kind not in self._by_class:
            self._by_class[kind] = {each.id: each for each in self if isinstance(each, kind)}
        return self._by_class[kind]

    def once(self, fact: Callable[["Content"], T]) -> T:
        """Works out a fact about all the content on first use, so that asking it for each card stays cheap."""
        if fact not in self._facts:
            self._facts[fact] = fact(self)
        found: T = self._facts[fact]
        return found

    @cached_property
    def digest(self) -> str:
        """The same for the same rules, however their files were written."""
        rules = {each.address: each for each in self if not each.cosmetic}
        return hashlib.sha256(msgspec.json.encode(rules, order="sorted")).hexdigest()[:16]

    def __getitem__(self, id: str) -> Definition:
        return self._by_address[id]

    def get(self, address: str) -> Definition | None:
        return self._by_address.get(address)

    def addresses_of(self, id: str) -> list[str]:
        """Of whatever has that id, in no namespace and then in each. It reads no definition."""
        return [each for each in (id, *(f"{namespace}/{id}" for namespace in self.namespaces)) if each in self]

    @cached_property
    def namespaces(self) -> list[str]:
        return sorted({address.partition("/")[0] for address in self._by_address if "/" in address})

    def __contains__(self, id: object) -> bool:
        return id in self._by_address

    def __iter__(self) -> Iterator[Definition]:
        return iter(self._by_address.values())

    def __len__(self) -> int:
        return len(self._by_address)

    def __deepcopy__(self, memo: object) -> "Content":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process is sent the definitions, and works the facts out again: many cannot be pickled."""
        return Content, (list(self), self.complete)
