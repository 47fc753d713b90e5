"""The `setup` of a scenario in this mode. Its keys are fields of `KingdomSetup`."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import refers_to
from shrinehold.core.bands import TieRule
from shrinehold.scenario.setups import Opening, Size


class KingdomOpening(Opening, frozen=True, kw_only=True):
    """How a scenario's campaign is set up."""

    ties: Annotated[TieRule, Meta(description="Who goes first when a battle's units tie.")] = "ask"
    size: Annotated[Size | None, Meta(description="The world's tiles.")] = None
    hero: Annotated[Annotated[str, refers_to("heroes")] | None, Meta(description="The player's hero.")] = None
