"""The course of a round."""

from msgspec.structs import replace

from shrinehold.core.setup import MAX_SEED
from shrinehold.kingdom.actions import Attack, Overrun, Storm, Way
from shrinehold.kingdom.events import RaidArrived, RoundBegan
from shrinehold.kingdom.play import incidents, rivals
from shrinehold.kingdom.realm import army, economy, steward, wonders
from shrinehold.kingdom.state import PLAYER, WILD, Encounter, Fighting, Raid, Report
from shrinehold.kingdom.war import diplomacy, encounters, estimates, homecoming, marches, raids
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
        army.offer(kingdom, kingdom.armoury.mercenaries(state.dice.below(MAX_SEED), drawn))
    _announce_to_all(kingdom, "round_start")
    diplomacy.pass_round(kingdom)
    # The rivals wait for the wild's first raid, and no round announces two, so that no round is all defence.
    if not raids.announce(kingdom) and (state.wild_raids or not kingdom.book.scenario.wild_raids):
        marches.announce(kingdom)
    kingdom.settle()
    if state.phase == "orders":
        incidents.befall(kingdom)


def attack(kingdom: KingdomWorld, order: Attack | Storm | Overrun) -> None:
    """What the attack sets off may leave nothing to fight over, or nobody to fight."""
    state, hex, tile = kingdom.state, order.hex, kingdom.tile(order.hex)
    kingdom.announce("attack", kingdom.realm(PLAYER), tile)
    for defender in kingdom.group("realm", tile):
        kingdom.announce("attacked", defender, tile)
        diplomacy.sway(kingdom, defender.number, diplomacy.ATTACKED)
    kingdom.settle()
    state.attacked = True
    if state.phase == "orders" and state.owners[hex] != PLAYER and army.attackers(kingdom, PLAYER):
        encounter = (encounters.attack_on if isinstance(order, Attack) else encounters.battle_for)(kingdom, hex)
        if isinstance(order, Overrun):
            _settle_at_once(kingdom, encounter, "overrun", 100)
        else:
            encounters.begin(kingdom, encounter)


def end(kingdom: KingdomWorld) -> None:
    steward.let_steward_build(kingdom, PLAYER, kingdom.state.steward)
    _go_on_ending(kingdom)


def defend(kingdom: KingdomWorld, raid: Raid, way: Way, odds: int | None = None) -> None:
    """With `odds`, the garrison fights at those and not at its own."""
    encounter = encounters.defence_of(kingdom, raid, way)
    if way == "garrison":
        _settle_at_once(kingdom, encounter, "garrison", encounter.odds if odds is None else odds)
    else:
        encounters.begin(kingdom, encounter)


def repel(kingdom: KingdomWorld, raid: Raid) -> None:
    """For a defence that is foregone."""
    _settle_at_once(kingdom, encounters.defence_of(kingdom, raid, "battle"), "overrun", 100)


def come_back(kingdom: KingdomWorld, report: Report) -> None:
    """From the encounter that the kingdom waits for."""
    state, encounter = kingdom.state, kingdom.state.encounter
    assert encounter
    state.encounter, state.phase = None, "orders"
    _settle(kingdom, encounter, report, encounter.mode)


def _settle_at_once(kingdom: KingdomWorld, encounter: Encounter, way: Fighting, odds: int) -> None:
    report = estimates.report_on(kingdom, replace(encounter, odds=odds), led=way != "garrison")
    _settle(kingdom, encounter, report, way)


def _settle(kingdom: KingdomWorld, encounter: Encounter, report: Report, way: Fighting) -> None:
    state, ruler = kingdom.state, kingdom.ruler(encounter.hex)
    homecoming.settle(kingdom, encounter, report, way)
    state.delegated = False
    if encounter.raid:
        _go_on_ending(kingdom)
    kingdom.settle()
    if ruler and not state.realms[ruler].alive and state.phase == "orders" and kingdom.rules.on_fall:
        incidents.happen(kingdom, kingdom.book.incidents[kingdom.rules.on_fall], kingdom.tile(encounter.hex))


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
        wonders.finish(kingdom)
        _announce_to_all(kingdom, "round_end")
    if state.phase != "over":
        begin(kingdom)


def _announce_to_all(kingdom: KingdomWorld, moment: str) -> None:
    for realm in kingdom.all_of("realm"):
        kingdom.announce(moment, realm)
    kingdom.settle()
