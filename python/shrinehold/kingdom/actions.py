"""What a player can do in a kingdom. A `unit` is the id of one of the player's."""

from typing import Literal

from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex

Way = Literal["garrison", "battle", "siege"]
"""How a raid is met."""

Policy = Literal["off", "balanced", "food", "timber", "metal", "money"]
"""What the steward builds for."""


class Build(Action, frozen=True, tag="build"):
    hex: Hex
    building: str


class BuildAll(Action, frozen=True, tag="build_all"):
    """Builds it on every empty tile that it suits, for as long as the stores last."""

    building: str


class Demolish(Action, frozen=True, tag="demolish"):
    hex: Hex
    building: str


class Appoint(Action, frozen=True, tag="appoint"):
    """Has the steward build on empty tiles at the end of each round."""

    policy: Policy


class Trade(Action, frozen=True, tag="trade"):
    """Exchanges one lot at a market."""

    give: str
    take: str


class Research(Action, frozen=True, tag="unlock"):
    """Buys an unlock."""

    unlock: str


class Use(Action, frozen=True, tag="use_ability"):
    user: int  # The id of a thing of the player's.
    host: str  # The definition that gives it the ability.


class Enlist(Action, frozen=True, tag="enlist"):
    unit_class: str


class Hire(Action, frozen=True, tag="hire"):
    offer: int  # A place among the mercenaries.


class Dismiss(Action, frozen=True, tag="dismiss"):
    unit: int


class Outfit(Action, frozen=True, tag="outfit"):
    """Buys a skill, a reaction, equipment, an item or a second class. A known reaction and a find are free."""

    unit: int
    ware: str


class Promote(Action, frozen=True, tag="promote_unit"):
    unit: int
    promotion: str


class Rename(Action, frozen=True, tag="rename_unit"):
    """Any name will do, so `legal` lists none."""

    unit: int
    name: str


class Tend(Action, frozen=True, tag="tend"):
    """Heals all of a unit's wounds at once, for food."""

    unit: int


class Deploy(Action, frozen=True, tag="deploy"):
    """Posts a unit on a tile, or without one calls it back to the field army."""

    unit: int
    hex: Hex | None = None


class Prepare(Action, frozen=True, tag="prepare"):
    """Buys a preparation for a tile that a raid makes for."""

    hex: Hex
    preparation: str


class Undo(Action, frozen=True, tag="undo"):
    """Takes the last order back, as far as the round's start or its attack."""


class Hurry(Action, frozen=True, tag="hurry"):
    """Pays for the wonder on that tile to stand a round sooner."""

    hex: Hex


class Learn(Action, frozen=True, tag="learn"):
    """Adds one of the cards that the hero's level offers to the deck."""

    card: str


class Parley(Action, frozen=True, tag="parley"):
    """Buys a truce with a rival."""

    realm: int


class BreakTruce(Action, frozen=True, tag="break_truce"):
    realm: int


class Demand(Action, frozen=True, tag="demand"):
    """Takes tribute from a much weaker rival."""

    realm: int


class Attack(Action, frozen=True, tag="attack"):
    """A battle for the tile. At a capital, or where a champion waits, it is the hero's challenge to a duel."""

    hex: Hex


class Storm(Action, frozen=True, tag="storm"):
    """A battle for a capital, against its hero and its army behind their walls."""

    hex: Hex


class Overrun(Action, frozen=True, tag="overrun"):
    """Wins a foregone battle at once: an attack on that tile, or the defence of it that is due."""

    hex: Hex


class Delegate(Action, frozen=True, tag="delegate"):
    """Leaves the encounter in progress to a bot, and so gives up the glory of leading it."""


class EndRound(Action, frozen=True, tag="end_round"):
    pass


class Defend(Action, frozen=True, tag="defend"):
    """Meets the raid that is due."""

    way: Way


class Decide(Action, frozen=True, tag="decide"):
    choice: int  # A place among the event's choices.


class Return(Action, frozen=True, tag="return"):
    """Comes back from an encounter that is over, with its losses and gains."""


class GoOn(Action, frozen=True, tag="go_on"):
    """On a globe with no rival left, plays on for every tile."""


KingdomAction = (
    Build
    | BuildAll
    | Demolish
    | Appoint
    | Trade
    | Research
    | Use
    | Enlist
    | Hire
    | Dismiss
    | Outfit
    | Promote
    | Rename
    | Tend
    | Deploy
    | Prepare
    | Undo
    | Hurry
    | Learn
    | Parley
    | BreakTruce
    | Demand
    | Attack
    | Storm
    | Overrun
    | Delegate
    | EndRound
    | Defend
    | Decide
    | Return
    | GoOn
)
