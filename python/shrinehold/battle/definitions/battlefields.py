"""The places in which battles are fought: a map that any bands can meet on, in any terrain's grounds."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.constants import Time
from shrinehold.battle.definitions.rows import cells_of, faults_of_rows, letters_in
from shrinehold.battle.definitions.selector import GroundId
from shrinehold.battle.definitions.terrains import OPEN, Ground, Letter, TerrainIds
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.fields.masks import BIT, HEXES, flooded, mask_of
from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, joined, phrase, sentence
from shrinehold.core.bands import MOST_FIGHTERS, Goal, Site
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr

Mark = Literal["attacker", "defender", "banner", "relief", "onset", "works", "keep", "chest", "wild", "rim"]
MARKS: dict[str, Mark] = {
    "A": "attacker",
    "D": "defender",
    "Y": "defender",
    "F": "banner",
    "E": "relief",
    "N": "onset",
    "P": "works",
    "K": "keep",
    "$": "chest",
    "?": "wild",
    "%": "rim",
}
_MANNED = {"Y": "tower"}  # The marks that are not on open ground.
SITES = {
    "open": later("open country"),
    "village": later("a village"),
    "lair": later("a lair"),
    "fort": later("a fort"),
    "capital": later("a capital"),
}


class Battlefield(Definition, frozen=True, kw_only=True, dict=True):
    """A map that the seed draws for a battle. The attacker starts in the west, and the map is turned round when the
    player defends."""

    namespace = "battlefields"
    fewest = 0

    rows: Annotated[
        tuple[Annotated[str, Meta(max_length=60)], ...],
        Meta(
            description="Up to 10 rows of up to 16 letters, as in a scenario, with those of structures too. These "
            "marks are on open ground: `A` and `D` where the attacker and the defender deploy, `F` the banner, `E` and "
            "`N` where a defending or an attacking bot's reinforcements come, `P` and `K` room for palisades and "
            "keeps, and `$` a side goal's chest. `Y` is a tower on which the defender deploys. The seed fills each "
            "`?` with the terrain's patches, and may leave a `%` out of the field.",
            min_length=1,
            max_length=HEXES.height,
        ),
    ]
    legend: Annotated[dict[Letter, GroundId], Meta(description="Letters of its own for grounds.", max_length=40)] = {}
    sites: Annotated[tuple[Site, ...], Meta(description="The sorts of place that it is.", min_length=1)] = ("open",)
    terrains: Annotated[TerrainIds, Meta(description="Where it is found. Without any, everywhere.")] = ()
    weight: Annotated[int, Meta(description="How often it is drawn, beside the others.", ge=0, le=1000)] = 10
    reinforcements: Annotated[
        Time, Meta(description="When the last third of a bot's band arrives, if the map marks where.")
    ] = 300
    longer: Annotated[
        int, Meta(description="Added to the time limit, unless the goal is to hold out.", ge=0, le=5000)
    ] = 0

    def suits(self, site: Site, terrain: str, goal: Goal) -> bool:
        found = site in self.sites and (terrain in self.terrains or not self.terrains)
        return found and (goal != "hold" or self.has_banner)

    @cached_property
    def has_banner(self) -> bool:
        return any("F" in row for row in self.rows)

    @property
    def walled(self) -> bool:
        return "fort" in self.sites or "capital" in self.sites

    @cached_property
    def size(self) -> tuple[int, int]:
        return max(len(letters_in(row)) for row in self.rows), len(self.rows)

    def cells(self, *, turned: bool = False) -> dict[Hex, str]:
        found = cells_of(self.rows)
        return {self.turned(hex): letter for hex, letter in found.items()} if turned else found

    def turned(self, hex: Hex) -> Hex:
        """Where half a turn takes it. Only an even number of rows keeps all distances."""
        (width, height), (column, row) = self.size, HEXES.place(hex)
        return HEXES.at(width - 1 - column, height + height % 2 - 1 - row)

    def letters(self, content: Content) -> dict[str, Ground | Monster]:
        grounds, monsters = content.of(Ground), content.of(Monster).values()
        found: dict[str, Ground | Monster] = {each.letter: each for each in grounds.values() if each.letter}
        found |= {each.structure.letter: each for each in monsters if each.structure and each.structure.letter}
        found = {letter: meant for letter, meant in found.items() if letter not in MARKS}
        return found | {letter: grounds[id] for letter, id in (_MANNED | self.legend).items() if id in grounds}

    def text(self, content: Content) -> Text:
        width, height = self.size
        facts: list[Words] = [
            joined([tr(SITES[site]) for site in self.sites], ", "),
            phrase("{width} by {height} hexes", width=width, height=height),
            joined([tr(content[id].name) for id in self.terrains if id in content], ", "),
        ]
        return joined(map(sentence, facts))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("battlefield",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        if faults := list(self._faults_of_rows(content)):
            return faults
        return self._faults_of_marks(content)

    def _faults_of_rows(self, content: Content) -> Iterator[Problem]:
        known = {OPEN, *MARKS, *self.letters(content)}
        yield from faults_of_rows(content, self.rows, known, "ground or structure")
        for letter in (each for each in self.legend if each in MARKS):
            yield Problem(("legend", letter), f"`{letter}` is a mark", "Choose another letter.", on_key=True)

    def _faults_of_marks(self, content: Content) -> Iterator[Problem]:
        cells, letters = self.cells(), self.letters(content)
        marked = {mark: [hex for hex in cells if MARKS.get(cells[hex]) == mark] for mark in MARKS.values()}
        sides: tuple[tuple[Mark, str], ...] = (("attacker", "A"), ("defender", "D"))
        for side, letter in sides:
            if len(marked[side]) < MOST_FIGHTERS:
                message = f"the {side} has room for {len(marked[side])} units"
                yield Problem(("rows",), message, f"Mark at least {MOST_FIGHTERS} hexes with `{letter}`.")
        if len(marked["banner"]) > 1:
            yield Problem(("rows",), "there is more than one banner", "Keep one `F`.")
        open = mask_of(hex for hex in cells if not isinstance(meant := letters.get(cells[hex]), Ground) or meant.cost)
        reached = flooded(mask_of(marked["attacker"][:1]), open)
        cut_off = [hex for hex in cells if cells[hex] in MARKS and cells[hex] != "%" and not reached & BIT[hex]]
        if reached and cut_off:
            column, row = HEXES.place(cut_off[0])
            message = f"no walk leads from the attacker to the `{cells[cut_off[0]]}` in column {column}"
            yield Problem(("rows", row), message, "Leave a way, or bar it with a structure, which can be broken.")
