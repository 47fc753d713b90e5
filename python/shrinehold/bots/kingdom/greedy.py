"""Takes what looks best now: it spends its stores, and then makes the attack that promises most."""

from collections.abc import Iterator
from typing import NamedTuple

from shrinehold.bots.kingdom import defending, spending
from shrinehold.bots.kingdom.styles import GREEDY, Style
from shrinehold.core.game import Action
from shrinehold.core.hexes import FAR, Hex
from shrinehold.kingdom.actions import Attack, Decide, Defend, EndRound, GoOn, Overrun, Storm
from shrinehold.kingdom.map.geography import steps_from
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import appraisal
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest, encounters, raids
from shrinehold.kingdom.war.encounters import best_defence
from shrinehold.kingdom.world import KingdomWorld

SCOUTED = 8  # The tiles whose odds it works out.
SAFE = 90  # It leaves its capital to a defence with these odds.
A_SEQUEL = 15  # What it would pay to be spared an event's sequel, which is more often bad than good.
A_RAID = 40  # What it would pay to be spared one.


class Target(NamedTuple):
    promise: float
    odds: int
    action: Attack | Storm | Overrun


class GreedyRuler:
    def __init__(self, style: Style = GREEDY) -> None:
        self._style = style

    def choose(self, view: KingdomView) -> Action:
        return allowed(view, next_action(view.imagine(), self._style))


def allowed(view: KingdomView, action: Action) -> Action:
    """A mod's rule may turn on unexplored land, and so forbid what seemed allowed."""
    if not view.option(action).refusal:
        return action
    sorts: tuple[type[Action], ...] = (EndRound, *orders.SORTS[view.state.phase])
    return next(each for sort in sorts for each in view.legal(sort))


def next_action(kingdom: KingdomWorld, style: Style = GREEDY) -> Action:
    return errand(kingdom, style) or campaigning(kingdom, style)


def errand(kingdom: KingdomWorld, style: Style) -> Action | None:
    """Whatever is next, unless that is the choice of an attack."""
    state = kingdom.state
    if state.phase == "over":
        return GoOn()
    if state.phase == "event":
        return max(orders.legal_of(kingdom, Decide), key=lambda action: _wealth_after(kingdom, action))
    if state.phase == "raid" and (raid := raids.due(kingdom)):
        foregone = not orders.refusal(kingdom, Overrun(raid.target))
        return Overrun(raid.target) if foregone else Defend(best_defence(kingdom, raid)[1])
    chore = (
        defending.preparation(kingdom, for_capital=True)
        or spending.purchase(kingdom, style)
        or defending.dealing(kingdom)
        or defending.posting(kingdom)
        or defending.preparation(kingdom, for_capital=False)
    )
    return chore or (EndRound() if state.attacked else None)


def campaigning(kingdom: KingdomWorld, style: Style) -> Action:
    """It stays at home only for a raid on its capital."""
    state = kingdom.state
    for raid in state.raids:
        at_the_gates = raid.due <= state.round and raid.target == kingdom.map.capitals[PLAYER]
        if at_the_gates and best_defence(kingdom.with_marched(True), raid)[0] < SAFE:
            return EndRound()
    return next((each.action for each in targets(kingdom, style) if each.odds >= style.least_odds), EndRound())


def targets(kingdom: KingdomWorld, style: Style) -> list[Target]:
    """The most promising first. A tile is also worth something for its landmark, and for being on the way to a
    capital, a globe's seat or a scenario's goal."""
    world, owners = kingdom.map, kingdom.state.owners
    goals = [hex for hex in world.capitals if owners[hex] != PLAYER and not kingdom.at_truce(owners[hex])]
    goals, haste = (
        goals or [hex for hex in world.seats if owners[hex] != PLAYER],
        style.haste * kingdom.charter.stride**3,
    )
    wanted = sorted(hex for hex in kingdom.book.scenario.wanted if hex in world.land and owners[hex] != PLAYER)
    steps, values = steps_from(world.links, wanted or goals), {}
    for hex in kingdom.border(PLAYER):
        if not conquest.cannot_attack(kingdom, hex):
            prize = conquest.prize(kingdom, PLAYER, hex)
            left = min(steps.get(each, FAR) for each in prize)
            onward = haste if kingdom.ruler(hex) or hex in wanted else haste / 2 / (1 + left)
            values[hex] = len(prize) + onward + sum(_landmark(kingdom, each) for each in prize)
    found: list[Target] = []
    for hex in sorted(values, key=lambda hex: -values[hex]):
        found += [Target(values[hex] * chance, chance, action) for chance, action in _ways(kingdom, hex)]
        if len(found) >= SCOUTED and any(each.odds >= style.least_odds for each in found):
            break
    return sorted(found, key=lambda each: -each.promise)


def odds_of(kingdom: KingdomWorld, action: Attack | Storm | Overrun) -> int:
    if isinstance(action, Overrun):
        return 100
    return (encounters.battle_for if isinstance(action, Storm) else encounters.attack_on)(kingdom, action.hex).odds


def _ways(kingdom: KingdomWorld, hex: Hex) -> Iterator[tuple[int, Attack | Storm | Overrun]]:
    if kingdom.ruler(hex):
        yield odds_of(kingdom, Storm(hex)), Storm(hex)
    if not orders.refusal(kingdom, Attack(hex)):
        encounter = encounters.attack_on(kingdom, hex)
        yield encounter.odds, Attack(hex) if encounters.cannot_overrun(kingdom, encounter) else Overrun(hex)


def _landmark(kingdom: KingdomWorld, hex: Hex) -> float:
    """In tiles."""
    if (landmark := kingdom.charter.landmarks.get(hex)) is None:
        return 0
    reward = 0 if hex in kingdom.state.looted else appraisal.promise(kingdom, landmark.id)
    return len(landmark.effects) + reward / spending.A_TILE


def _wealth_after(kingdom: KingdomWorld, action: Action) -> float:
    twin = kingdom.copy()
    orders.perform(twin, action)
    return spending.wealth(twin) - A_RAID * len(twin.state.raids) - A_SEQUEL * len(twin.state.coming)
