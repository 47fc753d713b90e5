"""Raids, and how they are met."""

import pytest
from msgspec.structs import replace

from shrinehold.kingdom.actions import Attack, Build, Defend, Deploy, EndRound
from shrinehold.kingdom.events import Fought, RaidAnnounced, RaidArrived, RaidCalledOff
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import encounters, forces
from tests.kingdom.table import do, end_round, fight, home, kingdom_of, of, plain_tile, raid_on, refused, ruled, take


@pytest.fixture
def kingdom(content):
    return kingdom_of(content)


def test_the_wild_first_makes_for_the_capital_and_is_seen_coming(content):
    kingdom = ruled(content, first_raid=4)
    (raid,) = [each.raid for each in of(end_round(kingdom), RaidAnnounced)]
    assert (raid.realm, raid.target, raid.due, kingdom.state.round) == (WILD, home(kingdom), 4, 2)
    assert [bool(of(end_round(kingdom), RaidArrived)) for _ in range(3)] == [False, False, True]
    assert KingdomView(kingdom).raid_due().advised == "siege"


def test_a_raid_that_is_due_must_be_met_before_the_round_ends(kingdom):
    raid = raid_on(kingdom, home(kingdom))
    assert end_round(kingdom)[-1] == RaidArrived(raid)
    refused(kingdom, EndRound(), "must be met first")
    fight(kingdom, Defend("battle"), won=True)
    assert (kingdom.state.round, kingdom.state.raids) == (2, [])


def test_a_defence_left_to_the_garrison_is_settled_at_once_by_those_posted_there(kingdom):
    hex, guard = plain_tile(kingdom), kingdom.player.units[0]
    raid = raid_on(kingdom, hex)
    alone = encounters.defence_of(kingdom, raid, "garrison")
    do(kingdom, Deploy(guard.id, hex), EndRound())
    posted = encounters.defence_of(kingdom, raid, "garrison")
    assert (alone.units, posted.units) == ((), (guard.id,)) and posted.odds > alone.odds
    assert of(do(kingdom, Defend("garrison")), Fought)[0].way == "garrison" and kingdom.state.round == 2


def test_the_field_army_joins_a_battle_unless_it_has_attacked(kingdom):
    raid = raid_on(kingdom, plain_tile(kingdom))
    sight = KingdomView(kingdom).raids()[0]
    assert len(encounters.defence_of(kingdom, raid, "battle").units) == 3
    fight(kingdom, Attack(kingdom.border(PLAYER)[0]), won=False)
    away = encounters.defence_of(kingdom, raid, "battle")
    assert away.units == () and away.odds == sight.odds_after_attack < sight.defences[1].odds
    refused(kingdom, Deploy(kingdom.player.units[0].id, raid.target), "has marched")


def test_only_a_tile_with_a_shrine_holds_a_siege(kingdom):
    hex = plain_tile(kingdom)
    raid_on(kingdom, hex)
    twin = kingdom.copy()
    end_round(twin)
    refused(twin, Defend("siege"), "shrine")
    do(kingdom, Build(hex, "wayside_shrine"), EndRound(), Defend("siege"))
    assert kingdom.state.encounter.setup.mode == "siege"


def test_a_siege_lasts_three_to_six_days_by_the_raiders_strength(kingdom):
    days = []
    for kingdom.state.round in range(1, 60):
        days.append(encounters.defence_of(kingdom, raid_on(kingdom, home(kingdom)), "siege").setup.days)
    assert days == sorted(days) and set(days) == {3, 4, 5, 6}


def test_a_lost_defence_loses_only_that_tile_and_its_garrison_comes_home(kingdom):
    region = kingdom.map.regions[0]
    take(kingdom, region.seat)
    end_round(kingdom)
    tiles = len(kingdom.holdings(PLAYER).tiles)
    raid_on(kingdom, region.seat)
    do(kingdom, Deploy(kingdom.player.units[0].id, region.seat), EndRound())
    fight(kingdom, Defend("battle"), won=False)
    assert kingdom.state.owners[region.seat] == WILD and len(kingdom.holdings(PLAYER).tiles) == tiles - 1
    assert kingdom.player.units[0].post is None


def test_taking_a_raids_origin_calls_it_off(kingdom):
    origin = plain_tile(kingdom, owner=WILD)
    kingdom.state.raids = [raid := replace(raid_on(kingdom, home(kingdom)), origin=origin)]
    assert KingdomView(kingdom).prospect(origin).calls_off == (raid,)
    assert of(fight(kingdom, Attack(origin), won=True), RaidCalledOff) and not kingdom.state.raids


def test_a_horde_is_worth_no_more_than_asked_and_goes_on_growing_once_it_fills_the_field(kingdom):
    worths = []
    for worth in range(20, 660, 40):
        horde = forces.horde(kingdom, kingdom.content["goblin_mob"], worth)
        worths.append(sum(kingdom.armoury.measure(each).body for each in horde))
        assert worth - 40 <= worths[-1] <= worth and len({each.name for each in horde}) == len(horde) <= 12


def test_of_two_raids_that_are_due_the_one_on_the_capital_is_met_first(kingdom):
    far, near = raid_on(kingdom, plain_tile(kingdom)), raid_on(kingdom, home(kingdom))
    assert [each.raid for each in KingdomView(kingdom).raids()] == [near, far]
    assert of(end_round(kingdom), RaidArrived) == [RaidArrived(near)]


def test_a_garrison_digs_in_once_it_has_held_its_post_for_a_round(kingdom):
    hex = plain_tile(kingdom)
    do(kingdom, Deploy(kingdom.player.units[0].id, hex))
    raid = replace(raid_on(kingdom, hex), due=9)
    kingdom.state.raids = [raid]
    fresh, foreseen = encounters.defence_of(kingdom, raid, "garrison"), KingdomView(kingdom).raids()[0].defences[0]
    end_round(kingdom)
    held = encounters.defence_of(kingdom, raid, "garrison")
    assert "dug_in" in set(held.setup.band.recruits[0].statuses) - set(fresh.setup.band.recruits[0].statuses)
    assert held.odds == foreseen.odds
