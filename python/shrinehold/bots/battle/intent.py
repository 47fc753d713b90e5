"""A bot that decides on several actions at once, and then makes them one by one."""

import msgspec

from shrinehold.battle.actions import BattleAction, EndTurn
from shrinehold.battle.view import BattleView
from shrinehold.core.game import Action
from shrinehold.core.stored import StoredValue


class Intent(StoredValue, frozen=True):
    unit: int = -1
    time: int = 0
    actions: tuple[BattleAction, ...] = ()  # Those that are still to be made in that turn.


class Intending:
    def __init__(self) -> None:
        self._intent = Intent()

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._intent)

    def recall(self, memory: bytes) -> None:
        self._intent = msgspec.msgpack.decode(memory, type=Intent)

    def _intended(self, view: BattleView) -> Action | None:
        """The next action of its plan, unless the battle has gone another way."""
        intent, state = self._intent, view.state
        if intent.actions and (intent.unit, intent.time) == (state.active, state.clock.now):
            action = intent.actions[0]
            return (
                self._intend(view, intent.actions) if isinstance(action, EndTurn) or not view.refusal(action) else None
            )
        return None

    def _intend(self, view: BattleView, actions: tuple[BattleAction, ...]) -> Action:
        self._intent = Intent(view.state.active, view.state.clock.now, actions[1:])
        return actions[0]
