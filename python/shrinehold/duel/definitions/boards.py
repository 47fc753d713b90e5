"""The boards on which duels are fought."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.duel.definitions.names import tiles
from shrinehold.duel.definitions.terms import SIZES, Tile

LETTERS: dict[str, Tile] = {
    ".": "default",
    "n": "nature",
    "c": "cursed",
    "C": "curse_source",
    "e": "energy",
    "s": "stone",
    "p": "pink",
}
LEGEND = ", ".join(f"`{letter}` {tile}" for letter, tile in LETTERS.items())


class Board(Definition, frozen=True, kw_only=True):
    """A square of tiles. The heroes start at the two ends of its middle row."""

    rows: Annotated[
        tuple[Annotated[str, Meta(max_length=40)], ...],
        Meta(description=f"7 or 9 rows of as many letters, north first: {LEGEND}. Spaces don't count.", max_length=20),
    ]

    @property
    def size(self) -> int:
        return len(self.rows)

    def tiles(self) -> list[Tile]:
        return [LETTERS[letter] for row in self.rows for letter in row.replace(" ", "")]

    def text(self, content: Content) -> Text:
        special = [tiles(tile) for tile in dict.fromkeys(self.tiles()) if tile != "default"]
        return joined([sentence(phrase("{size} by {size}", size=self.size)), sentence(joined(special, ", "))])

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.size not in SIZES:
            yield Problem(("rows",), f"`rows` has {self.size} rows, and a board has 7 or 9", "Add or remove rows.")
            return
        for index, row in enumerate(row.replace(" ", "") for row in self.rows):
            if strange := [letter for letter in row if letter not in LETTERS]:
                yield Problem(("rows", index), f"{strange[0]!r} in `rows` is no tile", f"The letters are {LEGEND}.")
            elif len(row) != self.size:
                message = f"this one of the `rows` has {len(row)} tiles, not {self.size}"
                yield Problem(("rows", index), message, "A board is square.")
