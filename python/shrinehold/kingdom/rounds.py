"""The course of a round: K3."""

from shrinehold.core.game import MAX_SEED
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import army, construction, economy, encounters, estimates, homecoming, incidents, raids, rivals
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.events import RaidArrived, RoundBegan
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, Raid, Report


def begin(kingdom: Kingdom) -> None:
    state = kingdom.state
    state.round, state.phase, state.attacked = state.round + 1, "orders", False
    kingdom.events.append(RoundBegan(state.round))
    economy.produce(kingdom, PLAYER)
    army.rest(kingdom, PLAYER)
    if drawn := min(4, kingdom.holdings(PLAYER).works.mercenaries):
        state.mercenaries = list(kingdom.armoury.mercenaries(state.dice.below(MAX_SEED), drawn))
    raids.announce(kingdom)
    incidents.befall(kingdom)


def attack(kingdom: Kingdom, hex: Hex) -> None:
    kingdom.state.attacked = True
    encounters.begin(kingdom, encounters.attack_on(kingdom, hex))


def end(kingdom: Kingdom) -> None:
    construction.let_steward_build(kingdom, PLAYER, kingdom.state.steward)
    _go_on_ending(kingdom)


def defend(kingdom: Kingdom, raid: Raid, way: Way) -> None:
    encounter = encounters.defence_of(kingdom, raid, way)
    if way != "garrison":
        encounters.begin(kingdom, encounter)
        return
    encounter = encounters.seeded(kingdom, encounter)
    homecoming.settle(kingdom, encounter, estimates.report_on(kingdom, encounter, led=False), led=False)
    _go_on_ending(kingdom)


def come_back(kingdom: Kingdom, report: Report) -> None:
    """From the encounter that the kingdom waits for."""
    state, encounter = kingdom.state, kingdom.state.encounter
    assert encounter
    state.encounter, state.phase = None, "orders"
    homecoming.settle(kingdom, encounter, report)
    if encounter.raid:
        _go_on_ending(kingdom)


def _go_on_ending(kingdom: Kingdom) -> None:
    state = kingdom.state
    if state.phase == "over":
        return
    if raid := raids.due(kingdom):
        state.phase = "raid"
        kingdom.events.append(RaidArrived(raid))
        return
    for number, realm in enumerate(state.realms):
        if realm.rival and realm.alive:
            rivals.move(kingdom, number)
    begin(kingdom)
