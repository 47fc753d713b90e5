"""A battle in the shape that all modes share."""

from typing import Any, Self

import msgspec

from shrinehold.battle import options, orders
from shrinehold.battle.actions import BattleAction
from shrinehold.battle.fight import Fight
from shrinehold.battle.masks import HEXES
from shrinehold.battle.opening import open_fight, refitted, terms_of
from shrinehold.battle.state import State
from shrinehold.battle.view import BattleView
from shrinehold.content.library import Content
from shrinehold.core.game import HUMAN, Action, Event, Outcome, Setup

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(tuple[Setup, State])


class Battle:
    tick = 0
    running = False

    def __init__(self, setup: Setup, fight: Fight) -> None:
        self.setup = setup
        self.fight = fight

    @classmethod
    def start(cls, content: Content, setup: Setup) -> Self:
        """Raises BadSetup."""
        return cls(setup, open_fight(content, setup))

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        """Raises msgspec.DecodeError or BadSetup."""
        setup, state = _decoder.decode(saved)
        fight = Fight(terms_of(content, setup), state)
        if not _hangs_together(fight):
            raise msgspec.ValidationError("the battle's units do not fit its setup")
        return cls(setup, fight)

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
        return _encoder.encode((self.setup, self.fight.state))

    def copy(self) -> Self:
        return type(self)(self.setup, self.fight.copy())

    def adopt(self, content: Content) -> None:
        """Takes up changed content. A record of the game can then no longer be verified."""
        self.fight = refitted(content, self.fight)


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
