"""What a player can do in a duel. An entity is named by its id."""

from shrinehold.content.duel.terms import Facing
from shrinehold.core.game import Action
from shrinehold.core.grid import Cell


class Play(Action, frozen=True, tag="play"):
    card: str
    cell: Cell | None = None


class Move(Action, frozen=True, tag="move"):
    """By the cheapest way, and of those the one that leaves it the best hearts."""

    entity: int
    cell: Cell


class Turn(Action, frozen=True, tag="turn"):
    entity: int
    facing: Facing


class Attack(Action, frozen=True, tag="attack"):
    entity: int
    cell: Cell


class Activate(Action, frozen=True, tag="activate"):
    entity: int
    cell: Cell | None = None


class Undo(Action, frozen=True, tag="undo"):
    """Takes back the last move or turn on the spot, if it has shown and set off nothing."""


class EndTurn(Action, frozen=True, tag="end_turn"):
    pass


DuelAction = Play | Move | Turn | Attack | Activate | Undo | EndTurn
