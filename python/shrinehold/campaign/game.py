"""A campaign in the shape that all modes share: one game, whose state holds the encounter in progress."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import Raw

from shrinehold.campaign.quartermaster import Quartermaster
from shrinehold.campaign.reports import CONTESTS, Contest, report_on, start_contest
from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.game import Action, Event, Outcome, Refused
from shrinehold.core.language import tr
from shrinehold.core.score import ScoreLine
from shrinehold.core.setup import Setup
from shrinehold.core.stored import Stored
from shrinehold.kingdom import soundness
from shrinehold.kingdom.actions import Delegate, KingdomAction, Return
from shrinehold.kingdom.charter import Charter
from shrinehold.kingdom.map.geography import Geography
from shrinehold.kingdom.play import orders, rounds
from shrinehold.kingdom.play.opening import open_kingdom
from shrinehold.kingdom.play.score import score
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import DEFEATS, PLAYER, Mode, State
from shrinehold.kingdom.views import fog
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.scenario.progress import summary_of
from shrinehold.siege.game import Siege


class Saved(Stored, kw_only=True):
    setup: KingdomSetup
    world: Raw  # Kept whole, so that a save outlasts a change in how worlds are made.
    kingdom: Raw
    encounter: bytes = b""
    ticks: int = 0  # Of the sieges that are over.


class ContestView(NamedTuple):
    """What a seat sees while an encounter is being played."""

    mode: Mode
    number: int  # Different for each of a campaign's encounters.
    view: Any
    delegated: bool


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.decode


class Campaign:
    """While an encounter is played, actions, ticks and the view are that game's. Once it is over, `Return` is next."""

    def __init__(self, kingdom: KingdomWorld, contest: Contest | None = None, ticks: int = 0) -> None:
        self.kingdom = kingdom
        self.contest = contest
        self._ticks = ticks
        # A recording takes the state after every move, and neither of these changes during an encounter.
        self._saved_world: Raw | None = None
        self._saved_kingdom: Raw | None = None

    @classmethod
    def start(cls, content: Content, setup: Setup) -> Self:
        """Raises BadSetup."""
        return cls(open_kingdom(content, KingdomSetup.of(setup), content.once(Quartermaster)))

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        parts = _decode(saved, type=Saved)
        world, state = _decode(parts.world, type=Geography), _decode(parts.kingdom, type=State)
        soundness.check(content, world, state)
        contest = CONTESTS[state.encounter.mode].load(content, parts.encounter) if state.encounter else None
        kingdom = KingdomWorld(Charter(content, parts.setup, world, content.once(Quartermaster)), state)
        economy.stock(kingdom)
        return cls(kingdom, contest, parts.ticks)

    @property
    def content(self) -> Content:
        return self.kingdom.content

    @property
    def playing(self) -> Contest | None:
        return self.contest if self.contest and not self.contest.over else None

    @property
    def setup(self) -> KingdomSetup:
        return self.kingdom.charter.setup

    @property
    def seat(self) -> int:
        return int(getattr(self.playing, "seat", 0))

    @property
    def tick(self) -> int:
        return self._ticks + (self.contest.tick if self.contest else 0)

    @property
    def running(self) -> bool:
        return bool(self.contest and self.contest.running)

    @property
    def over(self) -> bool:
        return self.kingdom.state.phase == "over"

    @property
    def outcome(self) -> Outcome | None:
        ending = self.kingdom.state.ending
        return None if ending is None else "loss" if ending in DEFEATS else "win"

    @property
    def tallies(self) -> dict[str, int]:
        return self.kingdom.tallies

    def legal(self) -> list[Action]:
        if playing := self.playing:
            return [*playing.legal(), *([] if self.kingdom.state.delegated else [Delegate()])]
        return [Return()] if self.contest else orders.legal(self.kingdom)

    def apply(self, action: Action) -> list[Event]:
        kingdom = self.kingdom
        if playing := self.playing:
            if isinstance(action, Delegate) and not kingdom.state.delegated:
                kingdom.state.delegated, self._saved_kingdom = True, None
                return []
            if isinstance(action, KingdomAction):
                raise Refused(tr("The encounter must be finished first."))
            return list(playing.apply(action))
        self._saved_kingdom = None
        if self.contest and isinstance(action, Return):
            rounds.come_back(kingdom, report_on(kingdom, self.contest))
            self._ticks, self.contest = self.tick, None
        else:
            orders.carry_out(kingdom, action)
        if encounter := kingdom.state.encounter:
            self.contest = start_contest(kingdom.content, encounter)
        return fog.told(kingdom, kingdom.take_events())

    def restart_encounter(self) -> None:
        """From its first moment, with the same seed. It is no move of the game: see `Match.altering`."""
        if self.playing and (encounter := self.kingdom.state.encounter):
            self._ticks, self.contest = self.tick, start_contest(self.content, encounter)

    def advance(self, ticks: int) -> list[Event]:
        return list(self.contest.advance(ticks)) if self.contest else []

    def view(self) -> KingdomView | ContestView:
        if (playing := self.playing) and (encounter := self.kingdom.state.encounter):
            return ContestView(
                encounter.mode, len(self.kingdom.state.deeds), playing.view(), self.kingdom.state.delegated
            )
        return self.kingdom_view()

    def kingdom_view(self) -> KingdomView:
        """At any time, during an encounter too."""
        return KingdomView(self.kingdom)

    def read_action(self, data: object) -> Action:
        inner = None if data == msgspec.to_builtins(Delegate()) else self.playing
        action: Action = inner.read_action(data) if inner else msgspec.convert(data, KingdomAction)
        return action

    def summary(self) -> dict[str, Any]:
        state = self.kingdom.state
        ways = [deed.way for deed in state.deeds]
        return {
            "round": state.round,
            "tiles": len(self.kingdom.holdings(PLAYER).tiles),
            "ending": state.ending,
            "lost_to": state.lost_to,
            "realm": self.kingdom.player.played_as,
            **{f"{mode}s": ways.count(mode) for mode in CONTESTS},
            **summary_of(self),
        }

    def score(self) -> list[ScoreLine]:
        return score(self.kingdom)

    def save(self) -> bytes:
        self._saved_world = world = self._saved_world or Raw(_encode(self.kingdom.charter.first_map))
        self._saved_kingdom = state = self._saved_kingdom or Raw(_encode(self.kingdom.state))
        encounter = self.contest.save() if self.contest else b""
        return _encode(Saved(setup=self.setup, world=world, kingdom=state, encounter=encounter, ticks=self._ticks))

    def copy(self) -> Self:
        twin = type(self)(self.kingdom.copy(), self.contest and self.contest.copy(), self._ticks)
        twin._saved_world, twin._saved_kingdom = self._saved_world, self._saved_kingdom
        return twin

    def restore(self, content: Content, saved: bytes) -> None:
        """An encounter that goes on stays the same object too."""
        parts, before = _decode(saved, type=Saved), self.kingdom.state.encounter
        if content is not self.content:
            self.kingdom = self.load(content, saved).kingdom
        elif parts.kingdom != self._saved_kingdom:
            state = _decode(parts.kingdom, type=State)
            soundness.check(content, self.kingdom.map, state)
            self.kingdom = KingdomWorld(self.kingdom.charter, state)
        self._saved_kingdom, self._ticks, encounter = parts.kingdom.copy(), parts.ticks, self.kingdom.state.encounter
        if self.contest and encounter == before:
            self.contest.restore(content, parts.encounter)
        else:
            self.contest = CONTESTS[encounter.mode].load(content, parts.encounter) if encounter else None

    def coast(self, events: Sequence[Event], later: Self) -> None:
        assert isinstance(self.contest, Siege) and isinstance(later.contest, Siege)
        self.contest.coast(events, later.contest)

    def adopt(self, content: Content) -> None:
        content, kingdom = carried_over(self.content, content, self.save()), self.kingdom
        self.kingdom = KingdomWorld(
            Charter(content, self.setup, kingdom.charter.first_map, content.once(Quartermaster)), kingdom.state
        )
        economy.stock(self.kingdom)
        self._saved_kingdom = None
        if self.contest:
            self.contest.adopt(content)
