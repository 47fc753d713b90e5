"""All that changes in a duel. It is plain data, so it copies quickly and can be saved."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from shrinehold.core.game import Outcome
from shrinehold.core.grid import Cell
from shrinehold.core.stored import Stored, StoredValue
from shrinehold.duel.board.compass import faces
from shrinehold.duel.definitions.terms import SIZES, Facing
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.duel.hearts import Row, spendable
from shrinehold.rules.statuses import Held

FACE_DOWN = ""  # In a player's view, a card that they may not see.

# The bounds are checked when a save is read.
Seat = Annotated[int, Meta(ge=0, le=1)]
Small = Annotated[int, Meta(ge=0, le=1000)]
Coordinate = Annotated[int, Meta(ge=0, lt=max(SIZES))]
OnBoard = tuple[Coordinate, Coordinate]


class Entity(Stored, kw_only=True, gc=False):
    id: int  # The heroes are 0 and 1. Those that the first seat summons are even, so they tell nothing of the other's.
    card: str
    seat: Seat
    cell: OnBoard
    facing: Facing
    hearts: Row
    energy: Small
    max_energy: Small
    regain: int = 1
    automate: bool = False
    weapon: Weapon | None = None
    arms: str | None = None  # The card that its weapon came from, unless that is its own.
    uses: int | None = None  # What is left of the weapon's durability.
    stowed: Weapon | None = None  # Its own weapon, while it holds a card's.
    statuses: tuple[Held, ...] = ()
    relics: tuple[str, ...] = ()  # In a gauntlet: the addresses of a hero's relics, or of a rival and its rungs.
    has_turned: bool = False
    has_activated: bool = False

    @property
    def hero(self) -> bool:
        return self.id < 2

    @property
    def alive(self) -> bool:
        return self.hearts.count("empty") < len(self.hearts)

    def can_pay(self, cost: int) -> bool:
        return cost <= self.energy or ("energy" in self.hearts and cost <= self.energy + spendable(self.hearts))

    def faces(self, cell: Cell) -> bool:
        return faces(self.cell, self.facing, cell)


class Loss(StoredValue, frozen=True, gc=False):
    card: str
    round: int
    seen: tuple[bool, bool] = (False, False)  # By each seat.


class Mark(StoredValue, frozen=True, gc=False):
    """A tile that spreads to a cell at the end of the turn."""

    cell: OnBoard
    tile: str


class Before(StoredValue, frozen=True, gc=False):
    """How things were before a move that can still be taken back."""

    entity: Entity
    tallies: dict[str, int] = {}


class Side(Stored, kw_only=True, gc=False):
    hero: str
    deck: tuple[str, ...] = ()  # The next card is the first.
    hand: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()  # Those in the hand that cost nothing.
    mana: int = 0
    max_mana: int = 0
    summoned: int = 0
    lost: tuple[Loss, ...] = ()  # Its summons that have died.
    hurt_in: int = 0  # The round in which its hero was first hurt.
    blind: bool = False  # Its hero cannot see.
    may_mulligan: bool = False  # Until its first action.
    relics: tuple[str, ...] = ()  # Its hero's. They are known even while that is dead, or in the dark.
    signature: str | None = None  # The card that keeps coming to its hand late in the duel.


class State(Stored, kw_only=True):
    size: Annotated[int, Meta(ge=min(SIZES), le=max(SIZES))]
    tiles: tuple[str, ...]  # Row by row.
    entities: list[Entity]  # The living, oldest first.
    sides: tuple[Side, Side]
    turn: int = 0  # Counts both seats' turns.
    seat: Seat = 0  # Whose turn it is.
    marks: tuple[Mark, ...] = ()
    deeds: int = 0  # This turn's actions that cannot be undone.
    undo: tuple[Before, ...] = ()
    dice: Annotated[int, Meta(ge=0)] = 0  # Their state. A view has 0.
    tallies: dict[str, int] = {}
    outcome: Outcome | None = None
    conceded: Seat | None = None

    @property
    def round(self) -> int:
        return self.turn // 2 + 1

    def copy(self) -> "State":
        twin = replace(self)  # With nothing to replace, it is the quickest shallow copy.
        twin.entities = list(map(replace, self.entities))
        twin.sides = (replace(self.sides[0]), replace(self.sides[1]))
        return twin
