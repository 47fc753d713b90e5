"""A run in the shape that all modes share: one game, which holds the battle in progress."""

from typing import Any, Self

import msgspec
from msgspec.structs import replace

from shrinehold.battle.actions import BattleAction
from shrinehold.battle.aftermath import SIDE_GOAL, Aftermath, aftermath
from shrinehold.battle.bands.levels import level_of
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.definitions.units import Kind
from shrinehold.battle.game import Battle
from shrinehold.battle.opening import check_band, check_ids
from shrinehold.battle.run import camp, road
from shrinehold.battle.run.actions import MarchOn, RunAction
from shrinehold.battle.run.charter import Charter
from shrinehold.battle.run.state import RunState
from shrinehold.battle.run.view import RunView
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.view import BattleView
from shrinehold.content.editing import carried_over
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, BadSetup, Event, Outcome, Refused
from shrinehold.core.language import later, tr
from shrinehold.core.score import ScoreLine
from shrinehold.core.setup import HUMAN
from shrinehold.core.stored import Stored

_DRAWN = ("scenario", "goal", "foes", "site", "battlefield", "boss", "side_goal", "rival_band", "works", "defends")


class Saved(Stored):
    setup: BattleSetup
    run: RunState
    fight: msgspec.Raw


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Saved).decode
_NO_FIGHT = msgspec.Raw(_encode(None))


