"""The `setup` of a scenario in this mode. Its keys are fields of `BattleSetup`."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import ANY_ID, Part, refers_to
from shrinehold.core.bands import MOST_FIGHTERS, Foes, Goal, TieRule
from shrinehold.core.setup import MAX_BUDGET
from shrinehold.scenario.setups import FEW, Opening

Ids = Annotated[tuple[Annotated[str, ANY_ID], ...], FEW]


class Fighter(Part, frozen=True, kw_only=True):
    """A unit in a scenario's battle."""

    name: Annotated[str, Meta(description="What it is called.", min_length=1, max_length=40)]
    kind: Annotated[str, ANY_ID, Meta(description="The id of its class, or of the monster that it is.")]
    second: Annotated[Annotated[str, refers_to("classes")] | None, Meta(description="Its second class.")] = None
    skills: Annotated[Ids, Meta(description="The skills and reactions that it has learned.")] = ()
    reaction: Annotated[Annotated[str, refers_to("reactions")] | None, Meta(description="The one that it uses.")] = None
    equipment: Annotated[
        tuple[Annotated[str, refers_to("equipment")], ...], Meta(description="What it wears.", max_length=10)
    ] = ()
    items: Annotated[
        tuple[Annotated[str, refers_to("items")], ...], Meta(description="What it carries.", max_length=10)
    ] = ()
    wounds: Annotated[int, Meta(description="The health that it lacks.", ge=0, le=1000)] = 0


class Side(Part, frozen=True, kw_only=True):
    """One side of a scenario's battle."""

    recruits: Annotated[
        tuple[Fighter, ...], Meta(description="The first leads.", min_length=1, max_length=MOST_FIGHTERS)
    ]
    wild: Annotated[bool, Meta(description="Whether its monsters can be tamed.")] = False


class BattleOpening(Opening, frozen=True, kw_only=True):
    """How a scenario's battle is set up."""

    goal: Annotated[Goal | None, Meta(description="How a battle is won.")] = None
    side_goal: Annotated[
        Annotated[str, refers_to("battle_side_goals")] | None, Meta(description="A battle's side goal, with its prize.")
    ] = None
    defends: Annotated[bool, Meta(description="Whether the player defends in a battle.")] = False
    budget: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_BUDGET)] | None, Meta(description="For a band that is not given.")
    ] = None
    foes: Annotated[Foes | None, Meta(description="What sort of rival band is raised, if none is given.")] = None
    band: Annotated[Side | None, Meta(description="The player's side in a battle.")] = None
    rival_band: Annotated[Side | None, Meta(description="The other side.")] = None
    ties: Annotated[TieRule, Meta(description="Who goes first when a battle's units tie.")] = "ask"
    terrain: Annotated[
        Annotated[str, refers_to("terrains")] | None, Meta(description="The land that it is fought in.")
    ] = None
