"""Takes what looks best now: it spends its stores, and then makes the attack that promises most."""

from typing import NamedTuple, get_args

from shrinehold.bots.kingdom import spending
from shrinehold.bots.kingdom.styles import GREEDY, Style
from shrinehold.core.game import Action
from shrinehold.core.hexes import FAR, Hex
from shrinehold.kingdom.actions import Attack, Decide, Defend, EndRound, GoOn, Way
from shrinehold.kingdom.map.geography import steps_from
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.state import PLAYER, Raid
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest, encounters, raids
from shrinehold.kingdom.world import KingdomWorld

SCOUTED = 8  # The tiles whose odds it works out.
SAFE = 90  # It leaves its capital to a defence with these odds.
A_RAID = 40  # What it would pay to be spared one.


class Target(NamedTuple):
    promise: float
    odds: int
    hex: Hex


class GreedyRuler:
    def choose(self, view: KingdomView) -> Action:
        return next_action(view.imagine())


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
        return Defend(best_defence(kingdom, raid)[1])
    return spending.purchase(kingdom, style) or (EndRound() if state.attacked else None)


def campaigning(kingdom: KingdomWorld, style: Style) -> Action:
    """It stays at home only for a raid on its capital."""
    state = kingdom.state
    for raid in state.raids:
        at_the_gates = raid.due <= state.round and raid.target == kingdom.map.capitals[PLAYER]
        if at_the_gates and best_defence(kingdom.with_marched(True), raid)[0] < SAFE:
            return EndRound()
    return next((Attack(each.hex) for each in targets(kingdom, style) if each.odds >= style.least_odds), EndRound())


def targets(kingdom: KingdomWorld, style: Style) -> list[Target]:
    """The most promising first. A tile is also worth something for being on the way to a capital, a globe's seat or
    a scenario's goal."""
    world, owners = kingdom.map, kingdom.state.owners
    goals = [hex for hex in (*world.capitals, *(world.seats if world.wraps else ())) if owners[hex] != PLAYER]
    wanted = sorted(hex for hex in kingdom.book.scenario.wanted if hex in world.land and owners[hex] != PLAYER)
    steps, values = steps_from(world.links, wanted or goals), {}
    for hex in kingdom.border(PLAYER):
        if not conquest.cannot_attack(kingdom, hex):
            onward = style.haste if kingdom.ruler(hex) or hex in wanted else style.haste / 2 / (1 + steps.get(hex, FAR))
            values[hex] = len(conquest.prize(kingdom, PLAYER, hex)) + onward
    scouted = sorted(values, key=lambda hex: -values[hex])
    found = []
    for hex in scouted:
        chance = encounters.attack_on(kingdom, hex).odds
        found.append(Target(values[hex] * chance, chance, hex))
        if len(found) >= SCOUTED and any(each.odds >= style.least_odds for each in found):
            break
    return sorted(found, reverse=True)


def best_defence(kingdom: KingdomWorld, raid: Raid) -> tuple[int, Way]:
    """Of equal odds it takes the siege, which costs fewer wounds."""
    ways: list[Way] = [way for way in get_args(Way) if not encounters.cannot_defend(kingdom, raid, way)]
    chances = [(encounters.defence_of(kingdom, raid, way).odds, way) for way in ways]
    return max(chances, key=lambda each: (each[0], each[1] == "siege"))


def _wealth_after(kingdom: KingdomWorld, action: Action) -> float:
    twin = kingdom.copy()
    orders.perform(twin, action)
    return spending.wealth(twin) - A_RAID * len(twin.state.raids)
