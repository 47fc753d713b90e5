"""Attacks, and how a campaign ends."""

import pytest

from shrinehold.kingdom.actions import Appoint, Attack, Defend, Deploy, EndRound, GoOn
from shrinehold.kingdom.events import Built, Ended, Fought, Produced, RealmFell, RoundBegan, Taken
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest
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
    goals = {(view.tile(hex).seat, each.goal) for hex in view.world.land if (each := view.prospect(hex))}
    assert goals == {(None, "rout"), ("lair", "leader"), ("fort", "hold"), ("capital", None)}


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
    assert kingdom.state.owners[far] == PLAYER and of(events, RealmFell) == [RealmFell(1, PLAYER)]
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
    assert told == [(Built, PLAYER), (Fought, None), *rivals, (RoundBegan, None), (Produced, None)]


def test_the_history_replays_who_owned_what(kingdom):
    take(kingdom, kingdom.map.regions[0].seat)
    conquest.conquer(kingdom, 2, kingdom.map.regions[2].seat)
    replayed = {each.hex: each.owner for each in kingdom.state.history}
    assert replayed == {hex: owner for hex, owner in enumerate(kingdom.state.owners) if owner >= 0}
    assert [each.round for each in kingdom.state.history[3:5]] == [0, kingdom.rules.truce]
