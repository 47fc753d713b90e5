"""A battle in the shape that all modes share."""

from typing import Any, Self

import msgspec

from shrinehold.battle import options, orders
from shrinehold.battle.actions import BattleAction
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import HEXES
from shrinehold.battle.opening import drawn_in, open_fight, refitted, terms_from
from shrinehold.battle.state import Drawn, State
from shrinehold.battle.view import BattleView
from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.game import HUMAN, Action, Event, Outcome, Setup

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(tuple[Setup, Drawn, State])


class Battle:
    tick = 0
    running = False

    def __init__(self, content: Content, setup: Setup, fight: Fight) -> None:
        self.content, self.setup, self.fight = content, setup, fight

    @classmethod
    def start(cls, content: Content, setup: Setup, *, vetted: bool = False) -> Self:
        """Raises BadSetup."""
        return cls(content, setup, open_fight(content, setup, vetted=vetted))

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        """Raises msgspec.DecodeError, or KeyError with an id that the content lacks."""
        setup, drawn, state = _decoder.decode(saved)
        fight = Fight(terms_from(content, setup, drawn), state)
        if not _hangs_together(fight):
            raise msgspec.ValidationError("the battle's units do not fit its setup")
        return cls(content, setup, fight)

    @property
    def seat(self) -> int:
        return self.fight.state.seat

    @property
    def over(self) -> bool:
        return self.fight.state.phase == "over"

    @property
    def outcome(self) -> Outcome | None:
        winner = self.fight.state.winner
        return None if not self.over else "draw" if winner is None else "loss" if winner else "win"

    @property
    def has_sequel(self) -> bool:
        """After a skirmish against a bot the band may march on, won or lost, so it is still worth a save."""
        return self.over and self.setup.opponent != HUMAN and not self.setup.tutorial

    def legal(self) -> list[Action]:
        return options.legal(self.fight)

    def apply(self, action: Action) -> list[Event]:
        orders.carry_out(self.fight, action)
        events, self.fight.events = self.fight.events, []
        return events

    def advance(self, ticks: int) -> list[Event]:
        return []

    def view(self) -> BattleView:
        return BattleView(self.fight)

    def read_action(self, data: object) -> Action:
        action: Action = msgspec.convert(data, BattleAction)
        return action

    def summary(self) -> dict[str, Any]:
        terms, state = self.fight.terms, self.fight.state
        left = [sum(unit.side == side for unit in self.fight.standing()) for side in (0, 1)]
        return {
            "terrain": terms.terrain.id,
            "goal": terms.goal,
            "ending": state.ending,
            "time": state.clock.now,
            "left": left,
        }

    def save(self) -> bytes:
        return _encoder.encode((self.setup, drawn_in(self.fight.terms), self.fight.state))

    def copy(self) -> Self:
        return type(self)(self.content, self.setup, self.fight.copy())

    def restore(self, content: Content, saved: bytes) -> None:
        _, drawn, state = _decoder.decode(saved)
        if content is self.content and drawn == drawn_in(self.fight.terms):
            self.fight = Fight(self.fight.terms, state)  # Its field has worked out what can be seen from where.
        else:
            self.content, self.fight = content, self.load(content, saved).fight

    def adopt(self, content: Content) -> None:
        self.content = carried_over(self.content, content, self.save())
        self.fight = refitted(self.content, self.setup, self.fight)


def _hangs_together(fight: Fight) -> bool:
    state = fight.state
    if [unit.id for unit in state.units] != list(range(len(fight.kits))):
        return False
    standing = {unit.id: unit.hex for unit in fight.standing()}
    acting = {"turn": (state.active,), "tie": state.tied or (-1,)}.get(state.phase, ())
    return (
        len(set(standing.values())) == len(standing)
        and all(id in standing for id in (*acting, *state.tied))
        and -1 <= state.active < len(state.units)
        and (state.phase == "over" or all(fight.sides(0)))
        and all(unit.fall.by in (None, *range(len(state.units))) for unit in state.units if unit.fall)
        and all(unit.has("move") < len(HEXES.all) for unit in state.units)
    )
