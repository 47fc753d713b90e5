"""Attacks, and how a campaign ends."""

import pytest

from shrinehold.kingdom.actions import Appoint, Attack, Defend, Deploy, EndRound, GoOn, Overrun, Research, Storm
from shrinehold.kingdom.events import Built, Ended, Fought, Produced, RealmFell, RoundBegan, Sacked, Taken
from shrinehold.kingdom.play import rounds
from shrinehold.kingdom.state import PLAYER, WILD, Report
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest, diplomacy
from tests.kingdom.table import (
    campaign,
    do,
    end_round,
    fight,
    home,
    kingdom_of,
    of,
    plain_tile,
    raid_on,
    reach,
    refused,
    ruled,
    take,
)


@pytest.fixture
def kingdom(content):
    return kingdom_of(content)


def test_an_attack_is_a_battle_on_the_tiles_terrain(kingdom):
    for land, terrain in (("woodlands", "woodland"), ("mountains", "mountain")):
        twin = kingdom.copy()
        do(twin, Attack(plain_tile(twin, land, WILD)))
        assert (twin.state.encounter.setup.mode, twin.state.encounter.setup.terrain) == ("battle", terrain)


def test_a_lair_is_taken_by_slaying_its_leader_and_a_fort_by_holding_its_banner(kingdom):
    view = KingdomView(kingdom)
    goals = {(view.tile(hex).seat, each.goal) for hex in view.world.land for each in view.prospects(hex)}
    assert goals == {(None, "rout"), ("lair", "leader"), ("fort", "hold"), ("capital", "leader"), ("capital", None)}


def test_winning_conquers_the_tile(kingdom):
    hex = plain_tile(kingdom, owner=WILD)
    assert of(fight(kingdom, Attack(hex), won=True), Taken) == [Taken(PLAYER, (hex,), (WILD,))]
    assert KingdomView(kingdom).tiles_owned == 2


def test_a_lost_attack_costs_no_land(kingdom):
    owners = list(kingdom.state.owners)
    fight(kingdom, Attack(plain_tile(kingdom, owner=WILD)), won=False)
    assert kingdom.state.owners == owners and kingdom.player.happiness < 100


def test_only_one_neighbouring_tile_is_attacked_in_a_round(kingdom):
    refused(kingdom, Attack(kingdom.map.capitals[1]), "only a neighbouring tile")
    refused(kingdom, Attack(home(kingdom)), "yours already")
    refused(kingdom, Attack(0), "no land there")
    fight(kingdom, Attack(kingdom.border(PLAYER)[0]), won=False)
    refused(kingdom, Attack(kingdom.border(PLAYER)[1]), "attacked already")
    end_round(kingdom)
    do(kingdom, Attack(kingdom.border(PLAYER)[1]))


def test_units_on_a_post_do_not_attack(kingdom):
    first, *others = (unit.id for unit in kingdom.player.units)
    do(kingdom, *(Deploy(id, home(kingdom)) for id in others))
    twin = kingdom.copy()
    do(twin, Attack(twin.border(PLAYER)[0]))
    assert twin.state.encounter.units == (first,)
    do(kingdom, Deploy(first, home(kingdom)))
    refused(kingdom, Attack(kingdom.border(PLAYER)[0]), "no units")


def test_a_sea_lane_makes_tiles_neighbours(content):
    kingdom = kingdom_of(content, size=400)
    lane = next(each for each in kingdom.map.lanes if each[-1] not in kingdom.map.capitals)
    kingdom.set_owner(lane[0], PLAYER)
    assert lane[-1] in KingdomView(kingdom).targets()


def test_a_seat_brings_its_region_from_whoever_holds_it_but_never_a_capital(kingdom):
    region, capital = kingdom.map.regions[1], kingdom.map.capitals[1]
    others = [hex for hex in region.tiles if hex not in (capital, region.seat)]
    kingdom.set_owner(others[0], 2)
    take(kingdom, region.seat)
    assert capital in region.tiles and kingdom.state.owners[capital] == 1
    assert {kingdom.state.owners[hex] for hex in (region.seat, *others)} == {PLAYER}


def test_a_rival_that_takes_a_seat_does_not_get_the_players_tiles_with_it(kingdom):
    region = kingdom.map.regions[-1]
    kept, *others = (hex for hex in region.tiles if hex != region.seat)
    kingdom.set_owner(kept, PLAYER)
    conquest.conquer(kingdom, 1, region.seat)
    assert [kingdom.state.owners[hex] for hex in (kept, *others)] == [PLAYER, *[1] * len(others)]


