"""The boards on which duels are fought."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.names import own_voice, tiles
from shrinehold.duel.definitions.terms import SIZES, TileId
from shrinehold.duel.definitions.tiles import Letter, Tile

Rows = Annotated[
    tuple[Annotated[str, Meta(max_length=40)], ...],
    Meta(
        description="7 or 9 rows of as many tiles' letters, north first. The game's are `.` default, `n` nature, "
        "`c` cursed, `C` curse_source, `e` energy, `s` stone and `p` pink. Spaces don't count.",
        max_length=20,
    ),
]
Legend = Annotated[dict[Letter, TileId], Meta(description="Letters of its own for tiles.", max_length=40)]


class Board(Definition, frozen=True, kw_only=True):
    """A square of tiles. The heroes start at the two ends of its middle row."""

    rows: Rows
    legend: Legend = {}

    @property
    def size(self) -> int:
        return len(self.rows)

    def letters(self, content: Content) -> dict[str, str]:
        return {tile.letter: tile.id for tile in content.of(Tile).values() if tile.letter} | self.legend

    def tiles(self, content: Content) -> list[str]:
        letters = self.letters(content)
        return [letters[letter] for row in self.rows for letter in row.replace(" ", "")]

    def text(self, content: Content) -> Text:
        plain, voice = rules_of(content).plain_tile, own_voice(content)
        special = [tiles(tile, voice) for tile in dict.fromkeys(self.tiles(content)) if tile != plain]
        return joined([sentence(phrase("{size} by {size}", size=self.size)), sentence(joined(special, ", "))])

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.size not in SIZES:
            yield Problem(("rows",), f"`rows` has {self.size} rows, and a board has 7 or 9", "Add or remove rows.")
            return
        letters = self.letters(content)
        for index, row in enumerate(row.replace(" ", "") for row in self.rows):
            if content.complete and (strange := [letter for letter in row if letter not in letters]):
                known = ", ".join(f"`{letter}` {tile}" for letter, tile in letters.items())
                yield Problem(("rows", index), f"{strange[0]!r} in `rows` is no tile", f"The letters are {known}.")
            elif len(row) != self.size:
                message = f"this one of the `rows` has {len(row)} tiles, not {self.size}"
                yield Problem(("rows", index), message, "A board is square.")
