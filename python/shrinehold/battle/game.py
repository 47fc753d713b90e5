"""A battle in the shape that all modes share."""

from typing import Any, Self

import msgspec

from shrinehold.battle import side_goals
from shrinehold.battle.actions import BattleAction
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.opening import drawn_in, open_world, refitted, terms_from
from shrinehold.battle.play import options, orders
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.state import LATEST, NEUTRAL, Drawn, State
from shrinehold.battle.terms import Terms
from shrinehold.battle.view import BattleView
from shrinehold.battle.world import BattleWorld
from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.game import Action, Event, Outcome
from shrinehold.core.setup import HUMAN, Setup
from shrinehold.rules.tallies import Tallies
from shrinehold.scenario.progress import summary_of

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(tuple[BattleSetup, Drawn, State])


class Battle:
    tick = 0
    running = False

    def __init__(self, content: Content, setup: BattleSetup, world: BattleWorld) -> None:
        self.content, self.setup, self.world = content, setup, world

    @classmethod
    def start(cls, content: Content, setup: Setup, *, vetted: bool = False) -> Self:
        """Raises BadSetup."""
        setup = BattleSetup.of(setup)
        return cls(content, setup, open_world(content, setup, vetted=vetted))

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        """Raises msgspec.DecodeError, or KeyError with an id that the content lacks."""
        setup, drawn, state = _decoder.decode(saved)
        terms = terms_from(content, setup, drawn, state)
        if not _hangs_together(terms, state):
            raise msgspec.ValidationError("the battle's units do not fit its setup")
        return cls(content, setup, BattleWorld(terms, state))

    @property
    def seat(self) -> int:
        return self.world.state.seat

    @property
    def over(self) -> bool:
        return self.world.state.phase == "over"

    @property
    def outcome(self) -> Outcome | None:
        winner = self.world.state.winner
        return None if not self.over else "draw" if winner is None else "loss" if winner else "win"

    @property
    def has_sequel(self) -> bool:
        """After a skirmish against a bot the band may march on, won or lost, so it is still worth a save."""
        return self.over and self.setup.opponent != HUMAN and not self.setup.scenario

    @property
    def tallies(self) -> Tallies:
        return self.world.tallies

    def legal(self) -> list[Action]:
        return options.legal(self.world)

    def apply(self, action: Action) -> list[Event]:
        orders.carry_out(self.world, action)
        events, self.world.events = self.world.events, []
        return events

    def advance(self, ticks: int) -> list[Event]:
        return []

    def view(self) -> BattleView:
        return BattleView(self.world)

    def read_action(self, data: object) -> Action:
        action: Action = msgspec.convert(data, BattleAction)
        return action

    def summary(self) -> dict[str, Any]:
        terms, state = self.world.terms, self.world.state
        left = [sum(unit.side == side for unit in self.world.fighters()) for side in (0, 1)]
        return {
            "terrain": terms.terrain.id,
            "battlefield": terms.layout.battlefield,
            "goal": terms.goal,
            "ending": state.ending,
            "time": state.clock.now,
            "left": left,
            **({"side_goal": side_goals.progress(goal, state).state == "met"} if (goal := terms.side_goal) else {}),
            **summary_of(self),
        }

    def save(self) -> bytes:
        return _encoder.encode((self.setup, drawn_in(self.world.terms), self.world.state))

    def copy(self) -> Self:
        return type(self)(self.content, self.setup, self.world.copy())

    def restore(self, content: Content, saved: bytes) -> None:
        _, drawn, state = _decoder.decode(saved)
        if content is self.content and drawn == drawn_in(self.world.terms):
            self.world = BattleWorld(self.world.terms, state)  # Its field has worked out what can be seen from where.
        else:
            self.content, self.world = content, self.load(content, saved).world

    def adopt(self, content: Content) -> None:
        self.content = carried_over(self.content, content, self.save())
        self.world = refitted(self.content, self.setup, self.world)


def _hangs_together(terms: Terms, state: State) -> bool:
    units, ids = state.units, range(len(state.units))
    if [(unit.id, not unit.summoned_as) for unit in units] != [(id, id < len(terms.kits)) for id in ids]:
        return False
    standing = {unit.id: unit.hex for unit in units if unit.hex != NOWHERE}
    acting = {"turn": (state.active,), "tie": state.tied or (-1,)}.get(state.phase, ())
    named = [id for unit in units for id in (unit.attacker, unit.summoner, unit.fall and unit.fall.by)]
    return (
        len(units) >= len(terms.kits)
        and len(set(standing.values())) == len(standing)
        and all(id in standing and units[id].side != NEUTRAL for id in (*acting, *state.tied))
        and -1 <= state.active < len(units)
        and (state.phase == "over" or {0, 1} <= {units[id].side for id in standing})
        and all(id is None or id in ids for id in named)
        and all(each.unit in standing for each in state.intents)
        and all(id < len(terms.kits) for id in terms.late)
        and all(abs(unit.due) <= 4 * LATEST for unit in units)
    )
