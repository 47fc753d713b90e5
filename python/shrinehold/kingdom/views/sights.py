"""What the view tells of each thing. Every `name`, `label` and `refusal` is ready to show, in the player's language."""

from typing import Literal

from msgspec import Struct

from shrinehold.content.definition import Text
from shrinehold.core.bands import Goal, Recruit
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.map.geography import Seat
from shrinehold.kingdom.state import Goods, Mode, Raid


class Option(Struct, frozen=True):
    """A button: what it does, what that costs, and why not."""

    action: Action
    price: Goods
    refusal: str | None


class StatusSight(Struct, frozen=True):
    status: str
    stacks: int
    rounds: int | None  # That it has left, if it runs out.
    building: str | None = None  # On a tile, the building that has it.


class TileSight(Struct, frozen=True, kw_only=True):
    hex: Hex
    name: str
    land: str
    region: int
    owner: int
    seat: Seat | Literal["capital"] | None
    buildings: tuple[str, ...]
    slots: int
    yields: Goods  # With its buildings, at full happiness.
    shrine: bool
    garrison: tuple[int, ...]  # The player's units that are posted on it.
    river: bool
    statuses: tuple[StatusSight, ...]


class RealmSight(Struct, frozen=True, kw_only=True):
    realm: int
    name: str
    rival: str | None
    hero: str
    capital: Hex
    tiles: int
    units: int
    strength: int
    alive: bool
    unlocks: tuple[str, ...]
    statuses: tuple[StatusSight, ...]


class UnitSight(Struct, frozen=True, kw_only=True):
    id: int
    recruit: Recruit
    health: int
    most_health: int
    strength: int  # As the odds count it, wounds included.
    post: Hex | None
    marched: bool
    fights: bool  # It would take the field in an attack, and not wait in reserve.
    statuses: tuple[StatusSight, ...]


class Source(Struct, frozen=True):
    """A line of the next round's income. What is eaten or lost is negative."""

    label: str
    count: int  # Of tiles, buildings or units; 0 where nothing is counted.
    goods: Goods


class Income(Struct, frozen=True, kw_only=True):
    sources: tuple[Source, ...]
    total: Goods
    hunger: int  # The food that will be lacking.
    unpaid: Goods  # The upkeep that will be lacking.
    happiness: int  # As it will be then.


class Prospect(Struct, frozen=True, kw_only=True):
    """An attack on a tile that is not the player's."""

    hex: Hex
    mode: Mode
    odds: int  # In percent.
    goal: Goal | None  # Of a battle.
    defenders: tuple[Recruit, ...]  # None in a duel.
    hero: str | None  # Only in a duel, like the next two.
    strength: int  # Of that hero's hearts, in percent.
    cards: tuple[str, ...]  # Those that the kingdom adds to the player's deck.
    tiles: tuple[Hex, ...]  # All that would come with a win.
    yields: Goods  # Of those.
    calls_off: tuple[Raid, ...]
    refusal: str | None


class Defence(Struct, frozen=True, kw_only=True):
    way: Way
    odds: int  # In percent, as things stand.
    defenders: tuple[Recruit, ...]
    refusal: str | None  # Why this way is not open. That the raid is not yet due is no reason.
    days: int = 0  # Only in a siege, like the next two.
    standing: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


class RaidSight(Struct, frozen=True, kw_only=True):
    raid: Raid
    name: str  # Of the raiders.
    rounds_left: int  # With 0 it strikes at the end of this round.
    defences: tuple[Defence, ...]  # One for each way.
    advised: Way
    odds_after_attack: int  # The best that is left if the field army marches in the round in which it strikes.


class ChoiceSight(Struct, frozen=True):
    label: str
    text: Text
    option: Option


class AbilitySight(Struct, frozen=True):
    host: str
    label: str
    text: Text
    option: Option


class EventSight(Struct, frozen=True):
    incident: Incident
    about: str  # The name of its target, if it has one.
    choices: tuple[ChoiceSight, ...]


class Notice(Struct, frozen=True):
    """Something that needs the player's attention."""

    about: Literal["raid", "hunger", "upkeep", "unlock", "attack", "wounds", "quarters", "mercenaries", "building"]
    label: str
    hex: Hex | None = None
    urgent: bool = False
