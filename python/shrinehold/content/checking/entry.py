"""A definition on its way from the files to the library."""

from dataclasses import dataclass, field

from shrinehold.content.checking.mod import Mod
from shrinehold.content.definition import KeyPath
from shrinehold.content.reading.nodes import Mapping, follow


@dataclass(slots=True, eq=False)
class Layer:
    """A definition or a patch, as one file has it."""

    mod: Mod
    file: str
    kind: str
    node: Mapping


@dataclass(slots=True, eq=False)
class Entry:
    id: str
    # The definition itself, then each patch.
    layers: list[Layer]
    merged: Mapping
    parents: "list[Entry]" = field(default_factory=list)
    # Some parent could not be found, so what seems to be missing may not be.
    orphan: bool = False
    faults: set[tuple[KeyPath, str]] = field(default_factory=set)

    @property
    def kind(self) -> str:
        return self.layers[0].kind

    def writer_of(self, path: KeyPath) -> "tuple[Entry, Layer] | None":
        """Where the value that the merged definition has at this path was written."""
        entry: Entry | None = self
        while entry:
            for layer in reversed(entry.layers):
                if follow(layer.node, path)[2] == len(path):
                    return entry, layer
            entry = next((each for each in reversed(entry.parents) if follow(each.merged, path)[2] == len(path)), None)
        return None
