"""Tries several whole turns, lets both sides play on greedily after each, and takes the one that turns out best."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from shrinehold.battle.actions import BattleAction, EndTurn, Tame
from shrinehold.battle.play import orders, turns
from shrinehold.battle.run.view import RunView
from shrinehold.battle.view import BattleView
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle import camp
from shrinehold.bots.battle.agenda import AgendaBot
from shrinehold.bots.battle.appraisal import standing
from shrinehold.bots.battle.plans import Plan, Planner, value_of
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Refused
from shrinehold.core.pondering import concluded

STEPS = 240  # Turns played out for each turn of its own.
CROWD = 10  # With more units than this a turn takes much longer, so fewer are played out.
STAGES = (12, 5, 2)  # How many lines are followed with each share of the steps.
NERVES = (1, 0.3, 4)
OPENINGS = 4
FADING = 0.93  # What a turn counts for beside the one before it, as foes may not play as foreseen.
HUNCH = 0.3  # What the greedy value of a line's first plan counts for.
SLICE = 4  # Steps between two frames.


@dataclass(slots=True)
class Line:
    """One way to spend the turn, and the battle that follows."""

    actions: tuple[BattleAction, ...]
    world: BattleWorld
    hunch: float
    total: float = 0
    weights: float = 0
    weight: float = 1

    @property
    def value(self) -> float:
        return self.total / self.weights + HUNCH * self.hunch

    def follow(self, side: int) -> None:
        play_turn(self.world)
        self.total += self.weight * standing(self.world, side)
        self.weights += self.weight
        self.weight *= FADING


class LookaheadBot(AgendaBot):
    def __init__(self, seed: int, steps: int = STEPS) -> None:
        super().__init__()
        self._seed, self._steps = seed, steps

    def choose(self, view: BattleView | RunView) -> Action:
        return concluded(self.ponder(view))

    def ponder(self, view: BattleView | RunView) -> Generator[None, None, Action]:
        if isinstance(view, RunView):
            return camp.choose(view)
        state = view.state
        if state.phase != "turn":
            return view.options()[0]
        if action := self._intended(view):
            return action
        world = view.imagine()
        # It cannot see the dice, so it rolls its own, the same for every line.
        world.state.dice = Dice.seeded(self._seed, state.clock.now, state.active, state.interactions).state
        lines: dict[tuple[BattleAction, ...], Line] = {}
        for line in _lines(world):
            lines.setdefault(line.actions, line)
            yield
        best, steps = list(lines.values()), self._steps * CROWD**2 // max(CROWD, len(world.everyone())) ** 2
        for most in STAGES if len(best) > 1 else ():
            best = best[:most]
            for line in best:
                for step in range(max(1, steps // len(STAGES) // len(best))):
                    line.follow(state.seat)
                    if step % SLICE == 0:
                        yield
            best.sort(key=lambda line: -line.value)
        return self._intend(view, best[0].actions)


def play_turn(world: BattleWorld, nerve: float = 1) -> list[BattleAction]:
    """Plays out greedily the turn that is under way, and gives its actions."""
    state = world.state
    if state.phase == "tie":
        turns.begin(world, state.units[state.tied[0]])
    made: list[BattleAction] = []
    turn = state.active, state.clock.now
    while state.phase == "turn" and (state.active, state.clock.now) == turn:
        made += _carry_out(world, Planner(world, nerve).best())
    world.events.clear()
    return made


def _lines(world: BattleWorld) -> Iterator[Line]:
    """Greedy's own turn first, then its next best ideas, then the same with more caution and with less."""
    usual = Planner(world)
    openings = sorted(usual.interactions(), key=value_of, reverse=True)[:OPENINGS]
    rests = usual.rests()
    first = sorted([*openings, *rests[:2]], key=value_of, reverse=True)
    yield from (_line(world, plan, NERVES[0]) for plan in first)
    for nerve in NERVES[1:]:
        other = Planner(world, nerve)
        plan = other.best()
        yield _line(world, plan._replace(value=first[0].value - 1), nerve)
        yield _line(world, usual.rest(other.best_stand()), nerve)
    yield from (_line(world, plan, NERVES[0]) for plan in rests[2:8])


def _line(world: BattleWorld, first: Plan, nerve: float) -> Line:
    twin, turn = world.copy(), (world.state.active, world.state.clock.now)
    actions = _carry_out(twin, first)
    if (twin.state.active, twin.state.clock.now) == turn:
        actions += play_turn(twin, nerve)
    # What comes after a try at taming, or any other roll, depends on the real dice.
    known = next((index + 1 for index, each in enumerate(actions) if isinstance(each, Tame)), len(actions))
    if twin.state.dice != world.state.dice and not any(isinstance(each, Tame) for each in actions):
        known = min(known, len(first.actions))
    return Line(tuple(actions[:known]), twin, first.value)


def _carry_out(world: BattleWorld, plan: Plan) -> list[BattleAction]:
    """A plan breaks off if its unit falls on the way, and ends the turn if something else has spoilt it."""
    unit, made = world.active, []
    for action in plan.actions:
        if (world.state.phase, world.state.active) != ("turn", unit.id):
            break
        try:
            orders.carry_out(world, action)
        except Refused:
            orders.carry_out(world, action := EndTurn())
        made.append(action)
    return made
