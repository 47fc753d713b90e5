"""How far a player has come in a tutorial. It guides a match, and never leaves the player without a move."""

from collections.abc import Sequence
from typing import Any

from shrinehold.core import Playable, Refused
from shrinehold.core.game import Action, Event
from shrinehold.core.language import tr
from shrinehold.scenario.scenarios import Scenario
from shrinehold.scenario.steps import Step
from shrinehold.tutorial.patterns import awaits

LOOKS_EVERY = 10  # Ticks. Listing the legal actions on every one would be too slow.


class Lesson:
    def __init__(self, tutorial: Scenario, match: Playable[Any]) -> None:
        self.tutorial, self.match = tutorial, match
        self.number = 0  # Of the steps that are done.
        self._asked: tuple[object, Action | None] = (None, None)
        match.guide = self
        self._hold()

    @property
    def step(self) -> Step | None:
        """None once the steps or the game have come to their end."""
        steps = self.tutorial.steps
        return steps[self.number] if self.number < len(steps) and not self.match.game.over else None

    @property
    def asked(self) -> Action | None:
        """An action that the player could make now, and that would finish this step."""
        step, match = self.step, self.match
        if step is None or not step.do or match.bot_to_move:
            return None
        moment = (self.number, match.actions, match.alterations, match.game.running, match.game.tick // LOOKS_EVERY)
        if self._asked[0] != moment:
            self._asked = (moment, next((each for each in match.game.legal() if awaits(step, each)), None))
        return self._asked[1]

    @property
    def can_pass(self) -> bool:
        """The step is only to be read; or the game waits for the player, who cannot do what it asks."""
        step, match = self.step, self.match
        if step is None or step.event:
            return False
        return not step.do or not (self.asked or match.bot_to_move or match.game.running)

    def pass_step(self) -> None:
        self.number += 1
        self._hold()

    def end(self) -> None:
        self.number = len(self.tutorial.steps)
        self._hold()

    def permit(self, action: Action) -> None:
        step = self.step
        if step is None or step.free or step.event:
            return
        if not step.do:
            raise Refused(tr("Click Next first, or skip the tutorial."))
        if self.asked and not awaits(step, action):
            raise Refused(tr("Follow the arrow for now, or skip the tutorial."))

    def note(self, action: Action | None, events: Sequence[Event]) -> None:
        steps = self.tutorial.steps
        happenings: list[Action | Event] = [action, *events] if action else [*events]
        for happening in happenings:
            if self.number < len(steps) and awaits(steps[self.number], happening):
                self.number += 1
        self._hold()

    def _hold(self) -> None:
        """Neither time nor the opponent moves while the player reads or is asked to act."""
        step, match = self.step, self.match
        moves_by_itself = match.game.running or match.bot_to_move is not None
        if step is None:
            match.guide = None
        match.held = bool(step and moves_by_itself and not step.event and (not step.do or self.asked))
