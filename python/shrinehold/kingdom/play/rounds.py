"""The course of a round."""

from msgspec.structs import replace

from shrinehold.core.hexes import Hex
from shrinehold.core.setup import MAX_SEED
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.events import RaidArrived, RoundBegan
from shrinehold.kingdom.play import incidents, rivals
from shrinehold.kingdom.realm import army, construction, economy
from shrinehold.kingdom.state import PLAYER, WILD, Raid, Report
from shrinehold.kingdom.war import encounters, estimates, homecoming, raids
from shrinehold.kingdom.world import KingdomWorld


def begin(kingdom: KingdomWorld) -> None:
    """Production comes before all else, so that it is what the player was shown."""
    state = kingdom.state
    kingdom.events.append(RoundBegan(state.round + 1))
    economy.produce(kingdom, PLAYER)
    army.rest(kingdom, PLAYER)
    state.round, state.phase, state.attacked = state.round + 1, "orders", False
    kingdom.new_turn()
    for id in list(state.statuses):
        if thing := kingdom.thing(id):
            kingdom.expire(thing, state.round)
    if drawn := min(4, kingdom.figure(PLAYER, "mercenaries")):
        state.mercenaries = list(kingdom.armoury.mercenaries(state.dice.below(MAX_SEED), drawn))
    _announce_to_all(kingdom, "round_start")
    raids.announce(kingdom)
    kingdom.settle()
    if state.phase == "orders":
        incidents.befall(kingdom)


def attack(kingdom: KingdomWorld, hex: Hex) -> None:
    """What the attack sets off may leave nothing to fight over, or nobody to fight."""
    state, tile = kingdom.state, kingdom.tile(hex)
    kingdom.announce("attack", kingdom.realm(PLAYER), tile)
    for defender in kingdom.group("realm", tile):
        kingdom.announce("attacked", defender, tile)
    kingdom.settle()
    state.attacked = True
    if state.phase == "orders" and state.owners[hex] != PLAYER and army.attackers(kingdom, PLAYER):
        encounters.begin(kingdom, encounters.attack_on(kingdom, hex))


def end(kingdom: KingdomWorld) -> None:
    construction.let_steward_build(kingdom, PLAYER, kingdom.state.steward)
    _go_on_ending(kingdom)


def defend(kingdom: KingdomWorld, raid: Raid, way: Way, odds: int | None = None) -> None:
    """With `odds`, the garrison fights at those and not at its own."""
    encounter = encounters.defence_of(kingdom, raid, way)
    if way != "garrison":
        encounters.begin(kingdom, encounter)
        return
    encounter = encounters.seeded(kingdom, encounter if odds is None else replace(encounter, odds=odds))
    homecoming.settle(kingdom, encounter, estimates.report_on(kingdom, encounter, led=False), led=False)
    _go_on_ending(kingdom)


def come_back(kingdom: KingdomWorld, report: Report) -> None:
    """From the encounter that the kingdom waits for."""
    state, encounter = kingdom.state, kingdom.state.encounter
    assert encounter
    state.encounter, state.phase = None, "orders"
    homecoming.settle(kingdom, encounter, report)
    if encounter.raid:
        _go_on_ending(kingdom)
    kingdom.settle()


def _go_on_ending(kingdom: KingdomWorld) -> None:
    state = kingdom.state
    kingdom.settle()
    while state.phase != "over" and (raid := raids.due(kingdom)):
        by = ("raid", raid.kind, *(["wild"] if raid.realm == WILD else []))
        kingdom.announce("attacked", kingdom.realm(PLAYER), kingdom.tile(raid.target), by=by)
        kingdom.settle()
        if raid in state.raids:  # A trigger may have stalled it, or called it off.
            state.phase = "raid"
            kingdom.events.append(RaidArrived(raid))
            return
    if state.phase != "over":
        for number, realm in enumerate(state.realms):
            if realm.rival and realm.alive and state.ending in (None, "conquest"):
                rivals.move(kingdom, number)
        _announce_to_all(kingdom, "round_end")
    if state.phase != "over":
        begin(kingdom)


def _announce_to_all(kingdom: KingdomWorld, moment: str) -> None:
    for realm in kingdom.all_of("realm"):
        kingdom.announce(moment, realm)
    kingdom.settle()
