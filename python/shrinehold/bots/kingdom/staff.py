"""One seat of a campaign: a ruler for the kingdom, and a fresh captain for each encounter."""

from collections.abc import Generator
from typing import Any

import msgspec

from shrinehold.bots import battle, duel, siege
from shrinehold.campaign.game import ContestView
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Bot, Mindful, Ponderer
from shrinehold.core.setup import MAX_SEED
from shrinehold.core.stored import Stored
from shrinehold.kingdom.actions import Delegate, Return
from shrinehold.kingdom.state import Mode
from shrinehold.kingdom.views.view import KingdomView

CAPTAINS = {"battle": battle.BOTS, "siege": siege.BOTS, "duel": duel.BOTS}


class Memory(Stored):
    ruler: bytes = b""
    encounter: tuple[Mode, int] | None = None
    captain: bytes = b""


class Staff:
    def __init__(self, seed: int, ruler: Bot[KingdomView], captains: str) -> None:
        self._seed, self._ruler, self._captains = seed, ruler, captains
        self._encounter: tuple[Mode, int] | None = None
        self._captain: Bot[Any] | None = None

    def choose(self, view: KingdomView | ContestView) -> Action | None:
        if isinstance(view, ContestView):
            # A captain is no better than the deputy, so a bot earns no glory by leading.
            return self._captain_for(view.mode, view.number).choose(view.view) if view.delegated else Delegate()
        return Return() if view.in_encounter else self._ruler.choose(view)

    def ponder(self, view: KingdomView | ContestView) -> Generator[None, None, Action | None]:
        if isinstance(view, ContestView):
            if view.delegated and isinstance(captain := self._captain_for(view.mode, view.number), Ponderer):
                return (yield from captain.ponder(view.view))
        elif isinstance(self._ruler, Ponderer) and not view.in_encounter:
            return (yield from self._ruler.ponder(view))
        return self.choose(view)

    def memory(self) -> bytes:
        ruler, captain = (each.memory() if isinstance(each, Mindful) else b"" for each in (self._ruler, self._captain))
        return msgspec.msgpack.encode(Memory(ruler, self._encounter, captain))

    def recall(self, memory: bytes) -> None:
        kept = msgspec.msgpack.decode(memory, type=Memory)
        self._encounter = self._captain = None
        captain = self._captain_for(*kept.encounter) if kept.encounter else None
        for bot, own in ((self._ruler, kept.ruler), (captain, kept.captain)):
            if own and isinstance(bot, Mindful):
                bot.recall(own)

    def _captain_for(self, mode: Mode, number: int) -> Bot[Any]:
        if self._captain is None or self._encounter != (mode, number):
            self._encounter = (mode, number)
            self._captain = CAPTAINS[mode][self._captains](Dice.seeded(self._seed, "captain", number).below(MAX_SEED))
        return self._captain
