"""The siege's hand-made levels: a map, what stands on it, and each day's wave."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts
from shrinehold.core.grid import BLOCKED, Cell, within
from shrinehold.rules.checks import Setting
from shrinehold.scenario.scenarios import Scripted
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.summoning import At, off_the_map
from shrinehold.siege.definitions.rules import STANDARD, SiegeRules
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.map.drawn import LANDMARKS, LEGEND, drawn_land, marks_of
from shrinehold.siege.map.land import GRID, Land


class StandingCard(Part, frozen=True, kw_only=True):
    """A card that is on the map from the start, with workers of its own. It may be outside the influence."""

    card: Annotated[str, refers_to("siege_cards"), Meta(description="Which.")]
    at: Annotated[At, Meta(description="Its column and row, from 0.")]
    level: Annotated[int, Meta(description="Its level.", ge=1, le=12)] = 1

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from off_the_map("at", self.at)
        card = content.get(self.card)
        if card and (not isinstance(card, PlacedCard) or getattr(card, "everywhere", False)):
            yield Problem(("card",), f"`{self.card}` cannot stand on the map", "Put it in `setup.give` instead.")


class Troop(Part, frozen=True, kw_only=True):
    """One group of a written wave. Those from the gate come in this order, and overlap."""

    enemy: Annotated[str, refers_to("enemies"), Meta(description="Which.")]
    count: Annotated[int, Meta(description="How many, before the road's weariness thins them.", ge=1, le=200)] = 1
    origin: Annotated[
        At | None, Meta(description="The cell of a standing enemy building that they come out of, instead of the gate.")
    ] = field(default=None, name="from")


class SiegeScenario(Scripted[SiegeSelector, SiegeEffect], frozen=True, kw_only=True, tag="siege", dict=True):
    """A hand-made siege. Its `self` is the shrine."""

    rows: Annotated[
        tuple[Annotated[str, Meta(max_length=100)], ...],
        Meta(
            description="The map: 18 rows of 32 characters, and any spaces. `.` is grass, `r` the old track, `t` "
            "woods, `o` rock, `w` water, `b` a bridge, `x` blight, `G` the gate, `S` the shrine, and `K` the middle of "
            "the keep. Without it, the seed makes one.",
            max_length=40,
        ),
    ] = ()
    influence: Annotated[
        Annotated[float, Meta(ge=3, le=20)] | None, Meta(description="The radius of the shrine's, if not the usual.")
    ] = None
    standing: Annotated[tuple[StandingCard, ...], Meta(description="What is on the map.", max_length=100)] = ()
    stores: Annotated[Amounts, Meta(description="What is in the stores, beside what the difficulty gives.")] = {}
    bonuses: Annotated[
        tuple[Annotated[str, refers_to("bonuses")], ...], Meta(description="Those that the player has.", max_length=20)
    ] = ()
    cards_of_day: Annotated[
        int,
        Meta(description="The first morning offers the cards of this day, and later ones go on from it.", ge=1, le=100),
    ] = 1
    waves: Annotated[
        tuple[Annotated[tuple[Troop, ...], Meta(min_length=1, max_length=12)], ...],
        Meta(description="The groups of each day. The last is the last day, unless `setup.days` says.", max_length=100),
    ] = ()

    @cached_property
    def land(self) -> Land | None:
        return drawn_land(self.rows) if self.rows else None

    def language(self, content: Content) -> Setting:
        return Setting(content, DIALECT, "shrine")

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.rows:
            yield from list(self._drawing_problems()) or self._road_problems(content)
            if self.setup.terrain:
                yield Problem(("setup", "terrain"), "`terrain` does nothing beside `rows`", "Remove one of them.")
        if self.setup.days and self.setup.days < len(self.waves):
            message = f"this wave would never come, as the siege ends on day {self.setup.days}"
            yield Problem(("waves", self.setup.days), message, "Remove it, or `setup.days`.", code="never")
        dens = {each.at for each in self.standing if isinstance(content.get(each.card), EnemyBuilding)}
        for day, troops in enumerate(self.waves):
            for index, troop in enumerate(troops):
                if troop.origin and troop.origin not in dens:
                    message = f"no enemy building stands on {list(troop.origin)}"
                    yield Problem(("waves", day, index, "from"), message, "Add one to `standing`.")

    def _drawing_problems(self) -> Iterator[Problem]:
        rows = [row.replace(" ", "") for row in self.rows]
        if len(rows) != GRID.height:
            yield Problem(("rows",), f"the map needs {GRID.height} rows, and has {len(rows)}", "Add or remove some.")
        for index, row in enumerate(rows):
            if unknown := next((each for each in row if each not in LEGEND), None):
                yield Problem(("rows", index), f"`{unknown}` stands for nothing", f"Use one of {' '.join(LEGEND)}.")
            elif len(row) != GRID.width:
                yield Problem(
                    ("rows", index), f"a row needs {GRID.width} cells, and this has {len(row)}", "Count again."
                )
        for mark, name in LANDMARKS.items():
            if (count := sum(row.count(mark) for row in rows)) != 1:
                yield Problem(("rows",), f"the map needs one `{mark}` for the {name}, and has {count}", "Leave one.")

    def _road_problems(self, content: Content) -> Iterator[Problem]:
        keep, gate, shrine = (marks_of(self.rows)[mark] for mark in "KGS")
        rules = content.of(SiegeRules).get(STANDARD)
        influence = self.influence or (rules.first_influence if rules else 0)

        def problem(cell: Cell, message: str, hint: str) -> Problem:
            return Problem(("rows", cell[1]), message, hint)

        if GRID.on_rim(keep) or (keep[0], keep[1] + 2) not in GRID:
            yield problem(keep, "the keep has no room", "It fills three by three cells, and its door is below them.")
        elif within(keep, gate, 1.5) or within(keep, shrine, 3):
            yield problem(keep, "the keep would stand on the gate or the shrine", "Move it further off.")
        elif GRID.on_rim(shrine):
            yield problem(shrine, "the shrine cannot be on the rim of the map", "Move it in.")
        elif within(gate, shrine, influence):
            yield problem(gate, f"the gate is within the shrine's influence of {influence:g}", "Move it further off.")
        elif self.land and GRID.walk(self.land.costs, gate, shrine) is None:
            yield problem(gate, "no road can get from the gate to the shrine", "Open the rock, or bridge the water.")
        elif not self._can_retreat(gate):
            yield problem(gate, "the gate could not fall back to the rim of the map", "Open a way behind it.")

    def _can_retreat(self, gate: Cell) -> bool:
        assert self.land
        costs = list(self.land.costs)
        costs[GRID.index(self.land.shrine)] = BLOCKED
        return bool(GRID.flood(costs, GRID.rim)[GRID.index(gate)])
