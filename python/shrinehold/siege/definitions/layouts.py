"""The lie of the land on which a siege is fought."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.siege.definitions.drawings import FirstInfluence, Rows, map_problems
from shrinehold.siege.map.drawn import marked

# Only so many rows are turned upside down. The last two lie under the HUD, and stay there.
TURNED_ROWS = 16

Odds = Annotated[int, Meta(description="How often the seed draws it. With 0, only when it is named.", ge=0, le=10_000)]


class SiegeLayout(Definition, frozen=True, kw_only=True):
    """A map's plan. The seed may mirror it either way, and adds a terrain's woods, rocks and ponds off the track."""

    rows: Rows = ()
    influence: FirstInfluence = None
    gates_open: Annotated[
        int, Meta(description="The first day on which enemies use its further gates.", ge=1, le=100)
    ] = 1
    patches: Annotated[
        int, Meta(description="The percent of a terrain's woods, rocks and ponds that its `rows` get.", ge=0, le=100)
    ] = 60
    waves: Annotated[
        int, Meta(description="The size of the waves and the body of bosses, in percent of the usual.", ge=10, le=1000)
    ] = 100
    weight: Odds = 10

    @property
    def gates(self) -> int:
        return len(marked(self.rows, "G")) or 1

    def turnings(self) -> list[list[str]]:
        """As it is drawn, and mirrored each way."""
        rows = [row.replace(" ", "") for row in self.rows]
        upright = [rows, [*rows[:TURNED_ROWS][::-1], *rows[TURNED_ROWS:]]]
        return [*upright, *([row[::-1] for row in each] for each in upright)]

    def text(self, content: Content) -> Text:
        gates = plural("{n} gate", "{n} gates", self.gates)
        late = self.gates > 1 and self.gates_open > 1
        opens = phrase("only one is used before day {day}", day=self.gates_open) if late else ()
        return joined([sentence(gates), sentence(opens)])

    def problems(self, content: Content) -> Iterable[Problem]:
        if not self.rows:
            return []
        if drawn := map_problems(self.rows, self.influence, content):
            return drawn
        hint = f"The seed may turn the first {TURNED_ROWS} rows upside down. Keep the road and the keeps inside them."
        turned = map_problems(self.turnings()[1], self.influence, content)
        return [Problem(("rows",), f"upside down, {each.message}", hint) for each in turned[:1]]