def test_an_attack_on_a_capital_is_a_duel_with_its_hero_once_the_truce_is_over(kingdom):
    capital = kingdom.map.capitals[2]
    reach(kingdom, capital)
    refused(kingdom, Attack(capital), f"truce .* until round {kingdom.rules.truce}")
    kingdom.state.round = kingdom.rules.truce
    do(kingdom, Attack(capital))
    setup = kingdom.state.encounter.setup
    assert (setup.mode, setup.hero, setup.rival) == ("duel", kingdom.player.hero, kingdom.rival(2).hero)


def test_a_realms_land_falls_with_its_capital(kingdom):
    far = kingdom.map.regions[-1].seat
    kingdom.set_owner(far, 1)
    events = take(kingdom, kingdom.map.capitals[1])
    assert kingdom.state.owners[far] == PLAYER and [(each.realm, each.tiles) for each in of(events, RealmFell)] == [
        (1, 2)
    ]
    assert kingdom.state.phase == "orders"


def test_the_game_is_won_when_no_rival_capital_is_left(content):
    game = campaign(content)
    for capital in game.kingdom.map.capitals[1:]:
        assert game.outcome is None
        events = take(game.kingdom, capital)
    assert (game.over, game.outcome, events[-1], game.legal()) == (True, "win", Ended("conquest"), [])


def test_on_a_globe_every_tile_is_a_greater_victory(content):
    game = campaign(content, size=400)
    kingdom = game.kingdom
    for capital in kingdom.map.capitals[1:]:
        take(kingdom, capital)
    assert game.over and game.legal() == [GoOn()]
    game.apply(GoOn())
    last = plain_tile(kingdom, owner=WILD)
    for hex in kingdom.map.land:
        kingdom.set_owner(hex, WILD if hex == last else PLAYER)
    assert not game.over and take(kingdom, last)[-1] == Ended("dominion")
    assert (game.over, game.outcome, game.legal()) == (True, "win", [])


def test_losing_the_capital_loses_the_game(content):
    game = campaign(content)
    raid_on(game.kingdom, home(game.kingdom))
    end_round(game.kingdom)
    assert fight(game.kingdom, Defend("battle"), won=False)[-1] == Ended("fallen")
    assert (game.over, game.outcome, game.kingdom.state.round) == (True, "loss", 1)


def test_a_round_ends_with_the_steward_then_raids_then_rivals_and_the_next_begins_with_production(kingdom):
    plain_tile(kingdom, "mountains")
    raid_on(kingdom, home(kingdom))
    for realm in kingdom.state.realms[1:]:
        realm.stores = dict(kingdom.player.stores)
        kingdom.set_buildings(kingdom.map.capitals[kingdom.state.realms.index(realm)], ())
    events = do(kingdom, Appoint("balanced"), EndRound()) + fight(kingdom, Defend("siege"), won=True)
    told = [(type(each), getattr(each, "realm", None)) for each in of(events, Built | Fought | RoundBegan | Produced)]
    rivals = [(Built, number) for number in (1, 2, 3)]
    assert list(dict.fromkeys(told)) == [(Built, PLAYER), (Fought, None), *rivals, (RoundBegan, None), (Produced, None)]


def test_the_history_replays_who_owned_what(kingdom):
    take(kingdom, kingdom.map.regions[0].seat)
    conquest.conquer(kingdom, 2, kingdom.map.regions[2].seat)
    replayed = {each.hex: each.owner for each in kingdom.state.history}
    assert replayed == {hex: owner for hex, owner in enumerate(kingdom.state.owners) if owner >= 0}
    assert [each.round for each in kingdom.state.history[3:5]] == [0, kingdom.rules.truce]


@pytest.mark.parametrize(("way", "share", "sworn"), [(Storm, 40, 0), (Attack, 20, 2)])
def test_a_storm_wins_all_the_stores_and_a_duel_half_and_the_best_units(kingdom, way, share, sworn):
    kingdom.state.realms[1].stores["metal"] = 40
    (fell,) = of(take(kingdom, kingdom.map.capitals[1], way), RealmFell)
    assert (kingdom.player.stores["metal"], len(fell.sworn), len(kingdom.player.units)) == (
        200 + share,
        sworn,
        3 + sworn,
    )
    assert kingdom.player.unlocks == (kingdom.rival(1).legacy,)


def test_a_lost_challenge_costs_a_ransom_and_a_rest_and_leaves_the_army_whole(kingdom):
    reach(kingdom, capital := kingdom.map.capitals[1])
    kingdom.state.round, units = kingdom.rules.truce, kingdom.player.units.copy()
    fight(kingdom, Attack(capital), won=False)
    assert kingdom.player.stores["metal"] == 100 <= kingdom.state.realms[1].stores["metal"]
    assert kingdom.player.units == units
    end_round(kingdom)
    refused(kingdom, Attack(capital), "can duel again")
    do(kingdom, Storm(capital))


