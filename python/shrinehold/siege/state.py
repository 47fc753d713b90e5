"""All that a siege is at one moment, as plain data. Nothing here holds content: cards and enemies are named by id."""

from typing import Literal

from msgspec import field
from msgspec.structs import astuple

from shrinehold.content.resources import Resource
from shrinehold.core.dice import Dice
from shrinehold.core.grid import Cell
from shrinehold.core.stored import Stored, StoredValue
from shrinehold.rules.statuses import Held
from shrinehold.siege.clock import NEVER
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.map.land import Land
from shrinehold.siege.map.road import Road
from shrinehold.siege.map.track import Point
from shrinehold.siege.profiles import BLANK, Glow, Lent
from shrinehold.siege.setup import SiegeSetup

DayPart = Literal["morning", "day", "dusk", "won", "lost"]
Targeting = Literal["first", "last", "strongest"]
Job = Literal["gather", "train", "repair"]
Leg = Literal["out", "work", "home"]
Stores = dict[Resource, int]

SHRINE = 0  # Stands for the shrine or the gate where the id of something placed is expected.


class Tally(Stored):
    """What something has done."""

    shots: int = 0
    damage: int = 0  # Pieces and body points taken.
    kills: int = 0
    wasted: int = 0  # Hits that heavy armour stopped.
    gathered: int = 0
    trained: int = 0
    passed: int = 0  # Enemies that came through it, or out of it.
    wrecked: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


class Actor:
    """Anything that can have statuses, triggers and auras. Each has the three fields `statuses`, `lent` and `glows`."""

    __slots__ = ("profile",)  # The world works it out from those fields, so it is not saved.

    def __post_init__(self) -> None:
        self.profile = BLANK


class Shrine(Stored, Actor):
    """The player, who casts the spells, and has the powers of the bonuses, the commander and the difficulty."""

    id: int = SHRINE
    statuses: tuple[Held, ...] = ()
    lent: tuple[Lent, ...] = ()
    glows: tuple[Glow, ...] = ()

    @property
    def armour(self) -> None:
        return None


class Placed(Stored, Actor):
    """What a card has left on the map."""

    id: int
    card: str
    cell: Cell
    level: int = 1
    training: int = 0  # Levels that workers have yet to add.
    armour: Armour | None = None  # Only a building has it.
    staffed: bool = True
    resting: bool = False
    targeting: Targeting = "first"
    ready_at: int = 0  # In thousandths of a tick, so that a high level's short cooldown is not rounded away.
    left: int = 0  # A trap's uses, a deposit's amount, or a gatherer's loads for today.
    wild: bool = False
    garrison: bool = False  # It stood before the first day, and came with its own workers.
    tally: Tally = field(default_factory=Tally)
    past: Tally = field(default_factory=Tally)  # Of all the days before today.
    specialties: tuple[str, ...] = ()
    returns: list[int] = []  # The ticks at which its soldiers come out, the next one first.
    statuses: tuple[Held, ...] = ()
    lent: tuple[Lent, ...] = ()
    glows: tuple[Glow, ...] = ()

    @property
    def wrecked(self) -> bool:
        return self.armour is not None and self.armour.body == 0


class Foe(Stored, Actor):
    """An enemy on the road."""

    id: int
    enemy: str
    armour: Armour
    step: int
    along: int  # How far through its step it was, of track.STRIDE, at the tick `since`.
    speed: int  # How far it walks in a tick,
    pace: int  # and how far with all that slows or stops it.
    xp: int
    treasure: Stores
    # It is not moved on every tick, which would be most of the work for a crowd.
    since: int = 0
    crosses_at: int = 0  # When it reaches the end of its step.
    strikes_at: int = NEVER
    wakes_at: int = NEVER  # When a status ends, or it can be stopped no longer.
    pushed: int = 0
    phase: int = 0  # How many of a boss's phases have begun.
    visited: list[int] = []
    held_by: int = 0  # The soldier who blocks it.
    stopped: int = 0  # The ticks for which it was stopped before,
    stopped_since: int = NEVER  # and since when it is now.
    statuses: tuple[Held, ...] = ()
    lent: tuple[Lent, ...] = ()
    glows: tuple[Glow, ...] = ()


