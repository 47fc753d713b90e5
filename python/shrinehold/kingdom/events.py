"""What happens in a kingdom, for scenes to show. A `realm` or a `foe` is PLAYER, a rival's place, or WILD."""

from typing import Literal

from shrinehold.core.bands import Recruit
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.state import Encounter, Ending, Goods, Mode, Raid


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
    how: Literal["enlisted", "hired", "tamed", "event"]


class Left(Event, frozen=True):
    recruit: Recruit
    why: Literal["dismissed", "dead", "no_quarters"]


class Outfitted(Event, frozen=True):
    unit: int
    ware: str


class Tended(Event, frozen=True):
    unit: int


class Deployed(Event, frozen=True):
    unit: int
    hex: Hex | None


class Undone(Event, frozen=True):
    pass


class EncounterBegan(Event, frozen=True):
    encounter: Encounter


class Fought(Event, frozen=True, kw_only=True):
    """One of the player's fights is settled. What it changed follows."""

    way: Mode | Literal["garrison"]
    hex: Hex
    foe: int
    defended: bool
    won: bool
    loot: Goods
    fallen: tuple[Recruit, ...]
    tamed: tuple[Recruit, ...]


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


class RealmFell(Event, frozen=True):
    realm: int
    by: int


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


class Decided(Event, frozen=True):
    incident: str
    choice: int


class Ended(Event, frozen=True):
    ending: Ending
