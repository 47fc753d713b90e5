"""What happens in a siege, for scenes to show. Enemies, soldiers, workers and placed things share one series of ids."""

from shrinehold.content.resources import Resource
from shrinehold.core.game import Event, Outcome
from shrinehold.core.grid import Cell
from shrinehold.siege.combat.armour import Mark
from shrinehold.siege.definitions.types import Shot
from shrinehold.siege.map.track import Spot
from shrinehold.siege.state import Stores


class MorningCame(Event, frozen=True):
    day: int
    harvest: Stores
    restocking: Stores  # What was paid to refill traps.


class CardPlayed(Event, frozen=True):
    card: str
    cell: Cell | None


class CardDrawn(Event, frozen=True):
    """A card has come into the hand."""

    card: str


class Built(Event, frozen=True):
    id: int
    card: str
    cell: Cell


class Exhausted(Event, frozen=True):
    """An empty deposit, or a card that was destroyed, has left the map."""

    id: int


class Rerolled(Event, frozen=True):
    pass


class UpgradeBought(Event, frozen=True):
    id: int


class Specialised(Event, frozen=True):
    id: int
    specialty: str


class Moved(Event, frozen=True):
    id: int
    start: Cell
    cell: Cell


class Sold(Event, frozen=True):
    id: int
    cell: Cell


class InfluenceGrew(Event, frozen=True):
    pass


class RoadChanged(Event, frozen=True):
    old_gate: Cell
    gate: Cell


class DayStarted(Event, frozen=True):
    day: int


class AssaultBegan(Event, frozen=True):
    number: int
    of: int


class WaveCalled(Event, frozen=True):
    reward: Stores


class PhaseBegan(Event, frozen=True):
    """Of a boss."""

    id: int
    name: str
    at: Spot


class Spawned(Event, frozen=True):
    id: int
    enemy: str
    at: Spot


class Fired(Event, frozen=True):
    """Anyone has attacked. The hit lands on the same tick, in the events that follow."""

    source: int
    shot: Shot
    start: Spot
    target: int
    at: Spot
    radius: float


class Invoked(Event, frozen=True):
    """A spell was cast, or the ability of `temple` used. For the commander's, `card` is the commander's id."""

    card: str
    temple: int | None
    cell: Cell | None
    radius: float


class Hurt(Event, frozen=True):
    """A hit on an enemy, and all that it did or failed to do."""

    id: int
    at: Spot
    marks: list[Mark]


class BuildingHurt(Event, frozen=True):
    id: int
    at: Spot
    marks: list[Mark]


class SoldierHurt(Event, frozen=True):
    id: int
    at: Spot
    marks: list[Mark]


class Missed(Event, frozen=True):
    """An attack on that one has done nothing."""

    id: int
    at: Spot
    dodged: bool


class Mended(Event, frozen=True):
    """A fighter or a building has regained body points."""

    id: int
    at: Spot
    amount: int


class StatusGained(Event, frozen=True):
    """It did not have that status before. None tells of one that an aura lends to an enemy."""

    id: int
    status: str
    at: Spot


class StatusResisted(Event, frozen=True):
    id: int
    status: str
    at: Spot


class StatusLost(Event, frozen=True):
    """Of the player's side only: what enemies have is read from the crowd."""

    id: int
    status: str


class Transformed(Event, frozen=True):
    id: int
    at: Spot


class SoldierCame(Event, frozen=True):
    id: int
    soldier: str
    at: Spot


class SoldierLeft(Event, frozen=True):
    id: int
    soldier: str
    at: Spot
    fell: bool


class Paid(Event, frozen=True):
    """An effect has taken from the player."""

    resources: Stores
    lives: int
    at: Spot


class Pushed(Event, frozen=True):
    """An enemy was thrown back, or has leapt forward."""

    id: int
    start: Spot
    at: Spot


class Strengthened(Event, frozen=True):
    id: int
    at: Spot


class Killed(Event, frozen=True):
    id: int
    enemy: str
    at: Spot
    xp: int


class Gained(Event, frozen=True):
    """Resources have gone into the stores: loot, a bounty, a toll, a pass or a spell."""

    resources: Stores
    at: Spot | None


class GotThrough(Event, frozen=True):
    id: int
    enemy: str
    lives: int


class Healed(Event, frozen=True):
    lives: int


class Wrecked(Event, frozen=True):
    id: int


class Repaired(Event, frozen=True):
    id: int


class Trained(Event, frozen=True):
    id: int
    level: int


class Delivered(Event, frozen=True):
    """A worker has brought a load to a gatherer, for tomorrow's harvest."""

    id: int
    resource: Resource
    amount: int


class LevelReached(Event, frozen=True):
    level: int


class DayEnded(Event, frozen=True):
    day: int


class SiegeEnded(Event, frozen=True):
    outcome: Outcome
