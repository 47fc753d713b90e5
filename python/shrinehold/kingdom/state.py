"""All that changes in a kingdom."""

from collections.abc import Mapping
from typing import Literal

from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Outcome
from shrinehold.core.hexes import Hex
from shrinehold.core.stored import Stored, StoredValue
from shrinehold.kingdom.actions import Policy
from shrinehold.kingdom.setup import EncounterSetup
from shrinehold.rules.statuses import Held

# A tile's owner is one of these, or a rival's place among the realms.
PLAYER = 0
WILD = -1
SEA = -2

Goods = dict[str, int]  # By resource.
Statuses = dict[int, tuple[Held, ...]]  # By the id of the thing that has them. It is replaced, and never changed.
Mode = Literal["battle", "siege", "duel"]
Phase = Literal["event", "orders", "encounter", "raid", "over"]
Ending = Literal["conquest", "dominion", "triumph", "fallen", "outdone", "failed"]
Fighting = Mode | Literal["garrison", "overrun"]  # How a fight of the player's was settled.
DEFEATS = ("fallen", "outdone", "failed")


def add(total: Goods, goods: Mapping[str, int], times: int = 1) -> None:
    for resource, amount in goods.items():
        total[resource] = total.get(resource, 0) + amount * times


class Unit(StoredValue, frozen=True):
    id: int
    recruit: Recruit
    post: Hex | None = None  # The tile that it guards. Without one it is in the field army.
    marched: bool = False  # It has taken the field in this round.
    dug_in: bool = False  # It has held its post since an earlier round.


class Realm(Stored, kw_only=True):
    rival: str | None  # None is the player's.
    hero: str
    stores: Goods
    units: list[Unit]
    happiness: int = 100
    alive: bool = True
    last_raid: int = 0  # The round in which it last announced one.
    played_as: str | None = None  # The rival whose own rule the player has.
    unlocks: tuple[str, ...] = ()  # One that can be bought again is here once for each time.
    # A rival's dealings with the player.
    regard: int = 0  # From -100 to 100.
    truce: int = 0  # The last round of their truce.
    last_tribute: int = 0  # The round in which it last paid one.

    @property
    def character(self) -> str | None:
        """The definition whose own rule it has, whoever leads it."""
        return self.rival or self.played_as


class Offer(StoredValue, frozen=True):
    """A mercenary."""

    recruit: Recruit
    price: int  # In money.


class Raid(StoredValue, frozen=True, kw_only=True):
    kind: str
    realm: int  # Who sends it: a rival, or WILD.
    origin: Hex  # If the player takes this tile, the raid is called off. It may be at sea.
    target: Hex
    due: int  # It strikes at the end of this round.
    band: Band
    route: tuple[Hex, ...] = ()  # The tiles between its origin and its target, on a rival's march.


class Muster(StoredValue, frozen=True):
    """A rival's army, which gathers to storm another rival's capital."""

    realm: int
    origin: Hex
    target: Hex
    due: int


class Project(StoredValue, frozen=True):
    """A wonder that is being raised."""

    hex: Hex
    building: str
    due: int  # It stands at the end of this round.


class Encounter(StoredValue, frozen=True, kw_only=True):
    """What the kingdom asks to have played."""

    mode: Mode
    hex: Hex
    foe: int  # A rival, or WILD.
    raid: Raid | None  # Without one it is the player's attack.
    units: tuple[int, ...]  # The player's that take part, in the band's order. Militia come after them.
    setup: EncounterSetup
    odds: int  # In percent, as estimated beforehand.
    first: bool  # It is the campaign's first of its mode.


class Report(StoredValue, frozen=True, kw_only=True):
    """What comes back from an encounter."""

    outcome: Outcome
    recruits: tuple[Recruit, ...] = ()  # After a battle: the band in its order, with its wounds and items.
    foes: tuple[Recruit, ...] = ()  # Likewise. A recruit whose wounds equal its health has fallen.
    tamed: tuple[Recruit, ...] = ()
    benched: tuple[int, ...] = ()  # The places in `recruits` of those who never took the field.
    wrecked: tuple[str, ...] = ()  # After a siege: those of the standing cards that were.
    loot: Goods = {}
    mercenaries: tuple[Offer, ...] = ()
    side_goal: bool = False  # It was met.
    finds: tuple[str, ...] = ()  # Rare equipment.


class Change(StoredValue, frozen=True, array_like=True):
    """A tile changes hands. Those of round 0 are how the world began."""

    round: int
    hex: Hex
    owner: int


class Deed(StoredValue, frozen=True):
    """One of the player's fights, for the campaign's story."""

    round: int
    way: Fighting
    hex: Hex
    foe: int
    defended: bool
    won: bool
    odds: int = 0
    glory: bool = False  # It was a hard one, which the player led and won.
    side_goal: bool = False


class Coming(StoredValue, frozen=True):
    """An event that an effect has set for a later round."""

    event: str
    round: int
    about: int | None = None  # A thing's id.


class Before(Stored, kw_only=True):
    """All that an order may have changed."""

    stores: Goods
    units: tuple[Unit, ...]
    mercenaries: tuple[Offer, ...]
    steward: Policy
    enlisted: int
    buildings: list[tuple[Hex, tuple[str, ...]]] = []
    unlocks: tuple[str, ...] = ()
    statuses: Statuses = {}
    tallies: dict[str, int] = {}
    projects: tuple[Project, ...] = ()
    hero_cards: tuple[str, ...] = ()
    stash: tuple[str, ...] = ()
    preparations: tuple[tuple[Hex, str], ...] = ()


class State(Stored, kw_only=True):
    dice: Dice
    owners: list[int]  # For each hex.
    buildings: list[tuple[str, ...]]  # For each hex.
    realms: list[Realm]
    round: int = 0
    phase: Phase = "orders"
    attacked: bool = False  # In this round.
    raids: list[Raid] = []
    wild_raids: int = 0  # How many the monsters have announced.
    mercenaries: list[Offer] = []
    event: str | None = None  # The one that waits for a choice.
    past_events: list[str] = []
    encounter: Encounter | None = None
    steward: Policy = "off"
    enlisted: int = 0  # The next unit's id.
    undoable: tuple[Before, ...] = ()
    history: list[Change] = []
    deeds: list[Deed] = []
    ending: Ending | None = None
    statuses: Statuses = {}
    tallies: dict[str, int] = {}
    event_about: int | None = None  # The id of the thing that the waiting event is about.
    coming: tuple[Coming, ...] = ()
    spent_events: tuple[str, ...] = ()  # Those that happen only once, and have.
    lands: dict[Hex, str] = {}  # Of the tiles whose land has been changed. It is replaced, and never changed.
    explored: bytes = b""  # For each hex, whether the player has seen it. It is empty once nothing is hidden.
    looted: tuple[Hex, ...] = ()  # The landmarks whose reward has been taken.
    projects: tuple[Project, ...] = ()
    musters: tuple[Muster, ...] = ()
    hero_level: int = 1
    hero_cards: tuple[str, ...] = ()  # Those that the player's hero has learned.
    hero_rests: int = 0  # The last round in which the hero fights no duel.
    stash: tuple[str, ...] = ()  # The player's rare equipment that nobody wears.
    preparations: tuple[tuple[Hex, str], ...] = ()  # Each waits for the next defence of its tile.
    delegated: bool = False  # A bot has played some of the encounter for the player.
    lost_to: Literal["rival", "monsters"] | None = None
