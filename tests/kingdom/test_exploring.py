"""Unexplored land, landmarks and rivers."""

from itertools import pairwise

import msgspec
from msgspec.structs import replace

from shrinehold.kingdom.actions import Attack, Build, Undo
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.events import Explored, Looted, Taken
from shrinehold.kingdom.realm import construction
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views import fog
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest, encounters
from tests.kingdom.table import do, fight, home, of, reach, refused, ruled, take


def hidden(kingdom):
    return [hex for hex in kingdom.map.land if not kingdom.is_explored(hex)]


def marked(content, **keys):
    kingdom = ruled(content, msgspec.convert({"id": "cairn", "name": "Cairn", **keys}, Landmark))
    return kingdom, next(iter(kingdom.charter.landmarks))


def test_nothing_that_happens_on_unexplored_land_shows_in_the_view_or_the_news(content):
    kingdom = ruled(content, sight=1)
    hex, before = hidden(kingdom)[-1], KingdomView(kingdom)
    conquest.annex(kingdom, 1, hex), construction.bestow(kingdom, hex, "palisade")
    kingdom.set_lands({hex: "marshes" if kingdom.map.land[hex].land != "marshes" else "drylands"})
    kingdom.give(kingdom.tile(hex), "parched", 1, None, kingdom.realm(1))
    view = KingdomView(kingdom)
    assert (view.state, view.world, view.imagine().state) == (before.state, before.world, before.imagine().state)
    assert (view.tile(hex), view.prospect(hex), view.marked(), view.world.land[hex].name) == (None, None, {}, "")
    assert of(kingdom.events, Taken) and not fog.told(kingdom, kingdom.events)


def test_a_conquest_explores_around_it_and_the_end_of_the_game_shows_all(content):
    kingdom = ruled(content, sight=1)
    hex = next(hex for hex in kingdom.border(PLAYER) if not all(map(kingdom.is_explored, kingdom.map.links[hex])))
    assert of(fight(kingdom, Attack(hex), won=True), Explored) and all(map(kingdom.is_explored, kingdom.map.links[hex]))
    assert hidden(kingdom)
    conquest.conquer(kingdom, WILD, home(kingdom))
    assert not hidden(kingdom)


def test_what_a_lookout_has_seen_cannot_be_undone(content):
    kingdom = ruled(content, sight=1)
    assert of(do(kingdom, Build(home(kingdom), "lookout_post")), Explored)
    refused(kingdom, Undo(), "nothing to undo")


def test_a_landmark_rewards_the_first_to_take_it_and_serves_whoever_holds_it(content):
    reward, effects = [{"do": "gain", "goods": {"metal": 30}}], [{"do": "quarters", "units": 2}]
    kingdom, hex = marked(content, reward=reward, effects=effects)
    quarters = KingdomView(kingdom).quarters
    assert "30 metal" in "".join(span.text for span in KingdomView(kingdom).prospect(hex).prize)
    assert of(take(kingdom, hex), Looted) == [Looted(PLAYER, hex, "cairn")]
    conquest.annex(kingdom, None, hex)
    assert KingdomView(kingdom).quarters == quarters and not of(take(kingdom, hex), Looted)
    assert (kingdom.player.stores["metal"], KingdomView(kingdom).quarters) == (230, quarters + 2)


def test_a_champion_is_fought_in_a_duel_from_the_first_round(content):
    kingdom, hex = marked(content, champion=60)
    reach(kingdom, hex)
    do(kingdom, Attack(hex))
    setup = kingdom.state.encounter.setup
    assert (setup.mode, setup.strength, setup.hero) == ("duel", 60, kingdom.player.hero) and setup.rival != setup.hero


def test_a_river_guards_its_tile_until_the_attacker_holds_the_river_too(content):
    kingdom = ruled(content)
    here, there = next(
        (one, other)
        for river in kingdom.map.rivers
        for one, other in pairwise(river[:-1])
        if one not in kingdom.map.seats
        and {*kingdom.map.links[one], one, other}.isdisjoint(kingdom.map.capitals[:1])
        and kingdom.ruler(one) is kingdom.ruler(other) is None
    )
    kingdom.set_lands({here: "grasslands"})
    across = encounters.attack_on(kingdom, here).setup
    kingdom.set_owner(there, PLAYER)
    along = encounters.attack_on(kingdom, here).setup
    assert across.battlefield in kingdom.rules.crossings and along.battlefield is None
    assert across.rival_band.recruits == tuple(
        replace(each, statuses=("river_guard",)) for each in along.rival_band.recruits
    )
