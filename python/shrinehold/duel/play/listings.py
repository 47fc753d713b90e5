"""What was found when the legal actions were last listed.

Most actions change nothing for most entities, nor for the hand. So each one's part of the list is kept, together with
all that it depends on.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from shrinehold.core.game import Action
from shrinehold.duel.actions import Activate, Attack, Move, Turn
from shrinehold.duel.board.cellsets import PLACES
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.state import Entity

if TYPE_CHECKING:
    from shrinehold.duel.world import DuelWorld

Orders = tuple[Action, ...]

Layout = int
"""The cells that are taken, and `FOES` bits higher those that enemies take."""
FOES = len(PLACES)


class Repertoire(Struct, gc=False):
    """Every order that one id could be given. Actions never change, so the same are handed out again and again."""

    turns: dict[Facing, Orders]  # By the way that it faces.
    moves: Orders  # One for each of `PLACES`; so too the rest.
    attacks: Orders
    uses: Orders


@lru_cache(maxsize=256)
def repertoire_of(id: int) -> Repertoire:
    turns: dict[Facing, Orders] = {facing: tuple(Turn(id, way) for way in AHEAD if way != facing) for facing in AHEAD}
    return Repertoire(turns, *(tuple(order(id, cell) for cell in PLACES) for order in (Move, Attack, Activate)))


class Listing:
    """An entity's orders. They hold for as long as it stays as it `was`, and nothing in its `zone` changes."""

    __slots__ = ("entity", "orders", "repertoire", "rest", "was", "zone")

    entity: Entity
    zone: Layout
    orders: Orders
    rest: Callable[["DuelWorld", Entity], Orders] | None  # Finds those that depend on more, and so are left out.

    def __init__(self, id: int) -> None:
        self.repertoire = repertoire_of(id)
        self.was: Entity | None = None


class Listings:
    """They hold for one turn, one laying of the board, and the same questions in play."""

    __slots__ = ("entities", "holding", "layout", "plays", "present", "roster", "tiled", "turn", "unusual", "zone")

    def __init__(self, world: "DuelWorld") -> None:
        book = world.book
        self.turn, self.tiled, self.present = world.state.turn, world.tiled, world.present & book.of_listings
        self.unusual = bool(self.present & book.of_orders or book.status_abilities or book.steps_vary)
        self.layout: Layout = 0
        self.roster: object = None
        self.entities: dict[int, Listing] = {}  # Of those that take orders, oldest first.
        # The ways to play the hand hold while its cards, its gifts, the mana and the hero's cell stay the same.
        self.holding: tuple[object, ...] = ()
        self.zone: Layout = 0
        self.plays: Sequence[Action] = ()

    def enrol(self, world: "DuelWorld") -> None:
        """After entities have come or gone, or for another copy of the same world."""
        known, seat, self.entities, self.roster = self.entities, world.state.seat, {}, world.roster
        for entity in world.state.entities:
            if entity.seat == seat and not entity.automate:
                self.entities[entity.id] = listing = known.get(entity.id) or Listing(entity.id)
                listing.entity = entity
