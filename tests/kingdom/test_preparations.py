"""Spare goods against a raid."""

import msgspec
import pytest

from shrinehold.campaign.game import Campaign
from shrinehold.kingdom.actions import Defend, EndRound, Prepare, Undo
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.state import WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest, encounters
from tests.kingdom.table import do, fight, home, kingdom_of, plain_tile, raid_on, refused, ruled

LEVY = "village_levy"


@pytest.fixture
def kingdom(content):
    return kingdom_of(content)


def test_each_resource_alone_buys_better_odds_in_a_battle_and_in_a_siege(kingdom):
    for kingdom.state.round in range(1, 30):
        kingdom.state.raids = []
        raid = raid_on(kingdom, home(kingdom))
        if encounters.defence_of(kingdom, raid, "battle").odds < 60:
            break
    before = encounters.defence_of(kingdom, raid, "battle"), encounters.defence_of(kingdom, raid, "siege")
    for resource in kingdom.player.stores:
        twin = kingdom.copy()
        twin.player.stores = dict.fromkeys(twin.player.stores, 0) | {resource: 50}
        (sight,) = [each for each in KingdomView(twin).preparations(raid) if not each.option.refusal]
        do(twin, sight.option.action)
        assert encounters.defence_of(twin, raid, "battle").odds > before[0].odds
        assert len(encounters.defence_of(twin, raid, "siege").setup.standing) > len(before[1].setup.standing)
        assert KingdomView(twin).raids()[0].odds == sight.odds
        assert twin.player.stores[resource] == 50 - sight.option.price[resource]


def test_a_preparation_needs_a_raid_is_made_once_and_can_be_undone(kingdom):
    order = Prepare(home(kingdom), LEVY)
    refused(kingdom, order, "No raid")
    raid_on(kingdom, home(kingdom))
    refused(kingdom, Prepare(home(kingdom), "moat"), "no such choice")
    before = kingdom.copy().state
    do(kingdom, order)
    refused(kingdom, order, "done already")
    do(kingdom, Undo())
    assert kingdom.state == before


def test_a_preparation_waits_for_its_tiles_next_defence_and_is_lost_with_the_tile(kingdom):
    hex = plain_tile(kingdom)
    raids = [raid_on(kingdom, each) for each in (home(kingdom), hex)]
    do(kingdom, Prepare(home(kingdom), LEVY), Prepare(hex, LEVY))
    conquest.call_off(kingdom, raids[1:])
    do(kingdom, EndRound())
    fight(kingdom, Defend("battle"), won=True)
    assert Campaign.load(kingdom.content, Campaign(kingdom).save()).kingdom.state.preparations == ((hex, LEVY),)
    conquest.annex(kingdom, WILD, hex)
    assert not kingdom.state.preparations


def test_a_preparation_costs_more_in_a_larger_realm_and_can_weaken_the_raiders(content):
    keys = {"id": "smoke", "name": "Smoke", "cost": {"timber": 10}, "foes_in_battle": ["ash_choked"]}
    kingdom = ruled(content, msgspec.convert(keys, Preparation), event_growth=50)
    raid = raid_on(kingdom, plain_tile(kingdom))
    do(kingdom, Prepare(raid.target, "smoke"))
    setup = encounters.defence_of(kingdom, raid, "battle").setup
    assert kingdom.player.stores["timber"] == 185
    assert all("ash_choked" in each.statuses for each in setup.rival_band.recruits)
    assert not any("ash_choked" in each.statuses for each in setup.band.recruits)
