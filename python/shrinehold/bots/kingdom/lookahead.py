"""Searches each round's plans over the kingdom's real rules, on dice that it makes up.

A plan is a style of spending and an attack, or none. Each is played to the end of the next round, with the
estimate in place of encounters, and the worse half is dropped until one is left or the steps are spent.
"""

from collections.abc import Generator
from math import exp

import msgspec
from msgspec.structs import replace

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.bots.kingdom.styles import MARTIAL, THRIFTY, Style
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.core.pondering import concluded
from shrinehold.core.setup import MAX_SEED
from shrinehold.core.stored import StoredValue
from shrinehold.kingdom.actions import Attack, Defend, EndRound, Overrun, Storm
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import DEFEATS, PLAYER
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import diplomacy, odds, raids
from shrinehold.kingdom.war.encounters import best_defence
from shrinehold.kingdom.world import KingdomWorld

STEPS = 600  # Imagined actions for each round.
HORIZON = 1  # Rounds after this one.
ATTACKS = 3
STYLES = (MARTIAL, THRIFTY)
HABIT = 1  # In points of odds. So few tries are noisy, and another plan must beat the obvious one by this.
LIKELY = 88  # Of an encounter with such odds, the other outcome is not played through.


class Plan(StoredValue, frozen=True):
    round: int = 0
    style: int = 0
    attack: Hex | None = None
    storms: bool = False

    def order(self, kingdom: KingdomWorld) -> Attack | Storm | Overrun | None:
        if self.attack is None:
            return None
        ways: list[Attack | Storm | Overrun] = (
            [Storm(self.attack)] if self.storms else [Overrun(self.attack), Attack(self.attack)]
        )
        return next((each for each in ways if not orders.refusal(kingdom, each)), None)


class LookaheadRuler:
    def __init__(self, seed: int, steps: int = STEPS) -> None:
        self._seed, self._steps, self._plan = seed, steps, Plan()

    def choose(self, view: KingdomView) -> Action:
        return concluded(self.ponder(view))

    def ponder(self, view: KingdomView) -> Generator[None, None, Action]:
        if view.state.phase == "orders" and self._plan.round != view.state.round:
            self._plan = yield from self._search(view)
        return greedy.allowed(view, _following(view.imagine(), self._plan))

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._plan)

    def recall(self, memory: bytes) -> None:
        self._plan = msgspec.msgpack.decode(memory, type=Plan)

    def _search(self, view: KingdomView) -> Generator[None, None, Plan]:
        dice, round = Dice.seeded(self._seed, "lookahead", view.state.round), view.state.round
        prepared: dict[Plan, KingdomWorld] = {}
        for number, style in enumerate(STYLES):
            kingdom = view.imagine()
            while not kingdom.state.attacked and (action := greedy.errand(kingdom, style)):
                orders.perform(kingdom, action)
            if all(kingdom.state != each.state for each in prepared.values()):
                obvious = greedy.campaigning(kingdom, style)
                others = [each.action for each in greedy.targets(kingdom, style)[:ATTACKS]] if number == 0 else []
                stay = [EndRound()] if number == 0 and raids.due(kingdom) else []
                prepared |= {
                    Plan(round, number, getattr(each, "hex", None), isinstance(each, Storm)): kingdom
                    for each in (obvious, *others, *stay)
                }
            yield
        scores, steps, halvings = dict.fromkeys(prepared, 0.0), 0, 0
        habit = next(iter(prepared))
        while len(scores) > 1 and steps < self._steps:
            luck = dice.below(MAX_SEED)  # The same for every plan, so that luck tells them apart as little as it can.
            for plan in scores:
                value, spent = _try(prepared[plan], plan, luck)
                scores[plan], steps = scores[plan] + value + HABIT * (plan == habit), steps + spent
                yield
            if steps * 3 > self._steps * (halvings + 1):
                halvings += 1
                kept = sorted(scores, key=lambda plan: -scores[plan])[: (len(scores) + 1) // 2]
                scores = {plan: scores[plan] for plan in kept}
        return max(scores, key=scores.__getitem__)


def _following(kingdom: KingdomWorld, plan: Plan) -> Action:
    if errand := greedy.errand(kingdom, _style(plan)):
        return errand
    return plan.order(kingdom) or EndRound()


def _style(plan: Plan) -> Style:
    return STYLES[plan.style % len(STYLES)]


def _try(prepared: KingdomWorld, plan: Plan, luck: int) -> tuple[float, int]:
    """Its value and the steps spent. Its attack is played both won and lost, and the two are weighed by the odds."""
    order = plan.order(prepared)
    chance = greedy.odds_of(prepared, order) if order else 100
    value, steps = 0.0, 0
    for outcome, weight in ((100, 100),) if chance >= LIKELY else ((100, chance), (0, 100 - chance)):
        kingdom = prepared.copy()
        kingdom.state.dice = Dice(luck)
        if order:
            rollout.act(kingdom, order, odds=outcome)
        elif kingdom.state.phase == "orders":
            rollout.act(kingdom, EndRound())
        survival, spent = _play_on(kingdom, plan.round + HORIZON)
        value, steps = value + weight * survival * prospects(kingdom), steps + 1 + spent
    return value, steps


def _play_on(kingdom: KingdomWorld, last_round: int) -> tuple[float, int]:
    """The chance that the capital holds, and the steps spent. It always does here: a few rolls would misjudge it."""
    state, survival, steps = kingdom.state, 1.0, 0
    while state.phase != "over" and state.round <= last_round:
        raid = raids.due(kingdom) if state.phase == "raid" else None
        if raid and raid.target == kingdom.map.capitals[PLAYER]:
            chance, way = best_defence(kingdom, raid)
            survival *= chance / 100
            rollout.act(kingdom, Defend("siege" if way == "siege" else "battle"), odds=100)
        else:
            rollout.act(kingdom, greedy.next_action(kingdom, MARTIAL))
        steps += 1
    return survival, steps


def prospects(kingdom: KingdomWorld) -> float:
    """About how likely a win is from here."""
    state = kingdom.state
    if state.phase == "over":
        return float(state.ending not in DEFEATS)
    holdings = kingdom.holdings(PLAYER)
    healed = [replace(unit.recruit, wounds=unit.recruit.wounds // 2) for unit in kingdom.player.units]
    left = diplomacy.rivals(kingdom)
    way = sum(min(kingdom.map.from_capitals[number][hex] for hex in holdings.tiles) for number in left)
    standing = (
        odds.total(kingdom.armoury, healed) / 150
        + 0.1 * army.fighters(kingdom, PLAYER)
        + 1.5 * len(holdings.tiles) / len(kingdom.map.land)
        + sum(kingdom.income(PLAYER).values()) / (100 + 4 * len(holdings.tiles))
        + min(200, sum(kingdom.player.stores.values())) / 500
        - 0.9 * len(left)
        - 0.2 * way * 100 / kingdom.charter.stretch
        - kingdom.lateness / 500
    )
    # Flat enough that a usual game stays near even, where a gamble is worth no more than its odds.
    return 1 / (1 + exp(-0.7 - 0.4 * standing))