class Trooper(Stored, Actor):
    """A soldier on the map."""

    id: int
    soldier: str  # The id of a soldier, or of an enemy that was converted.
    armour: Armour
    at: Point
    was: Point  # A tick ago.
    post: Point
    home: int
    level: int
    strikes_at: int
    goal: Point | None = None  # Where it fights, away from its post.
    place: int | None = None  # In its home's squad. One who has none is not replaced.
    holds: list[int] = []
    leaves_at: int = NEVER
    statuses: tuple[Held, ...] = ()
    lent: tuple[Lent, ...] = ()
    glows: tuple[Glow, ...] = ()


Thing = Foe | Placed | Trooper | Shrine


class Worker(Stored):
    """A worker who is out of doors, on one leg of a job."""

    id: int
    job: Job
    home: int
    goal: int
    leg: Leg
    path: tuple[Cell, ...]
    began: int
    ends: int
    load: int = 0


class Arrival(StoredValue, frozen=True):
    """An enemy that has yet to come today, from the gate or from an enemy building."""

    tick: int
    enemy: str
    source: int = SHRINE
    gate: int = 0
    assault: int = 0  # From 1. An enemy building's enemies are part of none.


class Choice(StoredValue, frozen=True):
    """A bonus on offer, or one that was taken."""

    bonus: str
    card_type: CardType | None = None


class Today(Stored):
    """The running account of one day."""

    enemies: int = 0
    gone: int = 0
    summoned: int = 0
    assault: int = 0  # The last that has begun,
    assaults: int = 0  # out of so many.
    called: int = 0  # The assaults that were called early.
    rerolls: int = 0
    kills: int = 0
    xp: int = 0
    lives_lost: int = 0
    got_through: dict[str, int] = {}
    loot: Stores = {}
    harvest: Stores = {}  # Carried in by workers, for tomorrow morning.
    spells: Tally = field(default_factory=Tally)


class State(Stored, kw_only=True):
    setup: SiegeSetup
    dice: Dice
    land: Land
    influence: bytes
    road: Road
    first_roads: tuple[int, ...]  # The length of each of its ways at the start.
    lives: int
    stores: Stores
    layout: str | None = None
    faction: str | None = None
    commander: str | None = None
    command_at: int = 0  # The tick from which the commander's ability is ready.
    upgrades: int = 0  # The levels that have been bought.
    stage: DayPart = "morning"
    endless: bool = False
    day: int = 1
    tick: int = 0
    last_id: int = 0
    placed: dict[int, Placed] = {}

    offer: list[str] = []
    promised: list[str] = []  # Cards that the next offers will hold.
    picks: int = 0
    hand: list[str] = []
    played: dict[CardType, int] = {}

    xp: int = 0
    level: int = 1
    bonuses: list[Choice] = []
    choices: list[Choice] = []  # While there are any, the game waits for one to be taken.
    rewards: list[str] = []  # The tags of bonuses, from each of which a choice is yet to be offered.
    lessons: list[str] = []  # Training cards from a bonus, which must be played or skipped at once.

    arrivals: list[Arrival] = []  # The next one last.
    foes: dict[int, Foe] = {}
    workers: list[Worker] = []
    turns: dict[int, int] = {}  # For each fork's step, how many enemies have come to it.
    troopers: dict[int, Trooper] = {}
    shrine: Shrine = field(default_factory=Shrine)
    tallies: dict[str, int] = {}  # What the language counts.
    today: Today = field(default_factory=Today)
    past_days: list[Today] = []
    kills: int = 0
    slain: dict[str, int] = {}

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