def test_a_capitals_fall_asks_what_is_to_become_of_it(content):
    kingdom = ruled(content, on_fall="a_crown_falls")
    take(kingdom, kingdom.map.capitals[1], Storm)
    assert (kingdom.state.phase, kingdom.state.event) == ("event", "a_crown_falls")


def test_only_a_foregone_battle_is_won_at_once_and_never_a_rivals_capital(content):
    easy, hard = (ruled(content, guards=guards, guards_per_round=0, foregone=50, truce=1) for guards in (10, 500))
    hex, capital = plain_tile(easy, owner=WILD), easy.map.capitals[1]
    refused(hard, Overrun(hex), "foregone")
    reach(easy, capital), refused(easy, Overrun(capital), "real fight")
    (fought,) = of(do(easy, KingdomView(easy).prospect(hex).foregone.action), Fought)
    assert (fought.way, fought.won, easy.state.owners[hex], easy.state.encounter) == ("overrun", True, PLAYER, None)


@pytest.mark.parametrize(("guards", "delegated", "glory"), [(500, False, True), (500, True, False), (10, False, False)])
def test_leading_a_hard_fight_to_victory_brings_glory(content, guards, delegated, glory):
    kingdom = ruled(content, guards=guards, guards_per_round=0, loot=100, glory_loot=200)
    do(kingdom, Attack(plain_tile(kingdom, owner=WILD)))
    kingdom.state.delegated = delegated
    band = kingdom.state.encounter.setup.band.recruits
    rounds.come_back(kingdom, Report(outcome="win", recruits=band, loot={"money": 10}))
    (fought,) = of(kingdom.events, Fought)
    assert (fought.glory, fought.loot, bool(fought.growth)) == (glory, {"money": 20 if glory else 10}, glory)


def test_a_battle_status_from_the_kingdom_counts_in_the_odds(content):
    kingdom = ruled(content, guards=70, guards_per_round=0)
    hex = plain_tile(kingdom, owner=WILD)
    before = KingdomView(kingdom).prospect(hex)
    do(kingdom, Research("whetstones"))
    after = KingdomView(kingdom).prospect(hex)
    assert after.odds > before.odds and after.fallen <= before.fallen


def test_a_late_conquest_sweeps_up_the_wild_around_it_and_nobody_elses_land(kingdom):
    hex = max(
        (hex for hex in kingdom.map.land if hex not in (*kingdom.map.seats, *kingdom.map.capitals)),
        key=lambda hex: len(kingdom.map.links[hex]),
    )
    theirs, *wild = (each for each in kingdom.map.links[hex] if kingdom.state.owners[each] == WILD)
    kingdom.set_owner(theirs, 1)
    kingdom.player.unlocks = ("imperial_writ",)
    assert wild and conquest.prize(kingdom, PLAYER, hex) == [hex, *wild]


@pytest.mark.parametrize(("way", "left"), [(Storm, ("farmstead", "hearth_village")), (Attack, None)])
def test_a_storm_burns_army_buildings_and_shrinks_towns_and_a_duel_spares_them(kingdom, way, left):
    capital, standing = kingdom.map.capitals[1], ("barracks", "farmstead", "charter_town")
    kingdom.set_buildings(capital, standing)
    shown = next(each for each in KingdomView(kingdom).prospects(capital) if each.action == way(capital))
    events = take(kingdom, capital, way)
    assert kingdom.state.buildings[capital] == (left or standing) and shown.yields == kingdom.yields(capital)
    assert of(events, Sacked) == ([Sacked(PLAYER, capital, ("barracks", "charter_town"))] if left else [])


def test_raiders_sack_the_tile_that_they_take_and_what_stands_in_the_wild_is_taken_whole(kingdom):
    kingdom.set_buildings(hex := plain_tile(kingdom, owner=WILD), ("longhouse", "hearth_village"))
    take(kingdom, hex)
    assert kingdom.state.buildings[hex] == ("longhouse", "hearth_village")
    conquest.conquer(kingdom, WILD, hex)
    assert kingdom.state.buildings[hex] == () and of(kingdom.events, Sacked)


def test_a_seat_brings_no_tile_of_a_rival_under_a_truce(kingdom):
    region = kingdom.map.regions[-1]
    kingdom.set_owner(theirs := next(hex for hex in region.tiles if hex != region.seat), 1)
    assert theirs in conquest.prize(kingdom, PLAYER, region.seat)
    diplomacy.make_truce(kingdom, 1, 3)
    assert theirs not in conquest.prize(kingdom, PLAYER, region.seat)
