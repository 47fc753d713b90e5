"""What a kingdom's worked example sets up, does and looks at."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.diagnostics import listed
from shrinehold.content.library import Content
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.ids import BuildingId, EventId, LandId, LandmarkId, MonsterId, UnlockId
from shrinehold.kingdom.definitions.resources import Amounts, ResourceId
from shrinehold.rules.dialect import StatusId, StatWord
from shrinehold.rules.examples import Figure, Label, Luck, MustBeRefused

CAPITALS = ("capital", "rival_capital")
Number = Annotated[int, Meta(ge=0, le=100_000)]
Whose = Literal["own", "rival", "wild"]
Buildings = Annotated[tuple[BuildingId, ...], Meta(max_length=6)]
Unlocks = Annotated[tuple[UnlockId, ...], Meta(max_length=100)]
Given = Annotated[
    dict[StatusId, Annotated[int, Meta(ge=1, le=1000)]], Meta(description="The stacks of each, for good.")
]
Stacks = Annotated[
    dict[StatusId, Number] | None, Meta(description="The stacks of each, keywords too; 0 for one that it lacks.")
]
Stats = Annotated[dict[StatWord, Figure] | None, Meta(description="Any of its stats.")]


class InKingdom(Part, frozen=True, kw_only=True):
    dialect = DIALECT


class GivenTile(InKingdom, frozen=True, kw_only=True):
    """A tile as a kingdom's example finds it. It lies far from the others, unless it is `beside` one."""

    land: Annotated[LandId | None, Meta(description="Without it, the position's `land`.")] = None
    beside: Annotated[Label | None, Meta(description="The tile that it is next to.")] = None
    owner: Annotated[Whose, Meta(description="Whose it is. A capital is its realm's.")] = "own"
    landmark: Annotated[LandmarkId | None, Meta(description="What lies on it. Its reward is still there.")] = None
    river: Annotated[bool, Meta(description="A river runs through it.")] = False
    coast: Annotated[bool, Meta(description="It is next to the sea.")] = False
    seat: Annotated[bool, Meta(description="It is a fort, of a region with no other tiles.")] = False
    buildings: Annotated[Buildings, Meta(description="What stands on it. It has not just been built.")] = ()
    statuses: Given = {}


class GivenUnit(InKingdom, frozen=True, kw_only=True):
    """One of your units in a kingdom's example."""

    unit_class: Annotated[ClassId | None, Meta(description="Without it or `monster`, every realm's first.")] = None
    monster: Annotated[MonsterId | None, Meta(description="It is this tame monster.")] = None
    wounds: Annotated[Number, Meta(description="The health that it lacks.")] = 0
    post: Annotated[Label | None, Meta(description="The tile that it guards.")] = None
    statuses: Given = {}


class GivenRealm(InKingdom, frozen=True, kw_only=True):
    """A realm in a kingdom's example."""

    realm: Annotated[
        Annotated[str, refers_to("rivals")] | None,
        Meta(description="Which it is. Without it you have no rule of your own, and the rival is the first by id."),
    ] = None
    stores: Annotated[Amounts, Meta(description="Of any other resource, you have 100 and the rival none.")] = {}
    happiness: Annotated[int, Meta(description="From 0 to 100.", ge=0, le=100)] = 100
    unlocks: Annotated[Unlocks, Meta(description="What it has.")] = ()
    statuses: Given = {}


class GivenRaid(Part, frozen=True, kw_only=True):
    """A raid from the wild that has been announced."""

    raid: Annotated[str, refers_to("raids"), Meta(description="Which.")]
    at: Annotated[Label, Meta(description="The tile that it makes for.")] = "capital"
    after: Annotated[int, Meta(description="With 0 it strikes at the end of this round.", ge=0, le=100)] = 0


class KingdomPosition(InKingdom, frozen=True, kw_only=True):
    """A kingdom while you give orders. There is one rival, which takes no land, and no raid or event comes by chance.
    Each realm has a bare capital, called `capital` and `rival_capital`. All other land is wild."""

    round: Annotated[int, Meta(description="Which round it is.", ge=1, le=1000)] = 1
    land: Annotated[LandId | None, Meta(description="Of every tile that names none. Without it, a capital's.")] = None
    tiles: Annotated[dict[Label, GivenTile], Meta(description="By labels of your own.", max_length=16)] = {}
    units: Annotated[dict[Label, GivenUnit], Meta(description="Yours, by labels of your own.", max_length=20)] = {}
    you: Annotated[GivenRealm, Meta(description="The player's realm.")] = GivenRealm()
    rival: Annotated[GivenRealm, Meta(description="The other.")] = GivenRealm()
    raids: Annotated[tuple[GivenRaid, ...], Meta(description="Those that are on their way.", max_length=6)] = ()
    luck: Luck = None


