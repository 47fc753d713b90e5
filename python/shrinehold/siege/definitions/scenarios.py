"""The siege's authored levels: a map, what stands on it, and each day's wave."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts
from shrinehold.rules.checks import Setting
from shrinehold.scenario.scenarios import SETUP, Scripted
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.drawings import MOST_GATES, FirstInfluence, Rows, map_problems
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.summoning import At, off_the_map
from shrinehold.siege.definitions.scenario_setup import SiegeOpening
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.definitions.sites import EnemyBuilding
from shrinehold.siege.map.drawn import drawn_land, marked
from shrinehold.siege.map.land import Land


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
    count: Annotated[int, Meta(description="How many.", ge=1, le=200)] = 1
    gate: Annotated[int, Meta(description="Which gate of the map, in reading order.", ge=1, le=MOST_GATES)] = 1
    origin: Annotated[
        At | None, Meta(description="The cell of a standing enemy building that they come out of, instead of the gate.")
    ] = field(default=None, name="from")


class SiegeScenario(Scripted[SiegeSelector, SiegeEffect], frozen=True, kw_only=True, tag="siege", dict=True):
    """An authored siege. Its `self` is the shrine."""

    setup: Annotated[SiegeOpening, SETUP] = SiegeOpening()
    rows: Rows = ()
    influence: FirstInfluence = None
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
            yield from map_problems(self.rows, self.influence, content)
            for key in (each for each in ("terrain", "layout") if getattr(self.setup, each)):
                yield Problem(("setup", key), f"`{key}` does nothing beside `rows`", "Remove one of them.")
        if self.setup.days and self.setup.days < len(self.waves):
            message = f"this wave would never come, as the siege ends on day {self.setup.days}"
            yield Problem(("waves", self.setup.days), message, "Remove it, or `setup.days`.", code="never")
        dens = {each.at for each in self.standing if isinstance(content.get(each.card), EnemyBuilding)}
        gates = len(marked(self.rows, "G")) or getattr(content.get(self.setup.layout or ""), "gates", 1)
        for day, troops in enumerate(self.waves):
            for index, troop in enumerate(troops):
                if troop.gate > gates:
                    yield Problem(("waves", day, index, "gate"), f"the map has no gate {troop.gate}", "Lower it.")
                if troop.origin and troop.origin not in dens:
                    message = f"no enemy building stands on {list(troop.origin)}"
                    yield Problem(("waves", day, index, "from"), message, "Add one to `standing`.")
