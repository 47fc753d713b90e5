"""A bot that decides on several actions at once, and then makes them one by one."""

import msgspec

from shrinehold.battle.actions import BattleAction, EndTurn
from shrinehold.battle.view import BattleView
from shrinehold.core.game import Action
from shrinehold.core.stored import StoredValue


class Agenda(StoredValue, frozen=True):
    unit: int = -1
    time: int = 0
    actions: tuple[BattleAction, ...] = ()  # Those that are still to be made in that turn.


class AgendaBot:
    def __init__(self) -> None:
        self._agenda = Agenda()

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._agenda)

    def recall(self, memory: bytes) -> None:
        self._agenda = msgspec.msgpack.decode(memory, type=Agenda)

    def _intended(self, view: BattleView) -> Action | None:
        """The next action of its plan, unless the battle has gone another way."""
        agenda, state = self._agenda, view.state
        if agenda.actions and (agenda.unit, agenda.time) == (state.active, state.clock.now):
            action = agenda.actions[0]
            return (
                self._intend(view, agenda.actions) if isinstance(action, EndTurn) or not view.refusal(action) else None
            )
        return None

    def _intend(self, view: BattleView, actions: tuple[BattleAction, ...]) -> Action:
        self._agenda = Agenda(view.state.active, view.state.clock.now, actions[1:])
        return actions[0]
