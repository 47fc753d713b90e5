"""The `setup` of a scenario in this mode. Its keys are fields of `DuelSetup`."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import refers_to
from shrinehold.core.setup import Strength
from shrinehold.scenario.setups import FEW, Opening, Size

DuelCards = Annotated[tuple[Annotated[str, refers_to("duel_cards")], ...], FEW]
Hero = Annotated[str, refers_to("heroes")] | None


class DuelOpening(Opening, frozen=True, kw_only=True):
    """How a scenario's duel is set up."""

    board: Annotated[Annotated[str, refers_to("boards")] | None, Meta(description="A duel's board.")] = None
    hero: Annotated[Hero, Meta(description="The player's hero in a duel.")] = None
    rival: Annotated[Hero, Meta(description="The other hero.")] = None
    deck: Annotated[DuelCards, Meta(description="The player's deck, if not the hero's starter deck.")] = ()
    rival_deck: Annotated[DuelCards, Meta(description="The other deck.")] = ()
    first: Annotated[
        Annotated[int, Meta(ge=0, le=1)] | None, Meta(description="Who starts a duel: 0 is the player.")
    ] = None
    size: Annotated[Size | None, Meta(description="Of the board.")] = None
    strength: Annotated[Strength, Meta(description="Of the rival's hearts, in percent.")] = 100
    give: Annotated[DuelCards, Meta(description="Cards that start in the hand, and cost nothing.")] = ()
    extra_cards: Annotated[DuelCards, Meta(description="Cards that join the player's deck.")] = ()
