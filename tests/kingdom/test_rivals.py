"""Rivals: how they grow, fight each other, march on the player and make peace."""

import pytest
from msgspec.structs import replace

from shrinehold.campaign.game import Campaign
from shrinehold.kingdom.actions import Attack, BreakTruce, Defend, Demand, Deploy, Parley
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.events import Massed, RaidCalledOff, RealmFell, RivalFought, Spoke, TruceEnded
from shrinehold.kingdom.play import conquests, rivals
from shrinehold.kingdom.realm import army, economy
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import diplomacy, forces, marches
from tests.kingdom.table import add_unit, do, end_round, fight, home, kingdom_of, of, refused, ruled, take


def world_of(content, rugged=False, **character):
    """Every land is alike to a march, and every rival has that character."""
    lands = [replace(each, rugged=rugged) for each in content.of(Land).values()]
    alike = {"ambition": 0, "caution": 50, "founders": (), "effects": (), "auras": (), "triggers": ()} | character
    kingdom = ruled(content, *lands, *(replace(each, **alike) for each in content.of(Rival).values()), march=3)
    kingdom.state.round = kingdom.rules.truce
    return kingdom


def arm(kingdom, number, units=5):
    veteran = replace(kingdom.player.units[0].recruit, kind="young_drake", xp=500)
    for _ in range(units):
        army.join(kingdom, number, veteran, "event")


def camp(kingdom, steps):
    """A tile of the first rival's, that many steps from the player's capital."""
    away = kingdom.map.from_capitals[PLAYER]
    hex = next(hex for hex in away if away[hex] == steps and kingdom.state.owners[hex] == WILD)
    kingdom.set_owner(hex, 1)
    return hex


def test_a_rival_pays_for_all_that_it_gets_out_of_what_its_tiles_produce(content):
    kingdom = kingdom_of(content)
    realm = kingdom.state.realms[1]

    def worth():
        measures = [kingdom.armoury.measure(unit.recruit) for unit in realm.units]
        owned = [*(id for hex in kingdom.holdings(1).tiles for id in kingdom.state.buildings[hex]), *realm.unlocks]
        return sum(sum(content[id].cost.values()) for id in owned) + sum(each.body + each.gear for each in measures)

    had = worth()
    for _ in range(6):
        harvest, before = economy.harvest(kingdom, 1), worth() + sum(realm.stores.values())
        rivals.move(kingdom, 1)
        assert worth() + sum(realm.stores.values()) <= before + sum(harvest.balance.values()) + harvest.hunger
        assert len(realm.units) <= army.quarters(kingdom, 1)
    assert worth() > had


def test_difficulty_sets_the_head_start(content):
    easy, hard = (
        sum(each.strength for each in Campaign.start(content, KingdomSetup(difficulty=id)).view().realms()[1:])
        for id in ("easy", "hard")
    )
    assert easy < hard


@pytest.mark.parametrize(("ambition", "caution", "attacks"), [(100, 0, True), (0, 0, False), (100, 99, False)])
def test_a_rival_attacks_as_its_character_says(content, ambition, caution, attacks):
    kingdom = world_of(content, ambition=ambition, caution=caution)
    kingdom.state.round = 50
    conquests.go_to_war(kingdom, 1)
    assert bool(of(kingdom.events, RivalFought)) == attacks


def test_a_rival_masses_in_sight_and_then_takes_anothers_capital_with_its_land_and_legacy(content):
    kingdom = world_of(content, ambition=100)
    capital = kingdom.map.capitals[2]
    for hex in kingdom.map.land:
        if kingdom.ruler(hex) is None:
            kingdom.set_owner(hex, 1)
    kingdom.set_owner(kingdom.map.capitals[3], 1)
    arm(kingdom, 1), kingdom.state.realms[2].units.clear()
    conquests.go_to_war(kingdom, 1)
    (host,) = KingdomView(kingdom).hosts()
    assert of(kingdom.take_events(), Massed) and (host.realm, host.target, host.foe, host.rounds_left) == (
        1,
        capital,
        2,
        1,
    )
    while kingdom.state.realms[2].alive and kingdom.state.round < 30:
        kingdom.state.round += 1
        army.rest(kingdom, 1), conquests.go_to_war(kingdom, 1)
    assert [(each.realm, each.by) for each in of(kingdom.events, RealmFell)] == [(2, 1)]
    assert kingdom.state.owners[capital] == 1 and kingdom.rival(2).legacy in kingdom.state.realms[1].unlocks


def test_a_strong_rival_marches_on_the_capital_behind_its_hero_and_can_win_the_game(content):
    kingdom = world_of(content)
    camp(kingdom, 2), arm(kingdom, 1)
    assert marches.send(kingdom, 1) and of(kingdom.events, Spoke) == [Spoke(1, "march")]
    (raid,) = kingdom.state.raids
    assert raid.target == home(kingdom) and len(raid.route) == 1 and kingdom.armoury.measure(raid.band.recruits[0]).boss
    refused(kingdom, Parley(1), "your capital in their sights")
    while kingdom.state.phase == "orders":
        end_round(kingdom)
    fight(kingdom, Defend("battle"), won=False)
    assert (kingdom.state.ending, kingdom.state.lost_to) == ("fallen", "rival")


