"""How a battle is set up. A campaign asks for one with this, so it imports nothing of the battle's rules."""

from typing import Annotated

from msgspec import Meta

from shrinehold.core.bands import Band, Foes, Goal, Site, TieRule
from shrinehold.core.setup import MAX_BUDGET, Setup, flag

Budget = Annotated[int, Meta(ge=1, le=MAX_BUDGET)]


class BattleSetup(Setup, frozen=True, kw_only=True, tag="battle", tag_field="is"):
    """Whatever is not stated is drawn from the seed, and a band is then raised on the budget."""

    mode: str = "battle"
    terrain: Annotated[str | None, flag("The land that it is fought in.")] = None
    goal: Annotated[Goal | None, flag("How it is won; unless stated, from the seed.")] = None
    budget: Annotated[Budget | None, flag("What a band may cost: 200.")] = None
    foes: Annotated[Foes | None, flag("Monsters, a rival band, or a copy of your own.")] = None
    ties: Annotated[TieRule, flag("Who goes first among your tied units: ask.")] = "ask"
    run: Annotated[bool, flag("Lead one band along a road of ten battles.")] = False
    site: Annotated[Site | None, flag("The sort of place, of which the seed draws a battlefield: open.")] = None
    battlefield: Annotated[str | None, flag("The battlefield; unless stated, from the seed.")] = None
    boss: Annotated[str | None, flag("A boss who leads the foes.")] = None
    side_goal: Annotated[str | None, flag("A side goal to play for.")] = None
    works: tuple[str, ...] = ()  # The structures that the defender has built, such as palisades.
    defends: bool = False  # The first seat attacks, unless it defends or must hold out.
    band: Band | None = None
    rival_band: Band | None = None
