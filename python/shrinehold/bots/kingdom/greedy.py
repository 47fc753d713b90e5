"""Takes what looks best now: it spends its stores, and then makes the attack that promises most."""

from typing import get_args

from shrinehold.bots.kingdom import spending
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import conquest, encounters, incidents, orders, raids
from shrinehold.kingdom.actions import Attack, Decide, Defend, EndRound, GoOn, Way
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, Raid
from shrinehold.kingdom.view import KingdomView
from shrinehold.kingdom.world import steps_from

LEAST_ODDS = 40
A_CAPITAL = 4  # In tiles, beyond those that come with it.
SCOUTED = 12


class GreedyRuler:
    def choose(self, view: KingdomView) -> Action:
        return next_action(view.imagine())


def next_action(kingdom: Kingdom) -> Action:
    state = kingdom.state
    if state.phase == "over":
        return GoOn()
    if state.phase == "event":
        return _decide(kingdom)
    if state.phase == "raid" and (raid := raids.due(kingdom)):
        return Defend(best_defence(kingdom, raid)[1])
    if state.attacked:
        return EndRound()
    return spending.purchase(kingdom) or campaigning(kingdom)


def campaigning(kingdom: Kingdom) -> Action:
    """It stays at home only for a raid on its capital."""
    raid = raids.due(kingdom)
    if raid and raid.target == kingdom.world.capitals[PLAYER] and kingdom.state.round > kingdom.rules.first_raid:
        return EndRound()
    worth_it = [hex for _, chance, hex in attacks(kingdom) if chance >= LEAST_ODDS]
    return Attack(worth_it[0]) if worth_it else EndRound()


def attacks(kingdom: Kingdom) -> list[tuple[float, int, Hex]]:
    """What each promises, its odds and its tile. The best come first."""
    world, owners = kingdom.world, kingdom.state.owners
    border = [hex for hex in kingdom.border(PLAYER) if not conquest.cannot_attack(kingdom, hex)]
    goals = [hex for hex in (*world.capitals, *(world.seats if world.wraps else ())) if owners[hex] != PLAYER]
    steps = steps_from(world.links, goals)
    values = {
        hex: len(conquest.prize(kingdom, PLAYER, hex))
        + A_CAPITAL * bool(conquest.ruler(kingdom, hex))
        + 2 / (1 + steps.get(hex, 9))
        for hex in border
    }
    found = []
    for hex in sorted(border, key=lambda hex: -values[hex])[:SCOUTED]:
        chance = encounters.attack_on(kingdom, hex).odds
        found.append((values[hex] * chance, chance, hex))
    return sorted(found, reverse=True)


def best_defence(kingdom: Kingdom, raid: Raid) -> tuple[int, Way]:
    ways: list[Way] = [way for way in get_args(Way) if not encounters.cannot_defend(kingdom, raid, way)]
    return max(((encounters.defence_of(kingdom, raid, way).odds, way) for way in ways), key=lambda each: each[0])


def _decide(kingdom: Kingdom) -> Action:
    def outcome(action: Action) -> float:
        twin = kingdom.copy()
        orders.carry_out(twin, action)
        return spending.wealth(twin) - 40 * len(twin.state.raids)

    assert incidents.waiting(kingdom)
    return max(orders.legal_of(kingdom, Decide), key=outcome)
