"""A definition on its way from the files to the library."""

from collections.abc import Callable
from dataclasses import dataclass, field

from shrinehold.content.checking.merging import retrace
from shrinehold.content.checking.mod import Mod
from shrinehold.content.definition import KeyPath
from shrinehold.content.form.values import FLAGS
from shrinehold.content.reading.nodes import Mapping, Scalar, follow, is_empty


@dataclass(slots=True, eq=False)
class Layer:
    """A definition or a patch, as one file has it."""

    mod: Mod
    file: str
    kind: str
    line: int
    # Or how to read it, for a definition of the game that has passed before and extends nothing.
    source: Mapping | Callable[[], Mapping]

    @property
    def node(self) -> Mapping:
        if not isinstance(self.source, Mapping):
            self.source = self.source()
        return self.source

    def says(self, key: str) -> bool | None:
        """The value of `abstract` or `remove`, if it is there and is a flag."""
        value = self.node.values.get(key)
        return FLAGS.get(value.text) if type(value) is Scalar and value.plain else None


@dataclass(slots=True, eq=False)
class Entry:
    id: str
    # The definition itself, then each patch.
    layers: list[Layer]
    # With all that it inherits; or how to get that, since most of the game's own are never looked at.
    merge: Mapping | Callable[[], Mapping]
    parents: "list[Entry]" = field(default_factory=list)
    # Some parent could not be found, so what seems to be missing may not be.
    orphan: bool = False
    # A template: it may lack keys, and is no part of the game.
    abstract: bool = False
    # A patch has taken it out of the game. Like a template, it can still be extended.
    removed: bool = False
    faults: set[tuple[KeyPath, str]] = field(default_factory=set)
    # If a mod has taken the id that its files give it.
    former_id: str = ""

    @property
    def written_id(self) -> str:
        return self.former_id or self.id

    @property
    def merged(self) -> Mapping:
        if not isinstance(self.merge, Mapping):
            self.merge = self.merge()
        return self.merge

    @property
    def kind(self) -> str:
        return self.layers[0].kind

    @property
    def in_game(self) -> bool:
        return not (self.removed or self.abstract)

    def ancestors(self) -> list[str]:
        """The ids of all that it extends, the nearest first."""
        found, seen = [self], {self}
        for entry in found:
            found += [parent for parent in dict.fromkeys(entry.parents) if parent not in seen]
            seen.update(entry.parents)
        return [each.id for each in found[1:]]

    def writer_of(self, path: KeyPath) -> "tuple[Entry, Layer] | None":
        """Where the value that the merged definition has at this path was written."""
        entry: Entry | None = self
        while entry:
            for layer in reversed(entry.layers):
                if self.path_in(layer.node, path) is not None:
                    return entry, layer
            entry = next((each for each in entry.parents[::-1] if self.path_in(each.merged, path) is not None), None)
        return None

    def path_in(self, source: Mapping, path: KeyPath) -> KeyPath | None:
        """Where a layer or a parent has what the merged definition has at this path, if it does."""
        there = retrace(self.merged, path, source)
        _, value, taken = follow(source, there)
        left_out = is_empty(value) and value is not follow(self.merged, path)[1]
        return there if taken == len(there) and not left_out else None