class KingdomStep(Part, frozen=True, kw_only=True):
    """One action of yours in a kingdom, or an event. A fight is settled at once, as `wins` says."""

    build: Annotated[BuildingId | None, Meta(description="Builds this `at` a tile.")] = None
    demolish: Annotated[BuildingId | None, Meta(description="Pulls this down `at` a tile.")] = None
    unlock: Annotated[UnlockId | None, Meta(description="Buys this.")] = None
    use: Annotated[
        Label | None, Meta(description="Uses the ability of the definition with this id, `at` a tile if it is on one.")
    ] = None
    enlist: Annotated[ClassId | None, Meta(description="Recruits one of this class.")] = None
    deploy: Annotated[Label | None, Meta(description="Posts this unit `at` a tile.")] = None
    tend: Annotated[Label | None, Meta(description="Heals this unit for food.")] = None
    dismiss: Annotated[Label | None, Meta(description="Sends this unit away.")] = None
    trade: Annotated[
        Annotated[tuple[ResourceId, ...], Meta(min_length=2, max_length=2)] | None,
        Meta(description="Gives a lot of the first for the second."),
    ] = None
    attack: Annotated[Label | None, Meta(description="Attacks this tile.")] = None
    storm: Annotated[Label | None, Meta(description="Storms this capital. `attack` challenges its hero.")] = None
    defend: Annotated[Way | None, Meta(description="Meets the raid that has arrived.")] = None
    event: Annotated[EventId | None, Meta(description="This event befalls you, if it could by chance.")] = None
    decide: Annotated[
        Annotated[int, Meta(ge=1, le=4)] | None, Meta(description="Takes this choice of the event, counted from 1.")
    ] = None
    end_round: Annotated[Annotated[int, Meta(ge=1, le=100)] | None, Meta(description="This many rounds end.")] = None
    at: Annotated[Label, Meta(description="The tile.")] = "capital"
    wins: Annotated[bool, Meta(description="For `attack`, `storm` and `defend`.")] = True
    label: Annotated[Label | None, Meta(description="A label for the first unit that joins you in this step.")] = field(
        default=None, name="as"
    )
    refused: MustBeRefused = False

    def problems(self, content: Content) -> Iterable[Problem]:
        keys = self.__struct_fields__[: self.__struct_fields__.index("at")]
        if sum(getattr(self, key) is not None for key in keys) != 1:
            yield Problem((), f"a step needs exactly one of {listed(keys)}", "Write one step for each.")


class TileSeen(InKingdom, frozen=True, kw_only=True):
    """A tile of a kingdom. Only the keys that are written are compared."""

    land: Annotated[LandId | None, Meta(description="What it is.")] = None
    owner: Annotated[Whose | None, Meta(description="Whose it is.")] = None
    buildings: Annotated[Buildings | None, Meta(description="What stands on it, the oldest first.")] = None
    yields: Annotated[Amounts | None, Meta(description="What it produces, at full happiness.")] = None
    statuses: Stacks = None
    stats: Stats = None


class KingdomUnitSeen(InKingdom, frozen=True, kw_only=True):
    """A unit of a kingdom. Only the keys that are written are compared."""

    alive: Annotated[bool | None, Meta(description="Whether it is in your army.")] = None
    skills: Annotated[
        tuple[Annotated[str, refers_to("skills")], ...] | None, Meta(description="All that it has learned.")
    ] = None
    equipment: Annotated[
        tuple[Annotated[str, refers_to("equipment")], ...] | None, Meta(description="All that it wears.")
    ] = None
    wounds: Annotated[Number | None, Meta(description="The health that it lacks.")] = None
    statuses: Stacks = None
    stats: Stats = None


class RealmSeen(InKingdom, frozen=True, kw_only=True):
    """A realm. Only the keys that are written are compared."""

    stores: Annotated[Amounts | None, Meta(description="What it has.")] = None
    income: Annotated[
        dict[ResourceId, Figure] | None, Meta(description="What the next round brings, less food and upkeep.")
    ] = None
    happiness: Annotated[Number | None, Meta(description="From 0 to 100.")] = None
    tiles: Annotated[Number | None, Meta(description="How many it holds.")] = None
    units: Annotated[Number | None, Meta(description="How many it has.")] = None
    unlocks: Annotated[Unlocks | None, Meta(description="In the order in which they came.")] = None
    prices: Annotated[dict[BuildingId, Amounts] | None, Meta(description="What buildings cost it.")] = None
    statuses: Stacks = None
    stats: Stats = None


class KingdomSeen(Part, frozen=True, kw_only=True):
    """How a kingdom stands. Only the keys that are written are compared."""

    you: Annotated[RealmSeen | None, Meta(description="Your realm.")] = None
    rival: Annotated[RealmSeen | None, Meta(description="The other.")] = None
    tiles: Annotated[dict[Label, TileSeen] | None, Meta(description="By their labels.")] = None
    units: Annotated[dict[Label, KingdomUnitSeen] | None, Meta(description="By their labels.")] = None
    raids: Annotated[
        tuple[Number, ...] | None, Meta(description="For each that is announced, the rounds until it strikes.")
    ] = None
    event: Annotated[EventId | None, Meta(description="The one that waits for your choice.")] = None
    phase: Annotated[
        Literal["event", "orders", "raid", "over"] | None, Meta(description="What the game waits for.")
    ] = None
    outcome: Annotated[Literal["win", "loss", "open"] | None, Meta(description="For you.")] = None
    round: Annotated[Number | None, Meta(description="Which round it is.")] = None
