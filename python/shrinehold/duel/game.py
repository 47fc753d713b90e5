"""A duel in the shape that all modes share."""

from collections.abc import Sequence
from typing import Any, Self

import msgspec

from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.game import Action, Event, Outcome, Refused
from shrinehold.core.setup import Setup
from shrinehold.duel import hearts
from shrinehold.duel.actions import DuelAction
from shrinehold.duel.definitions.terms import SIZES
from shrinehold.duel.opening import open_duel
from shrinehold.duel.play import legality, refusals
from shrinehold.duel.play.playing import perform
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.sight import seen_by
from shrinehold.duel.state import State
from shrinehold.duel.view import DuelView
from shrinehold.duel.world import DuelWorld, Ending
from shrinehold.rules.tallies import Tallies
from shrinehold.scenario.progress import summary_of
from shrinehold.scenario.scenarios import book_for

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(tuple[DuelSetup, State])


class Duel:
    tick = 0
    running = False

    def __init__(self, setup: DuelSetup, world: DuelWorld) -> None:
        self.setup, self.world = setup, world

    @classmethod
    def start(cls, content: Content, setup: Setup) -> Self:
        """Raises BadSetup."""
        setup = DuelSetup.of(setup)
        return cls(setup, open_duel(content, setup))

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        setup, state = _decoder.decode(saved)
        _validate(state)
        return cls(setup, DuelWorld(book_for(DuelBook, content, setup), state))

    @property
    def content(self) -> Content:
        return self.world.book.content

    @property
    def seat(self) -> int:
        return self.world.state.seat

    @property
    def outcome(self) -> Outcome | None:
        return self.world.state.outcome

    @property
    def over(self) -> bool:
        return self.world.state.outcome is not None

    @property
    def ending(self) -> Ending | None:
        return self.world.ending

    @property
    def tallies(self) -> Tallies:
        return self.world.tallies

    def legal(self) -> Sequence[Action]:
        world = self.world
        world.listed = legality.legal(_known(world))
        return world.listed

    def apply(self, action: Action) -> Sequence[Event]:
        """Its events are News: `sight.witnessed` gives each seat its share."""
        world = self.world
        known = _known(world)
        if action not in world.listed and (refusal := refusals.refusal(known, action)):
            raise Refused(refusal)
        perform(world, action, known)
        news, world.news = world.news, []
        return news

    def advance(self, ticks: int) -> list[Event]:
        return []

    def view(self, seat: int | None = None) -> DuelView:
        """For the seat whose turn it is, unless another is named."""
        return DuelView(self.world, self.world.state.seat if seat is None else seat)

    def read_action(self, data: object) -> Action:
        action: Action = msgspec.convert(data, DuelAction)
        return action

    def summary(self) -> dict[str, Any]:
        state = self.world.state
        left = [hearts.full(hero.hearts) if (hero := self.world.entity(seat)) else 0 for seat in (0, 1)]
        own = {"hero": state.sides[0].hero, "rival": state.sides[1].hero, "round": state.round, "hearts": left}
        return own | {"ending": self.ending} | summary_of(self)

    def save(self) -> bytes:
        return _encoder.encode((self.setup, self.world.state))

    def copy(self) -> Self:
        return type(self)(self.setup, self.world.copy())

    def restore(self, content: Content, saved: bytes) -> None:
        self.world = self.load(content, saved).world

    def adopt(self, content: Content) -> None:
        """The edit holds for all that is yet to be played."""
        self.world.book = book_for(DuelBook, carried_over(self.content, content, self.save()), self.setup)
        self.world.survey()


def _known(world: DuelWorld) -> DuelWorld:
    """What is legal never depends on the cards that are face down, so only darkness needs a copy."""
    state = world.state
    return seen_by(world, state.seat) if state.sides[state.seat].blind else world


def _validate(state: State) -> None:
    """What the bounds of single fields cannot say of a save."""
    ids, cells = {each.id for each in state.entities}, {each.cell for each in state.entities}
    if state.size not in SIZES or len(state.tiles) != state.size**2 or any(max(each) >= state.size for each in cells):
        raise msgspec.ValidationError("the board's size does not fit its tiles and entities")
    if not len(ids) == len(cells) == len(state.entities):
        raise msgspec.ValidationError("two entities share an id or a cell")
