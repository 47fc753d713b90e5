"""A siege in the shape that all modes share."""

from collections.abc import Sequence
from typing import Any, Self

import msgspec

from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.game import Action, Event, Outcome
from shrinehold.core.score import ScoreLine
from shrinehold.core.setup import Setup
from shrinehold.rules.tallies import Tallies
from shrinehold.scenario.progress import summary_of
from shrinehold.siege import coasting, days, legality, reloading, storing
from shrinehold.siege.actions import SiegeAction
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.economy.level_ups import level_up
from shrinehold.siege.opening import open_siege
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.scoring import score
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import State
from shrinehold.siege.view import SiegeView
from shrinehold.siege.world import SiegeWorld


class Siege:
    def __init__(self, world: SiegeWorld) -> None:
        self.world = world
        self._view = SiegeView(world)

    @classmethod
    def start(cls, content: Content, setup: Setup) -> Self:
        """Raises BadSetup."""
        return cls(open_siege(content, SiegeSetup.of(setup)))

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        state = storing.decoded(saved)
        return cls(SiegeWorld(rulebook(content, state.setup), state))

    @property
    def content(self) -> Content:
        return self.world.content

    @property
    def setup(self) -> SiegeSetup:
        return self.world.state.setup

    @property
    def tick(self) -> int:
        return self.world.state.tick

    @property
    def running(self) -> bool:
        state = self.world.state
        return state.stage == "day" and not state.choices and not state.lessons

    @property
    def outcome(self) -> Outcome | None:
        return self._view.outcome

    @property
    def over(self) -> bool:
        return self.world.state.stage in ("won", "lost")

    @property
    def tallies(self) -> Tallies:
        return self.world.tallies

    def legal(self) -> list[Action]:
        return legality.legal(self.world)

    def apply(self, action: Action) -> list[Event]:
        legality.permit(self.world, action)()
        self.world.auras_stale = True
        settle(self.world)
        self._level_up()
        return self._take_events()

    def advance(self, ticks: int) -> list[Event]:
        for _ in range(ticks):
            if not self.running:
                break
            days.tick(self.world)
            self._level_up()
        return self._take_events()

    def view(self) -> SiegeView:
        return self._view

    def read_action(self, data: object) -> Action:
        action: Action = msgspec.convert(data, SiegeAction)
        return action

    def summary(self) -> dict[str, Any]:
        state = self.world.state
        days = [*state.past_days, *([] if state.stage == "morning" else [state.today])]
        return {
            "day": state.day,
            "lives": state.lives,
            "level": state.level,
            "kills": state.kills,
            "lost_by_day": [day.lives_lost for day in days],
            "layout": state.layout,
            "faction": state.faction,
            "commander": state.commander,
        } | summary_of(self)

    def score(self) -> list[ScoreLine]:
        return score(self.world)

    def save(self) -> bytes:
        return storing.encoded(self.world.state)

    def copy(self) -> Self:
        return type(self)(SiegeWorld(self.world.book, storing.copied(self.world.state)))

    def restore(self, content: Content, saved: bytes) -> None:
        """Views hold the world and the state, so both stay the same objects."""
        state = storing.decoded(saved)
        for name in State.__struct_fields__:
            setattr(self.world.state, name, getattr(state, name))
        self.world.looks.clear()
        self.world.read(rulebook(content, state.setup))

    def coast(self, events: Sequence[Event], later: Self) -> None:
        coasting.coast(self.world, events, later.world.state)

    def adopt(self, content: Content) -> None:
        reloading.adopt(self.world, carried_over(self.content, content, self.save()))

    def _level_up(self) -> None:
        if not self.over:
            level_up(self.world)

    def _take_events(self) -> list[Event]:
        events, self.world.events = self.world.events, []
        return events
