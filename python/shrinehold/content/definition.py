"""What every kind of definition has in common.

A kind is declared once, as a frozen Struct. Its schema, its checks and its page of the reference all come from that.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct

if TYPE_CHECKING:
    from shrinehold.content.library import Content

ID_PATTERN = "^[a-z0-9_]+$"
MAX_ID_LENGTH = 64

# A walk through a definition passes these by. Asking whether a value is a `Part` is many times as slow.
HOLD_NOTHING = frozenset({str, int, float, bool})

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


def refers_to(kind: str, *such_as: str) -> Meta:
    """Marks text as the id of a definition of that kind: `Annotated[str, refers_to("enemies"), Meta(...)]`.

    An editor offers `such_as` as completions.
    """
    return Meta(extra={"refers_to": kind, "such_as": such_as})


# Marks text that may be the id of a definition of any kind. Its holder's `problems` sees that it leads somewhere.
ANY_ID = Meta(extra={"any_id": True})


def from_dialect(table: str) -> Meta:
    """Marks text as one of the words that a mode brings to the rules language, such as its `moments`.

    The declaration that holds it, or a type argument of that declaration, has a `dialect` that lists them.
    """
    return Meta(extra={"from_dialect": table})


class Span(NamedTuple):
    """A run of rules text. It is never markup, so that whatever an author types stays text."""

    text: str
    keyword: bool = False
    # What the glossary calls it, in English whatever the language. A span that only stands out has none.
    term: str = ""
    meaning: str = ""  # Of a term that the content defines, such as a status. Its `term` is then its address.


Text = tuple[Span, ...]


def class_path(declaration: type) -> str:
    """What `pkgutil.resolve_name` turns into that class again."""
    return f"{declaration.__module__}:{declaration.__qualname__}"


def plain(text: Iterable[Span]) -> str:
    return "".join(span.text for span in text)


@dataclass(frozen=True)
class Problem:
    """A mistake that no schema can see. `path` leads from whatever reports it to the key at fault."""

    path: KeyPath
    message: str
    hint: str
    severity: Severity = "error"
    code: str = "rule"
    # To mark the key even where its value is a word or a number.
    on_key: bool = False


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Any mapping that an author writes: a definition, or something inside one, such as an attack or an effect."""

    def problems(self, content: "Content") -> Iterable[Problem]:
        """Asked of every part of a definition whose form is right and whose references all lead somewhere."""
        return ()


class Definition(Part, frozen=True, kw_only=True):
    """Something with an id: a card, an enemy, a bonus."""

    # A sound or a language has no bearing on any rule, so saves and replays hold with it or without.
    cosmetic: ClassVar[bool] = False
    # It bears on no game but one whose setup names it, as a scenario does.
    apart: ClassVar[bool] = False
    # A kind of word, such as statuses, names itself here. Its ids are then its own: a tile and a hero may be `cursed`.
    namespace: ClassVar[str] = ""
    # For a kind whose rules ask what a definition `extends`: the key under which a check lists its ancestors' ids.
    ancestors_key: ClassVar[str] = ""
    # Whether a mod may remove the game's own, and how many of the kind it must leave.
    removable: ClassVar[bool] = True
    fewest: ClassVar[int] = 1

    id: Annotated[
        str,
        Meta(
            description="What other definitions and commands call this one: lower-case letters, digits and `_`, "
            "unique in the game. A status, a tag or a tile needs only to be unique in its kind.",
            pattern=ID_PATTERN,
            max_length=MAX_ID_LENGTH,
        ),
    ]
    name: Annotated[str, Meta(description="What the player sees.", min_length=1, max_length=120)]
    art: Annotated[
        str | None,
        Meta(
            description="An SVG, PNG, WebP or JPEG file, as a path from the mod's folder. Without it the picture is "
            "`art/<kind>/<id>` with one of those endings if the mod has that file, and otherwise the game makes one."
        ),
    ] = None
    flavour: Annotated[str, Meta(description="A line of story. It has no bearing on the rules.", max_length=500)] = ""

    @property
    def address(self) -> str:
        """What tells it from every other definition."""
        return f"{self.namespace}/{self.id}" if self.namespace else self.id

    def text(self, content: "Content") -> Text:
        """The rules text, made from the fields so that the two cannot disagree."""
        return ()

    def facets(self) -> dict[str, tuple[str, ...]]:
        """The words by which the gallery filters, such as `{"type": ("trap",), "element": ("fire",)}`."""
        return {}
