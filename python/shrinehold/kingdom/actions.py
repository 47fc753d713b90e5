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
    """Buys a skill, a reaction, equipment, an item or a second class. A known reaction is set for nothing."""

    unit: int
    ware: str


class Tend(Action, frozen=True, tag="tend"):
    """Heals all of a unit's wounds at once, for food."""

    unit: int


class Deploy(Action, frozen=True, tag="deploy"):
    """Posts a unit on a tile, or without one calls it back to the field army."""

    unit: int
    hex: Hex | None = None


class Undo(Action, frozen=True, tag="undo"):
    """Takes the last order back, as far as the round's start or its attack."""


class Attack(Action, frozen=True, tag="attack"):
    hex: Hex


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
    | Tend
    | Deploy
    | Undo
    | Attack
    | EndRound
    | Defend
    | Decide
    | Return
    | GoOn
)
