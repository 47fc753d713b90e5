"""Raids, and how they are met."""

import pytest
from msgspec.structs import replace

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.campaign.game import Campaign
from shrinehold.kingdom.actions import Attack, Build, Defend, Deploy, EndRound
from shrinehold.kingdom.events import Fought, RaidAnnounced, RaidArrived, RaidCalledOff, RoundBegan
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import encounters, forces, raids
from tests.kingdom.table import do, end_round, fight, home, kingdom_of, of, plain_tile, raid_on, refused, take


@pytest.fixture
def kingdom(content):
    return kingdom_of(content)


def test_monsters_and_rivals_raid_owned_tiles_two_rounds_after_announcing_it(content):
    senders = set()
    for seed in range(3):
        kingdom, round = Campaign.start(content, KingdomSetup(seed=seed)).kingdom, 1
        while kingdom.state.phase != "over":
            rollout.act(kingdom, greedy.next_action(kingdom))
            for event in kingdom.take_events():
                round = event.round if isinstance(event, RoundBegan) else round
                if isinstance(event, RaidAnnounced):
                    assert event.raid.due == round + 2 and kingdom.state.owners[event.raid.target] == PLAYER
                if isinstance(event, RaidArrived):
                    assert event.raid.due == round
                    senders.add(event.raid.realm == WILD)
    assert senders == {True, False}


def test_the_modes_come_one_at_a_time_a_battle_then_a_siege_then_a_duel(content):
    for seed in range(5):
        kingdom, firsts = Campaign.start(content, KingdomSetup(seed=seed)).kingdom, []
        while len(firsts) < 3:
            sight, action = KingdomView(kingdom).raid_due(), greedy.next_action(kingdom)
            rollout.act(kingdom, Defend(sight.advised) if sight else action, odds=100)
            begun = [each.encounter for each in kingdom.take_events() if hasattr(each, "encounter")]
            firsts += [each.mode for each in begun if each.first]
        assert firsts == ["battle", "siege", "duel"]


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


def test_a_rival_raids_with_its_own_units_and_pays_for_the_monsters_that_it_hires(kingdom):
    plain_tile(kingdom, owner=1)
    rival, state = kingdom.state.realms[1], kingdom.state
    state.round, state.wild_raids, rival.stores["money"] = 20, 1, 100
    raids.announce(kingdom)
    names, (raid,) = [unit.recruit.name for unit in rival.units], state.raids
    hired = [each for each in raid.band.recruits if each.name not in names]
    assert raid.realm == 1 and hired and len(hired) < len(raid.band.recruits)
    assert rival.stores["money"] == 100 - sum(kingdom.armoury.measure(each).body for each in hired)
    take(kingdom, kingdom.map.capitals[1])
    assert not state.raids


def test_a_horde_is_worth_no_more_than_asked_and_goes_on_growing_once_it_fills_the_field(kingdom):
    worths = []
    for worth in range(20, 660, 40):
        horde = forces.horde(kingdom, kingdom.content["goblin_mob"], worth)
        worths.append(sum(kingdom.armoury.measure(each).body for each in horde))
        assert worth - 40 <= worths[-1] <= worth and len({each.name for each in horde}) == len(horde) <= 12