class Run:
    """While a battle is fought, the actions, the seat and the view are its own. Once it is over, `MarchOn` is next."""

    tick = 0
    running = False

    def __init__(self, charter: Charter, state: RunState, fight: Battle | None = None) -> None:
        self.charter, self.state, self.fight = charter, state, fight

    @classmethod
    def start(cls, content: Content, setup: BattleSetup) -> Self:
        """Raises BadSetup. Without a `band` it has a suggested one. What the band leaves of the budget is its money."""
        if setup.opponent == HUMAN:
            raise BadSetup("a run needs a bot for its opponent")
        if stated := [key for key in _DRAWN if getattr(setup, key)]:
            raise BadSetup(f"a run draws each of its battles, so it takes no {stated[0].replace('_', ' ')}")
        check_ids(content, setup)
        check_band(content, setup.band)
        charter = Charter.of(content, setup)
        dice = Dice.seeded(setup.seed, "camp")
        state = RunState(road=road.draw_road(charter), dice=dice, ties=setup.ties, retreats=charter.retreats)
        if setup.band:
            state.recruits, state.refunds = setup.band.recruits, False
            state.money = max(0, charter.money - sum(worth(content, each) for each in state.recruits))
        else:
            state.money = charter.money
            muster = camp.muster_of(charter, state)
            muster.suggest()
            camp.keep(state, muster)
        return cls(charter, state)

    @classmethod
    def load(cls, content: Content, saved: bytes) -> Self:
        """Raises msgspec.DecodeError, or KeyError with an id that the content lacks."""
        parts = _decode(saved)
        fight = None if parts.fight == _NO_FIGHT else Battle.load(content, bytes(parts.fight))
        if not _hangs_together(content, parts.run, fight):
            raise msgspec.ValidationError("the run's band is not on its road")
        return cls(Charter.of(content, parts.setup), parts.run, fight)

    @property
    def content(self) -> Content:
        return self.charter.content

    @property
    def setup(self) -> BattleSetup:
        return self.charter.setup

    @property
    def playing(self) -> Battle | None:
        return self.fight if self.fight and not self.fight.over else None

    @property
    def seat(self) -> int:
        return playing.seat if (playing := self.playing) else 0

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def legal(self) -> list[Action]:
        if playing := self.playing:
            return playing.legal()
        return [MarchOn()] if self.fight else camp.legal(self.charter, self.state)

    def apply(self, action: Action) -> list[Event]:
        state = self.state
        if playing := self.playing:
            if isinstance(action, RunAction):
                raise Refused(tr("The battle must be finished first."))
            return playing.apply(action)
        if self.fight:
            if not isinstance(action, MarchOn):
                raise Refused(tr("The battle is over."))
            state.ties = self.fight.world.state.clock.rules[0]
            camp.come_back(self.charter, state, self.aftermath(), won=self.fight.outcome == "win")
            self.fight = None
            return []
        camp.carry_out(self.charter, state, action)
        if state.at is not None:
            setup = road.fight_at(self.charter, state, state.road[state.stage][state.at])
            self.fight = Battle.start(self.content, setup, vetted=True)
        return []

    def aftermath(self) -> Aftermath:
        """Of the battle that has just ended, with the money that a run pays."""
        assert self.fight
        after, percent = aftermath(self.content, self.fight.view()), self.charter.rules.spoils_percent
        prizes = [(why, money if why == SIDE_GOAL else money * percent // 100) for why, money in after.prizes]
        return replace(after, prizes=tuple(prizes))

    def advance(self, ticks: int) -> list[Event]:
        return []

    def view(self) -> BattleView | RunView:
        return playing.view() if (playing := self.playing) else self.run_view()

    def run_view(self) -> RunView:
        """At any time, during a battle too."""
        return RunView(self.charter, self.state)

    def read_action(self, data: object) -> Action:
        action: Action = msgspec.convert(data, BattleAction | RunAction)
        return action

    def summary(self) -> dict[str, Any]:
        state = self.state
        return {
            "battles_won": state.stage,
            "clean_wins": sum(each.clean for each in state.won),
            "side_goals_met": sum(each.side_goal for each in state.won),
            "bosses": sum(each.boss for each in state.won),
            "retreats_left": state.retreats,
            "levels": [level_of(self.content, each) for each in state.recruits],
        }

    def score(self) -> list[ScoreLine]:
        state, points, won = self.state, self.charter.rules.scoring, self.outcome == "win"
        kinds = [stage[each.stop].kind for stage, each in zip(state.road, state.won, strict=False)]
        counts = (
            (later("Battles won"), state.stage, points.battle),
            (later("Elite fights and forts"), sum(kind in ("elite", "fort") for kind in kinds), points.hard),
            (later("Bosses slain"), sum(each.boss for each in state.won), points.boss),
            (later("Clean wins"), sum(each.clean for each in state.won), points.clean),
            (later("Side goals"), sum(each.side_goal for each in state.won), points.side_goal),
            (later("Levels gained"), sum(level_of(self.content, each) - 1 for each in state.recruits), points.level),
            (later("The road's end"), int(won), points.victory),
            (later("Retreats unused"), state.retreats * won, points.retreat),
        )
        return [ScoreLine(label, n, n * each) for index, (label, n, each) in enumerate(counts) if n or not index]

    def save(self) -> bytes:
        return _encode(Saved(self.setup, self.state, msgspec.Raw(self.fight.save()) if self.fight else _NO_FIGHT))

    def copy(self) -> Self:
        return type(self)(self.charter, self.state.copy(), self.fight.copy() if self.fight else None)

    def restore(self, content: Content, saved: bytes) -> None:
        """A battle that goes on stays the same object too."""
        parts, state = _decode(saved), self.state
        if self.fight and parts.run == state:
            self.fight.restore(content, bytes(parts.fight))
            self.charter = Charter.of(content, self.setup)
        else:
            loaded = self.load(content, saved)
            self.charter, self.state, self.fight = loaded.charter, loaded.state, loaded.fight

    def adopt(self, content: Content) -> None:
        content = carried_over(self.content, content, self.save())
        self.charter = Charter.of(content, self.setup)
        if self.fight:
            self.fight.adopt(content)


def _hangs_together(content: Content, state: RunState, fight: Battle | None) -> bool:
    road, stops = state.road, [*state.path, *([] if state.at is None else [state.at])]
    widths = [*map(len, road), 0]
    return (
        0 < len(road) >= len(stops)
        and all(stop < width for stop, width in zip(stops, widths, strict=False))
        and all(max(stop.onward, default=-1) < widths[at + 1] for at, stage in enumerate(road) for stop in stage)
        and (state.phase == "fight") == (fight is not None) == (state.at is not None)
        and all(content.of(Kind)[each.kind] for each in state.recruits)
    )
