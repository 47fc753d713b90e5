"""The game that a scenario is played in. Its keys are fields of the modes' setups."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import ANY_ID, Part, refers_to
from shrinehold.core.bands import MOST_FIGHTERS, Foes, Goal, TieRule
from shrinehold.core.setup import MAX_BUDGET, MAX_DAYS, MAX_STRENGTH

FEW = Meta(max_length=100)

Ids = Annotated[tuple[Annotated[str, ANY_ID], ...], FEW]
SiegeCards = Annotated[tuple[Annotated[str, refers_to("siege_cards")], ...], FEW]
DuelCards = Annotated[tuple[Annotated[str, refers_to("duel_cards")], ...], FEW]
Enemies = Annotated[tuple[Annotated[str, refers_to("enemies")], ...], FEW]
Hero = Annotated[str, refers_to("heroes")] | None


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


class Opening(Part, frozen=True, kw_only=True):
    """How a scenario's game is set up. Whatever is not stated is drawn from the seed, so it is the same every time."""

    seed: Annotated[int, Meta(description="Fixes the map, the cards and the dice.", ge=0, le=10**9)] = 0
    difficulty: Annotated[str, Meta(description="As for `play --difficulty`.")] = "normal"
    opponent: Annotated[str, Meta(description="The bot in the second seat.")] = "greedy"
    size: Annotated[Annotated[int, Meta(ge=1, le=1000)] | None, Meta(description="Of the board or the world.")] = None
    strength: Annotated[
        int, Meta(description="Of a siege's waves or a duel's rival, in percent.", ge=10, le=MAX_STRENGTH)
    ] = 100
    give: Annotated[Ids, Meta(description="The ids of cards that start in the hand.")] = ()
    extra_cards: Annotated[
        Ids, Meta(description="The ids of cards that come early in a siege, or join a duel's deck.")
    ] = ()
    terrain: Annotated[Annotated[str, refers_to("terrains")] | None, Meta(description="Of a siege or a battle.")] = None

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

    board: Annotated[Annotated[str, refers_to("boards")] | None, Meta(description="A duel's board.")] = None
    hero: Annotated[Hero, Meta(description="The player's hero in a duel.")] = None
    rival: Annotated[Hero, Meta(description="The other hero.")] = None
    deck: Annotated[DuelCards, Meta(description="The player's deck, if not the hero's starter deck.")] = ()
    rival_deck: Annotated[DuelCards, Meta(description="The other deck.")] = ()
    first: Annotated[
        Annotated[int, Meta(ge=0, le=1)] | None, Meta(description="Who starts a duel: 0 is the player.")
    ] = None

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
