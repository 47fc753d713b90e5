"""What a player can do in a battle."""

from shrinehold.core.bands import TieRule
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex


class Place(Action, frozen=True, tag="place"):
    """Deploys a unit. It changes places with whoever is there."""

    unit: int
    hex: Hex


class Bench(Action, frozen=True, tag="bench"):
    """Keeps a unit out of this battle."""

    unit: int


class Ready(Action, frozen=True, tag="ready"):
    """Ends a side's deployment."""


class Choose(Action, frozen=True, tag="choose"):
    """Says which of a side's tied units goes first."""

    unit: int


class Move(Action, frozen=True, tag="move"):
    hex: Hex


class Use(Action, frozen=True, tag="use"):
    """Aims the skill or item with this id at a hex, or without an id the default attack."""

    hex: Hex
    ability: str | None = None


class Tame(Action, frozen=True, tag="tame"):
    hex: Hex


class EndTurn(Action, frozen=True, tag="end_turn"):
    pass


class Undo(Action, frozen=True, tag="undo"):
    """Takes the last move back."""


class SetTies(Action, frozen=True, tag="set_ties"):
    rule: TieRule


class Withdraw(Action, frozen=True, tag="withdraw"):
    """Gives the battle up."""


BattleAction = Place | Bench | Ready | Choose | Move | Use | Tame | EndTurn | Undo | SetTies | Withdraw
