"""A game being played and recorded. Scenes, `sim` and `replay` all drive this, so their results cannot differ."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Generic, Literal, TypeVar

import msgspec

from shrinehold.core.basis import Basis
from shrinehold.core.game import Action, Bot, Event, Game, Guide, Mindful, Ponderer, Refused, state_hash
from shrinehold.core.replay import BadReplay, Move, Replay

V = TypeVar("V")

# A bot looks at a running game on these ticks, however many of them a frame covers.
GLANCE_EVERY = 10


class Match(Generic[V]):
    """With a `bot`, or a `replay` to follow, the match plays itself: call `step` until it is `finished`.

    A game for two has a `seat`, 0 or 1, that says whose move it is. The `opponent` moves for seat 1.
    """

    def __init__(
        self, game: Game[V], bot: Bot[V] | None = None, replay: Replay | None = None, opponent: Bot[V] | None = None
    ) -> None:
        self.game = game
        self.moves: list[Move] = []
        self._bot = bot
        self._replay = replay
        self._opponent = opponent
        self._pondered: Action | None = None
        self._before_pondering: list[bytes] | None = None
        self.origin = b""  # The state in which `moves` begin, if not at the start of the game.
        self.guide: Guide | None = None
        self.held = False  # Whoever watches has paused it, so `step` does nothing.
        self.halt_at: int | None = None  # It becomes held once it has this many moves.
        # What was going on when the rules raised. The state may then be half changed, and must not be saved.
        self.torn_by: Action | Literal["time"] | None = None

    @property
    def automatic(self) -> bool:
        return self._bot is not None or self._replay is not None

    @property
    def replay(self) -> Replay | None:
        return self._replay

    @property
    def finished(self) -> bool:
        if self._replay:
            return len(self.moves) == len(self._replay.moves) and self.game.tick >= self._replay.ticks
        return self.game.over

    @property
    def bot_to_move(self) -> Bot[V] | None:
        return self._opponent if getattr(self.game, "seat", 0) else self._bot

    def view(self) -> V:
        return self.game.view()

    def apply(self, action: Action) -> Sequence[Event]:
        """Raises Refused, and then records nothing."""
        own = self.bot_to_move is None and not self.automatic
        if self.guide and own:
            self.guide.permit(action)
        try:
            events = self.game.apply(action)
        except Refused:
            raise
        except Exception:
            self.torn_by = self.torn_by or action
            raise
        self.moves.append(Move(self.game.tick, msgspec.to_builtins(action), state_hash(self.game)))
        self._pondered = self._before_pondering = None
        if len(self.moves) == self.halt_at:
            self.held, self.halt_at = True, None
        if self.guide:
            self.guide.note(action if own else None, events)
        return events

    def step(self, ticks: int) -> list[Event]:
        """Lets up to that many ticks pass. If the game waits for an action, a bot or a replay makes one instead."""
        if self.held or self.finished:
            return []
        if self._replay:
            return self._follow(self._replay, ticks)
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
        line = {"mode": game.setup.mode, "seed": game.setup.seed, "outcome": game.outcome, "actions": len(self.moves)}
        return {**line, "hash": state_hash(game), **game.summary()}

    def result_line(self) -> str:
        return json.dumps(self.result())

    def record(self, basis: Basis, fault: str = "") -> Replay:
        """If the rules have raised, it ends with what made them, so that replaying it raises again."""
        setup, moves, ticks = self.game.setup, tuple(self.moves), self.game.tick
        if isinstance(self.torn_by, Action):
            moves += (Move(ticks, msgspec.to_builtins(self.torn_by), ""),)
        result = {"mode": setup.mode, "seed": setup.seed} if self.torn_by else self.result()
        ticks += self.torn_by == "time"
        return Replay(
            setup=setup, result=result, ticks=ticks, moves=moves, origin=self.origin, fault=fault, basis=basis
        )

    def record_anew(self) -> None:
        """For when the content has changed, as the moves so far would no longer lead to this state."""
        self.origin, self.moves = self.game.save(), []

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
            events = list(self.game.advance(ticks))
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

    def _follow(self, replay: Replay, ticks: int) -> list[Event]:
        number, game = len(self.moves) + 1, self.game
        move = replay.moves[number - 1] if number <= len(replay.moves) else None
        due = move.tick if move else replay.ticks
        if game.tick < due and game.running:
            return self._advance(min(ticks, due - game.tick))
        if move is None or game.tick != due:
            what = f"action {number} was made" if move else "the record ends"
            raise BadReplay(f"{what} at tick {due}, but the game stands at tick {game.tick}")
        try:
            events = self.apply(game.read_action(move.action))
        except (Refused, msgspec.ValidationError) as error:
            raise BadReplay(f"action {number} cannot be made: {error}") from None
        if self.moves[-1].hash != move.hash:
            raise BadReplay(f"the game differs from the record after action {number}, at tick {due}")
        return list(events)
