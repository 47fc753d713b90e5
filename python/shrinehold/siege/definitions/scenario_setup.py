"""The `setup` of a scenario in this mode. Its keys are fields of `SiegeSetup`."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import refers_to
from shrinehold.core.setup import MAX_DAYS, Strength
from shrinehold.scenario.setups import FEW, Opening

SiegeCards = Annotated[tuple[Annotated[str, refers_to("siege_cards")], ...], FEW]
Enemies = Annotated[tuple[Annotated[str, refers_to("enemies")], ...], FEW]


class SiegeOpening(Opening, frozen=True, kw_only=True):
    """How a scenario's siege is set up."""

    days: Annotated[Annotated[int, Meta(ge=1, le=MAX_DAYS)] | None, Meta(description="A siege's length.")] = None
    layout: Annotated[Annotated[str, refers_to("siege_layouts")] | None, Meta(description="A siege's map.")] = None
    faction: Annotated[
        Annotated[str, refers_to("siege_factions")] | None, Meta(description="Who sends a siege's unwritten waves.")
    ] = None
    commander: Annotated[
        Annotated[str, refers_to("commanders")] | None, Meta(description="Who leads a siege. Without it, nobody.")
    ] = None
    standing: Annotated[SiegeCards, Meta(description="What is on a siege's map at the start.")] = ()
    spawn: Annotated[Enemies, Meta(description="They join a siege's first wave.")] = ()
    raiders: Annotated[Enemies, Meta(description="A siege's waves favour them.")] = ()
    terrain: Annotated[
        Annotated[str, refers_to("terrains")] | None, Meta(description="The land that it is fought in.")
    ] = None
    strength: Annotated[Strength, Meta(description="Of the waves, in percent.")] = 100
    give: Annotated[SiegeCards, Meta(description="Cards that start in the hand.")] = ()
    extra_cards: Annotated[SiegeCards, Meta(description="Cards that are offered early.")] = ()