def test_mountains_bar_a_march_and_a_garrison_must_be_beaten_first(content):
    kingdom, hills = world_of(content), world_of(content, rugged=True)
    camp(kingdom, 2), camp(hills, 2)
    assert marches.route(kingdom, 1) and marches.route(hills, 1) is None
    for hex in kingdom.map.links[home(kingdom)]:
        kingdom.set_owner(hex, PLAYER)
        do(kingdom, Deploy(add_unit(kingdom, "timber_wolf").id, hex))
    arm(kingdom, 1)
    assert marches.route(kingdom, 1) is None and marches.send(kingdom, 1)
    assert army.garrison(kingdom, kingdom.state.raids[0].target)


def raided(content, **character):
    """A rival borders one tile of the player's, and cannot reach the capital."""
    kingdom = world_of(content, rugged=True, **character)
    origin = camp(kingdom, 3)
    kingdom.set_owner(target := next(hex for hex in kingdom.map.links[origin] if kingdom.ruler(hex) is None), PLAYER)
    arm(kingdom, 1)
    return kingdom, origin, target


def test_a_rival_raids_with_its_own_units_which_leaves_fewer_for_a_seat_and_only_reserves_for_other_land(content):
    kingdom, _, target = raided(content)
    kingdom.set_owner(elsewhere := kingdom.map.regions[1].seat, 1)
    at_home = forces.answering(kingdom, elsewhere)
    assert marches.send(kingdom, 1)
    (raid,) = kingdom.state.raids
    assert raid.target == target and [each.name for each in raid.band.recruits[:5]] == [
        each.recruit.name for each in at_home
    ]
    assert forces.answering(kingdom, raid.origin) == at_home
    seat, plain = (
        next(hex for hex in hexes if hex != raid.origin and kingdom.state.owners[hex] == WILD)
        for hexes in (kingdom.map.seats, kingdom.map.land.keys() - kingdom.map.seats.keys())
    )
    kingdom.set_owner(seat, 1), kingdom.set_owner(plain, 1)
    assert set() < set(forces.answering(kingdom, seat)) < set(at_home)
    assert set(forces.answering(kingdom, plain)).isdisjoint(at_home)
    take(kingdom, kingdom.map.capitals[1])
    assert not kingdom.state.raids


def test_a_truce_is_paid_for_calls_off_a_raid_binds_both_and_runs_out(content):
    kingdom, origin, _ = raided(content, honour=100)
    marches.send(kingdom, 1)
    (option, _), money = KingdomView(kingdom).realms()[1].options, kingdom.player.stores["money"]
    assert (
        of(do(kingdom, option.action), RaidCalledOff)
        and kingdom.player.stores["money"] == money - option.price["money"]
    )
    refused(kingdom, Attack(origin), "truce")
    assert not marches.send(kingdom, 1)
    ended = [of(end_round(kingdom), TruceEnded) for _ in range(kingdom.rules.truce_rounds)]
    assert ended == [*[[]] * (kingdom.rules.truce_rounds - 1), [TruceEnded(1, None)]]


def test_a_rival_without_honour_breaks_a_truce_for_an_easy_prize(content):
    kingdom, _, _ = raided(content, honour=0)
    do(kingdom, Parley(1))
    assert marches.send(kingdom, 1) and of(kingdom.events, TruceEnded) == [TruceEnded(1, 1)]


def test_breaking_a_truce_costs_happiness_and_the_trust_of_all(content):
    kingdom, origin, _ = raided(content)
    do(kingdom, Parley(1), BreakTruce(1))
    assert kingdom.player.happiness < 100 and all(each.regard < 0 for each in kingdom.state.realms[1:])
    refused(kingdom, Parley(1), "will not hear")
    do(kingdom, Attack(origin))


def test_only_a_much_weaker_neighbour_pays_tribute_and_not_every_round(content):
    kingdom, _, _ = raided(content)
    kingdom.state.realms[1].stores["metal"] = 40
    refused(kingdom, Demand(1), "of your strength")
    kingdom.state.realms[1].units.clear()
    do(kingdom, Demand(1))
    assert kingdom.player.stores["metal"] == 220 and kingdom.state.realms[1].regard <= diplomacy.HOSTILE
    refused(kingdom, Demand(1), "pay again")


def test_a_rival_sends_no_hopeless_raid_unless_it_is_provoked(content):
    kingdom, _, target = raided(content)
    del kingdom.state.realms[1].units[1:]
    kingdom.state.realms[1].stores["money"] = 0
    kingdom.set_buildings(target, ("high_castle",))
    assert not marches.send(kingdom, 1) and marches.send(kingdom, 1, provoked=True)


def test_a_rival_with_too_few_quarters_loses_its_weakest_unit_in_each_round(content):
    kingdom = world_of(content)
    arm(kingdom, 1, units=(drakes := army.quarters(kingdom, 1)))
    kingdom.state.realms[1].stores = dict.fromkeys(kingdom.player.stores, 0)
    before = len(kingdom.state.realms[1].units)
    rivals.govern(kingdom, 1)
    kinds = [unit.recruit.kind for unit in kingdom.state.realms[1].units]
    assert len(kinds) == before - 1 and kinds.count("young_drake") == drakes


def test_a_rival_heals_its_wounded_for_food(content):
    kingdom = ruled(content, healing=0)
    realm = kingdom.state.realms[1]
    realm.units[0] = replace(realm.units[0], recruit=replace(realm.units[0].recruit, wounds=12))
    realm.stores["food"] = 100
    rivals.govern(kingdom, 1)
    assert not realm.units[0].recruit.wounds
