"""What a player can do in a duel. An entity is named by its id."""

from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel.definitions.terms import Facing


class Play(Action, frozen=True, gc=False, tag="play"):
    card: str
    cell: Cell | None = None
    target: Cell | None = None  # For a summon that is aimed as it arrives.


class Move(Action, frozen=True, gc=False, tag="move"):
    """By the cheapest way, and of those the one that leaves it the best hearts."""

    entity: int
    cell: Cell


class Turn(Action, frozen=True, gc=False, tag="turn"):
    entity: int
    facing: Facing


class Attack(Action, frozen=True, gc=False, tag="attack"):
    entity: int
    cell: Cell


class Activate(Action, frozen=True, gc=False, tag="activate"):
    entity: int
    cell: Cell | None = None


class Undo(Action, frozen=True, gc=False, tag="undo"):
    """Takes back the last move or turn on the spot, unless it revealed something or set off a tile or a trigger."""


class EndTurn(Action, frozen=True, gc=False, tag="end_turn"):
    pass


class Mulligan(Action, frozen=True, gc=False, tag="mulligan"):
    """Changes some of the first hand for new cards. It can only be a player's first action."""

    places: tuple[int, ...] = ()  # In the hand, from 0 and in rising order. With none, the hand is kept.


class Concede(Action, frozen=True, gc=False, tag="concede"):
    pass


DuelAction = Play | Move | Turn | Attack | Activate | Undo | EndTurn | Mulligan | Concede
