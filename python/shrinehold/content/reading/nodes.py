"""A YAML file as a tree. A scalar stays as it was typed until a declaration says what it should be."""

from msgspec import Struct

from shrinehold.content.definition import KeyPath, Severity
from shrinehold.content.diagnostics import Diagnostic

NULLS = frozenset({"", "~", "null", "Null", "NULL"})
# A key at the top of a file that starts so only holds an anchor, as in GitLab's and Docker's YAML.
HOLDERS = (".", "x-")


class Placed(Struct, array_like=True, gc=False):
    line: int
    column: int


class Scalar(Placed, tag=0):
    text: str
    plain: bool = True
    # A comment that begins like a word (`#fire`) and so may have been meant as part of the text.
    comment: str = ""


class Sequence(Placed, tag=1):
    items: "list[Node]"


class Mapping(Placed, tag=2):
    keys: dict[str, Scalar]
    values: "dict[str, Node]"


Node = Scalar | Sequence | Mapping
START = Placed(1, 1)


class Document(Struct, array_like=True):
    """What could be read of one file. `lost_ids` are those of definitions that a syntax error made unreadable."""

    root: Node | None
    diagnostics: list[Diagnostic]
    lost_ids: list[str] = []


def is_null(node: Node) -> bool:
    return type(node) is Scalar and node.plain and node.text in NULLS


def is_empty(node: Node) -> bool:
    """Nothing was typed after the key. Unlike `null`, that removes nothing."""
    return type(node) is Scalar and node.plain and not node.text


def follow(node: Node, path: KeyPath) -> tuple[Placed, Node, int]:
    """Goes as far along the path as the tree does, and gives the last key, its value and the steps taken."""
    key: Placed = node
    for taken, step in enumerate(path):
        if isinstance(node, Mapping) and isinstance(step, str) and step in node.values:
            key, node = node.keys[step], node.values[step]
        elif isinstance(node, Sequence) and isinstance(step, int) and 0 <= step < len(node.items):
            key = node = node.items[step]
        else:
            return key, node, taken
    return key, node, len(path)


def at(file: str, place: Placed, code: str, message: str, hint: str, severity: Severity = "error") -> Diagnostic:
    return Diagnostic(file, place.line, place.column, severity, code, message, hint)


class Unreadable(Exception):
    """Reading a file cannot go on."""

    def __init__(self, place: Placed, code: str, message: str, hint: str) -> None:
        self.place, self.code, self.message, self.hint = place, code, message, hint

    def in_file(self, file: str) -> Diagnostic:
        return at(file, self.place, self.code, self.message, self.hint)
