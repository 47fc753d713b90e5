"""A game being played. Scenes, `sim` and `replay` all drive this, so their results cannot differ."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, Literal, TypeVar

from shrinehold.core.game import Action, Bot, Event, Game, Guide, Mindful, Ponderer, Refused, state_hash
from shrinehold.core.replay import Move, Past, Recorder
from shrinehold.core.score import score_lines, total

V = TypeVar("V")

# A bot looks at a running game on these ticks, however many of them a frame covers.
GLANCE_EVERY = 10


class Match(Generic[V]):
    """With a `bot`, the match plays itself: call `step` until it is `finished`.

    A game for two has a `seat`, 0 or 1, that says whose move it is. The `opponent` moves for seat 1.
    """

    def __init__(self, game: Game[V], bot: Bot[V] | None = None, opponent: Bot[V] | None = None) -> None:
        self.game = game
        self.moves: list[Move] = []
        self.earlier = 0  # How many actions came before `moves`, in a game that was loaded.
        self.alterations = 0
        self._bot = bot
        self._opponent = opponent
        self._pondered: Action | None = None
        self._before_pondering: list[bytes] | None = None
        self.recorder: Recorder | None = None
        self.guide: Guide | None = None
        self.held = False  # Whoever watches has paused it, so `step` does nothing.
        # What was going on when the rules raised. The state may then be half changed, and must not be saved.
        self.torn_by: Action | Literal["time"] | None = None

    @property
    def automatic(self) -> bool:
        return self._bot is not None

    @property
    def actions(self) -> int:
        """How many the game has had."""
        return self.earlier + len(self.moves)

    @property
    def finished(self) -> bool:
        return self.game.over

    @property
    def bot_to_move(self) -> Bot[V] | None:
        return self._opponent if getattr(self.game, "seat", 0) else self._bot

    def view(self) -> V:
        return self.game.view()

    def apply(self, action: Action) -> Sequence[Event]:
        """Raises Refused, and then records nothing."""
        own = self.guide is not None and self.bot_to_move is None and not self.automatic
        if own and self.guide:
            self.guide.permit(action)
        if self.recorder:
            self.recorder.catch_up()
        try:
            events = self.game.apply(action)
        except Refused:
            raise
        except Exception:
            self.torn_by = self.torn_by or action
            raise
        self.moves.append(move := Move(self.game.tick, action))
        self._pondered = self._before_pondering = None
        if self.recorder:
            self.recorder.acted(move, events)
        if self.guide:
            self.guide.note(action if own else None, events)
        return events

    def step(self, ticks: int) -> list[Event]:
        """Lets up to that many ticks pass. If the game waits for an action, a bot makes one instead."""
        if self.held or self.finished:
            return []
        if bot := self.bot_to_move:
            return self._let_play(bot, ticks)
        return self._advance(ticks)

    def ponder(self) -> Iterator[None]:
        """Lets the bot think, a slice at a time, about the move that the next `step` makes."""
        if isinstance(bot := self.bot_to_move, Ponderer):
            if self._before_pondering:  # A screen that is made anew drops the thought, which has rolled dice.
                self.recall(self._before_pondering)
            self._before_pondering = self.memories()
            self._pondered = yield from bot.ponder(self.game.view())

    def play_out(self) -> None:
        """Plays an automatic match to its end."""
        while self.automatic and not (self.finished or self.held):
            self.step(1000)

    def result(self) -> dict[str, Any]:
        game = self.game
        line = {"mode": game.setup.mode, "seed": game.setup.seed, "outcome": game.outcome, "actions": self.actions}
        scored = {"score": total(lines)} if (lines := score_lines(game)) else {}
        return {**line, "hash": state_hash(game), **game.summary(), **scored}

    def result_line(self) -> str:
        return json.dumps(self.result())

    @contextmanager
    def altering(self) -> Iterator[None]:
        """Round a change that is no move, as when the game takes up edited content. Its recording has a cut there."""
        if self.recorder:
            self.recorder.catch_up()
        yield
        self._pondered = None
        self.alterations += 1
        if self.recorder:
            self.recorder.cut()

    def past(self) -> Past | None:
        """For a screen that joins the game midway. None if it is not recorded."""
        return self.recorder.past() if self.recorder else None

    def memories(self) -> list[bytes]:
        """Of the bots in both seats. One that is pondering will think the same thoughts again after `recall`."""
        bots = (self._bot, self._opponent)
        return self._before_pondering or [bot.memory() if isinstance(bot, Mindful) else b"" for bot in bots]

    def recall(self, memories: Sequence[bytes]) -> None:
        for bot, memory in zip((self._bot, self._opponent), memories, strict=True):
            if memory and isinstance(bot, Mindful):
                bot.recall(memory)

    def _advance(self, ticks: int) -> list[Event]:
        try:
            events = self._recorded(self.recorder, ticks) if self.recorder else list(self.game.advance(ticks))
        except Exception:
            self.torn_by = self.torn_by or "time"
            raise
        if self.guide:
            self.guide.note(None, events)
        return events

    def _let_play(self, bot: Bot[V], ticks: int) -> list[Event]:
        game = self.game
        if not game.running:
            action, self._pondered = self._pondered or bot.choose(game.view()), None
            if action is None:
                raise RuntimeError("the bot chose no action, though the game waits for one")
            return list(self.apply(action))
        events: list[Event] = []
        end = game.tick + ticks
        while game.running and game.tick < end:
            events += self._advance(min(end - game.tick, GLANCE_EVERY - game.tick % GLANCE_EVERY))
            if game.running and game.tick % GLANCE_EVERY == 0 and (action := bot.choose(game.view())):
                events += self.apply(action)
        return events

    def _recorded(self, recorder: Recorder, ticks: int) -> list[Event]:
        events: list[Event] = []
        for _ in range(ticks):
            if not self.game.running:
                break
            recorder.ticked(own := self.game.advance(1))
            events += own
        return events
