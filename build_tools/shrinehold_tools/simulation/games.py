"""One game between bots, and all that is kept of it."""

import traceback
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from shrinehold.content.library import Content
from shrinehold.core import Match, Setup
from shrinehold.core.basis import Basis
from shrinehold.core.game import Event
from shrinehold.modes import start_match
from shrinehold.records.recorder import Recorder
from shrinehold.records.replays import REPLAY, replay_of
from shrinehold_tools.simulation.variants import WHOLE, Variants


class Fixture(Struct, frozen=True):
    """A game to be played. With the content, it fixes the result."""

    setup: Setup
    bot: str
    variant: str = WHOLE

    @property
    def key(self) -> str:
        return repr(self)


class Picks(Struct):
    """What one seat could have taken in one game, and the stage (a day, a round) at which it first took each."""

    offered: list[str] = []
    taken: dict[str, int] = {}
    met: list[str] = []  # The kinds of foe that it faced.

    def offer(self, card: str) -> None:
        if card not in self.offered:
            self.offered.append(card)

    def take(self, card: str, stage: int) -> None:
        self.offer(card)
        self.taken.setdefault(card, stage)


class Played(Struct, omit_defaults=True):
    fixture: Fixture
    result: dict[str, Any] = {}  # The result line.
    picks: list[Picks] = []  # By seat, if the game was watched.
    fault: str | None = None  # The traceback, if it raised. It then has no result.
    replay: bytes | None = None

    def won(self, seat: int = 0) -> bool:
        return bool(self.result["outcome"] == ("loss" if seat else "win"))


class Watcher(Protocol):
    picks: list[Picks]

    def __init__(self, match: Match[Any]) -> None: ...

    def see(self, events: Sequence[Event]) -> None:
        """Called once before the first step, and then after each."""


class Table(NamedTuple):
    """What all the games of one run share."""

    content: Content
    basis: Basis
    record: bool = False
    watch: type[Watcher] | None = None
    variants: Variants = Variants({})

    def play(self, fixture: Fixture) -> Played:
        """A game that raises costs no other game: it comes back with its traceback and its replay."""
        match = None
        try:
            match = start_match(self.variants.content(self.content, fixture.variant), fixture.setup, fixture.bot)
            if self.record:
                Recorder(match)
            picks = self._play_out(match)
            return Played(fixture, match.result(), picks, replay=self._replay(match) if self.record else None)
        except Exception:
            fault = traceback.format_exc()
        try:
            return Played(fixture, fault=fault, replay=self._replay(match, fault) if match else None)
        except Exception:
            return Played(fixture, fault=fault)

    def _play_out(self, match: Match[Any]) -> list[Picks]:
        if self.watch is None:
            match.play_out()
            return []
        watcher = self.watch(match)
        watcher.see([])
        while not match.finished:
            watcher.see(match.step(1000))
        return watcher.picks

    def _replay(self, match: Match[Any], fault: str = "") -> bytes:
        return REPLAY.encode(replay_of(match, self.basis, fault))
