"""What the view tells of each thing. Every `name`, `label` and `refusal` is ready to show, in the player's language."""

from typing import Literal

from msgspec import Struct

from shrinehold.content.definition import Text
from shrinehold.core.bands import Goal, Recruit, Site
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


class ProjectSight(Struct, frozen=True, kw_only=True):
    """A wonder that is being raised."""

    realm: int
    hex: Hex
    building: str
    rounds_left: int  # With 0 it stands at the end of this round.
    hurry: Option | None  # Of the player's own.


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
    plots: int  # `slots` also counts its town and its wonders, which take no plot.
    town: int  # 1 is a village, 2 a town and 3 a city.
    landmark: str | None
    looted: bool  # Its landmark's reward has been taken.
    project: ProjectSight | None
    statuses: tuple[StatusSight, ...]


class RealmSight(Struct, frozen=True, kw_only=True):
    realm: int
    name: str
    rival: str | None
    hero: str
    capital: Hex
    tiles: int
    units: int
    strength: int  # Of its best units, as many as may fight.
    alive: bool
    unlocks: tuple[str, ...]
    statuses: tuple[StatusSight, ...]
    played_as: str | None  # Which of the `rivals` it is, whoever leads it.
    age: int
    # The rest is for a rival that stands.
    regard: int = 0
    stance: str = ""
    truce: int = 0  # The rounds that it still lasts, with this one.
    options: tuple[Option, ...] = ()  # `Parley` or `BreakTruce`, and `Demand`.
    tribute: Goods = {}  # What `Demand` would bring.
    route: tuple[Hex, ...] = ()  # The explored part of the way by which it could march on the capital now.


class HostSight(Struct, frozen=True, kw_only=True):
    """A rival's army that has massed for an attack."""

    realm: int
    hex: Hex
    target: Hex
    foe: int
    strength: int
    units: tuple[Recruit, ...]
    rounds_left: int  # With 0 it strikes at the end of this round.


class HeroSight(Struct, frozen=True, kw_only=True):
    hero: str
    level: int
    tiles: int
    next_level: int | None  # The tiles that it needs.
    edge: int  # How many of an opponent's hearts its level takes off, in percent.
    deck: tuple[str, ...]  # Its starter deck.
    cards: tuple[str, ...]  # Those that the kingdom adds.
    resting: int  # The rounds until it duels again.
    offers: tuple[Option, ...]  # One `Learn` for each card on offer.


class UnlockSight(Struct, frozen=True, kw_only=True):
    id: str
    age: int
    after: tuple[str, ...]
    excludes: tuple[str, ...]
    begins_age: bool
    owned: int  # How many times.
    within_reach: bool  # At most its price keeps it from the player.
    option: Option


class UnitSight(Struct, frozen=True, kw_only=True):
    id: int
    recruit: Recruit
    health: int
    most_health: int
    strength: int  # As the odds count it, wounds included.
    post: Hex | None
    level: int
    marched: bool
    dug_in: bool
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
    moods: tuple[tuple[str, int], ...]  # What changes it, each with its label.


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
    action: Action
    unexplored: int  # How many more would come, which the player has not seen.
    loot: Goods  # About what a win brings, without glory.
    prize: Text  # The rewards of landmarks, and a rival's legacy.
    side_goal: Text
    horoscope: Text  # Its first span is its name.
    site: Site | None  # Of a battle.
    boss: str | None
    fallen: int  # How many of the player's units are likely to fall.
    stakes: tuple[Text, Text]  # What a win and a loss mean.
    notes: tuple[str, ...]  # What bears on the odds.
    foregone: Option | None  # The `Overrun` that wins it at once.
    hard: bool  # Leading it to victory brings glory.
    refusal: str | None


class Defence(Struct, frozen=True, kw_only=True):
    way: Way
    odds: int  # In percent, as things stand.
    defenders: tuple[Recruit, ...]
    refusal: str | None  # Why this way is not open. That the raid is not yet due is no reason.
    hard: bool = False  # Leading it to victory brings glory.
    horoscope: Text = ()  # Of a battle.
    days: int = 0  # Only in a siege, like the next two.
    standing: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


class PreparationSight(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    text: Text
    option: Option
    made: bool
    odds: int  # Of the best defence, with it.
    odds_after_attack: int


class RaidSight(Struct, frozen=True, kw_only=True):
    raid: Raid
    name: str  # Of the raiders.
    rounds_left: int  # With 0 it strikes at the end of this round.
    defences: tuple[Defence, ...]  # One for each way.
    advised: Way
    foregone: Option | None  # The `Overrun` that wins it at once, when it is due.
    route: tuple[Hex, ...]  # Between its origin and its target.
    odds_after_attack: int  # The best that is left if the field army marches in the round in which it strikes.

    @property
    def odds(self) -> int:
        """Of the best defence that is open."""
        return max(each.odds for each in self.defences if not each.refusal)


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
    realm: int | None = None  # The rival that it is about.
    line: str = ""  # What that rival's hero says.


class Notice(Struct, frozen=True):
    """Something that needs the player's attention."""

    about: Literal[
        "raid",
        "hunger",
        "upkeep",
        "unlock",
        "attack",
        "wounds",
        "quarters",
        "mercenaries",
        "building",
        "hero",
        "promotion",
        "wonder",
        "happiness",
    ]
    label: str
    hex: Hex | None = None
    urgent: bool = False
    building: str | None = None  # The one that it advises.
