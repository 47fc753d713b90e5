"""What happens in a kingdom, for scenes to show. A `realm` or a `foe` is PLAYER, a rival's place, or WILD."""

from typing import Literal

from shrinehold.core.bands import Recruit
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.core.stored import StoredValue
from shrinehold.kingdom.state import Encounter, Ending, Fighting, Goods, Raid


class RoundBegan(Event, frozen=True):
    round: int


class Produced(Event, frozen=True):
    """The player's income, less what was eaten."""

    goods: Goods
    hunger: int  # The food that was lacking.
    happiness: int
    cheer: int  # By how much happiness changed.
    unpaid: Goods = {}  # The upkeep that the stores could not pay.


class Built(Event, frozen=True):
    realm: int
    hex: Hex
    building: str
    by_steward: bool = False


class Demolished(Event, frozen=True):
    hex: Hex
    building: str
    wrecked: bool = False  # By an effect, and not by an order or for an upgrade.


class Unlocked(Event, frozen=True):
    realm: int
    unlock: str


class Triggered(Event, frozen=True):
    """A trigger has changed the player's stores or happiness."""

    host: str  # The address of the definition that has it.
    goods: Goods
    cheer: int


class StatusChanged(Event, frozen=True):
    """Of a realm, or of one of the player's tiles, buildings or units."""

    status: str
    gained: bool
    realm: int
    hex: Hex | None = None
    unit: int | None = None


class Traded(Event, frozen=True):
    given: Goods
    taken: Goods


class Joined(Event, frozen=True):
    unit: int
    recruit: Recruit
    how: Literal["enlisted", "hired", "tamed", "event", "sworn"]


class Left(Event, frozen=True):
    recruit: Recruit
    why: Literal["dismissed", "dead", "no_quarters"]


class Outfitted(Event, frozen=True):
    unit: int
    ware: str


class Promoted(Event, frozen=True):
    unit: int
    promotion: str


class Renamed(Event, frozen=True):
    unit: int


class Tended(Event, frozen=True):
    unit: int


class Deployed(Event, frozen=True):
    unit: int
    hex: Hex | None


class Prepared(Event, frozen=True):
    hex: Hex
    preparation: str


class Undone(Event, frozen=True):
    pass


class EncounterBegan(Event, frozen=True):
    encounter: Encounter


class Growth(StoredValue, frozen=True):
    """What a fight has made of one of the player's units."""

    unit: int
    xp: int
    old_level: int
    level: int
    traits: tuple[str, ...]  # The new ones.
    scar: str | None


class Fought(Event, frozen=True, kw_only=True):
    """One of the player's fights is settled. What it changed follows."""

    way: Fighting
    hex: Hex
    foe: int
    defended: bool
    won: bool
    loot: Goods
    fallen: tuple[Recruit, ...]
    tamed: tuple[Recruit, ...]
    raiders: str | None = None  # The kind of the raid that was met. A rival's is named after `foe` instead.
    glory: bool = False  # It was a hard one, which the player led and won.
    side_goal: bool = False  # It was met.
    growth: tuple[Growth, ...] = ()
    finds: tuple[str, ...] = ()  # Rare equipment. Whoever gains most by a piece puts it on.


class RivalFought(Event, frozen=True):
    realm: int
    hex: Hex
    foe: int
    won: bool


class Taken(Event, frozen=True):
    """Tiles change hands. The first was fought over, and the others came with it."""

    realm: int
    tiles: tuple[Hex, ...]
    former: tuple[int, ...]  # Each one's owner until now.


class Sacked(Event, frozen=True):
    """Buildings are lost on land that the player has taken, or that was taken from the player."""

    realm: int  # The conqueror.
    hex: Hex  # The tile that was fought over.
    buildings: tuple[str, ...]  # Of a town that has shrunk, what it was.


class RealmFell(Event, frozen=True):
    realm: int
    by: int
    how: Literal["storm", "duel", "war"] = "war"  # The first two are the player's.
    tiles: int = 0
    sworn: tuple[Recruit, ...] = ()  # Its units that have joined the player.


class RaidAnnounced(Event, frozen=True):
    raid: Raid


class RaidCalledOff(Event, frozen=True):
    raid: Raid


class RaidArrived(Event, frozen=True):
    """It waits for `Defend`."""

    raid: Raid


class Befell(Event, frozen=True):
    """An event from the content. If it has choices, it waits for `Decide`."""

    incident: str
    about: str = ""  # The name of its target.
    scale: int = 100  # For the incident's `sized`.


class Decided(Event, frozen=True):
    incident: str
    choice: int


class Explored(Event, frozen=True):
    tiles: tuple[Hex, ...]


class Looted(Event, frozen=True):
    """A landmark's reward goes to the first realm that takes its tile."""

    realm: int
    hex: Hex
    landmark: str


class WonderBegun(Event, frozen=True):
    realm: int
    hex: Hex
    building: str
    due: int


class WonderLost(Event, frozen=True):
    """Another realm has finished it first."""

    realm: int
    building: str
    refund: Goods


class HeroGrew(Event, frozen=True):
    level: int


class Learned(Event, frozen=True):
    card: str


class Massed(Event, frozen=True):
    """A rival gathers its army against another rival's capital. Against the player, that is a `RaidAnnounced`."""

    realm: int
    origin: Hex
    target: Hex
    due: int


class TruceMade(Event, frozen=True):
    realm: int
    until: int


class TruceEnded(Event, frozen=True):
    realm: int
    broken_by: int | None  # None, if it has run out.


class Tribute(Event, frozen=True):
    """Between the player and that rival."""

    realm: int
    goods: Goods
    paid: bool = False  # By the player, as a ransom.


class Spoke(Event, frozen=True):
    realm: int
    occasion: str  # A key of that rival's `says`.


class Ended(Event, frozen=True):
    ending: Ending
