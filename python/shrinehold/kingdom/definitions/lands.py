"""What a tile of the world is."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.ids import SiegeCardId, named
from shrinehold.kingdom.definitions.powers import Host
from shrinehold.kingdom.definitions.resources import Amounts, spell_out

Letter = Annotated[str, Meta(pattern="^[^ ~]$", extra={"described_as": "one character, but not `~`"})]


class Land(Host, frozen=True, kw_only=True):
    """A kind of tile in the kingdom's world. Each such tile has its powers."""

    sort = "tile"

    yields: Annotated[Amounts, Meta(description="What such a tile produces each round.")]
    terrain: Annotated[
        str,
        refers_to("terrains"),
        Meta(description="The ground of battles and sieges on it, which also decides the duel cards that it brings."),
    ]
    weight: Annotated[int, Meta(description="How much of the world it covers, against the others.", ge=0, le=1000)] = 10
    endings: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=12)], ...],
        Meta(description="How the names of such tiles end.", min_length=1, max_length=40),
    ] = ("land",)
    rugged: Annotated[bool, Meta(description="A rival's march crosses it only at a pass.")] = False
    sight: Annotated[int, Meta(description="How many steps further its owner sees from it.", ge=0, le=3)] = 0
    letter: Annotated[Letter | None, Meta(description="Stands for it in a scenario's `rows`.")] = None
    siege_card: Annotated[SiegeCardId | None, Meta(description="Offered early in a siege on such a tile.")] = None

    def text(self, content: Content) -> Text:
        parts = [phrase("produces {goods}", goods=spell_out(content, self.yields))]
        if self.rugged:
            parts.append(phrase("a rival's [march] crosses it only at a pass"))
        if self.siege_card:
            parts.append(phrase("a siege here offers {card} early", card=named(content, self.siege_card)))
        return joined([*map(sentence, parts), self.powers_text(content)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if not any(self.yields.values()):
            yield Problem(("yields",), "every tile must produce something", "Give it at least 1 of a resource.")
        if content.complete and not any(each.weight for each in content.of(Land).values()):
            yield Problem(("weight",), "no land has any `weight`, so no world can be made", "Raise one's `weight`.")
