"""A table that is made when it is first read, so that importing its module does not import all that it lists."""

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


class Deferred(Mapping[str, T]):
    def __init__(self, make: Callable[[], Mapping[str, T]]) -> None:
        self._made = functools.cache(make)

    def __getitem__(self, key: str) -> T:
        return self._made()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made())

    def __len__(self) -> int:
        return len(self._made())
