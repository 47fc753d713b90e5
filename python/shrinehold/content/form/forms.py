"""Each kind's shape and schema, kept between runs, as importing and inspecting the declarations is most of a check."""

import contextlib
import pickle
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from shrinehold.content.cache import Cache, code_stamp
from shrinehold.content.form.schema import Schema
from shrinehold.content.form.shapes import Shape, inspect_together, shape_of
from shrinehold.content.form.validators import schema_of, validator

T = TypeVar("T")


class Forms:
    def __init__(self, declarations: Callable[[], Mapping[str, Any]], cache: Cache | None = None) -> None:
        """`declarations` is only called for what the cache lacks."""
        self._declarations, self._cache = declarations, cache
        self._shapes: dict[str, Shape] = {}

    @cached_property
    def kinds(self) -> dict[str, bool]:
        """Each kind, and whether it has a namespace."""
        return self._remembered(
            "", lambda: {kind: bool(getattr(each, "namespace", "")) for kind, each in self._declarations().items()}
        )

    def __getitem__(self, kind: str) -> Shape:
        return self._shapes.get(kind) or self.shape(kind, lambda: self._make(kind), definition=True)

    def shape(self, name: str, make: Callable[[], Shape], *, definition: bool = False) -> Shape:
        """With its validator ready."""

        def both() -> tuple[Shape, Schema]:
            return (shape := make()), schema_of(shape, definition)

        if name not in self._shapes:
            shape, schema = self._remembered(name, both)
            validator(shape, definition, schema)
            self._shapes[name] = shape
        return self._shapes[name]

    def _make(self, kind: str) -> Shape:
        inspect_together(self._declarations().values())
        return shape_of(self._declarations()[kind])

    def _remembered(self, name: str, make: Callable[[], T]) -> T:
        if self._cache is None:
            return make()
        name = f"{__file__} {name}"  # Two installed copies of the game must not push each other's out.
        if kept := self._cache.recall(name, code_stamp()):
            found: T = pickle.loads(kept)
            return found
        made = make()
        with contextlib.suppress(RecursionError):
            self._cache.keep(name, code_stamp(), pickle.dumps(made))
        return made
