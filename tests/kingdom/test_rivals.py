"""Rivals expand, within the player's economy, as boldly as the difficulty says."""

from collections import Counter

from shrinehold.campaign.game import Campaign
from shrinehold.content.library import Content
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.events import Built, RivalFought
from shrinehold.kingdom.play import rivals
from shrinehold.kingdom.realm import army, economy
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER
from tests.kingdom.table import kingdom_of, of, patched


def left_alone(content, rounds, **setup):
    kingdom = Campaign.start(content, KingdomSetup(**setup)).kingdom
    for kingdom.state.round in range(1, rounds + 1):
        for number in (1, 2, 3):
            rivals.move(kingdom, number)
    return kingdom


def only(content, rival):
    return Content(each for each in content if not isinstance(each, Rival) or each.id == rival)


def test_rivals_expand_but_take_no_capital_and_none_of_the_players_tiles(content):
    kingdom = left_alone(content, 30)
    assert all(len(kingdom.holdings(number).tiles) > 1 for number in (1, 2, 3))
    assert [kingdom.state.owners[hex] for hex in kingdom.map.capitals] == [0, 1, 2, 3]
    assert PLAYER not in [each.foe for each in of(kingdom.events, RivalFought)]


def test_a_rival_pays_for_all_that_it_gets_out_of_what_its_tiles_produce(content):
    kingdom = kingdom_of(content)
    realm = kingdom.state.realms[1]

    def worth():
        measures = [kingdom.armoury.measure(unit.recruit) for unit in realm.units]
        buildings = [content[id] for hex in kingdom.holdings(1).tiles for id in kingdom.state.buildings[hex]]
        costs = sum(sum(each.cost.values()) for each in buildings)
        return sum(realm.stores.values()) + costs + sum(each.body + each.gear for each in measures)

    kingdom.set_buildings(kingdom.map.capitals[1], ("barracks", "longhouse", "palisade", "farmstead"))
    had = worth() - sum(realm.stores.values())
    for _ in range(8):
        harvest, before = economy.harvest(kingdom, 1), worth()
        rivals.move(kingdom, 1)
        assert worth() == before + sum(harvest.produced.values()) - harvest.eaten
        assert len(realm.units) <= army.quarters(kingdom, 1)
    assert worth() - sum(realm.stores.values()) > had


def test_rivals_differ_in_character(content):
    def tally(rival):
        events = [each for seed in range(3) for each in left_alone(only(content, rival), 10, seed=seed).events]
        return Counter(each.building for each in of(events, Built)), len(of(events, RivalFought))

    (walls, few), (camps, many) = tally("star_conclave"), tally("greenwood_pact")
    assert many > 1.5 * few and walls["palisade"] > camps["palisade"] and camps["sawmill"] > walls["sawmill"]


def test_difficulty_sets_the_head_start(content):
    easy, normal, hard = (
        sum(each.strength for each in Campaign.start(content, KingdomSetup(difficulty=id)).view().realms()[1:])
        for id in ("easy", "normal", "hard")
    )
    assert easy < normal < hard


def test_difficulty_sets_the_boldness(content):
    def attacks(boldness):
        bold = patched(content, "normal_kingdom", boldness=boldness)
        return sum(len(of(left_alone(bold, 6, seed=seed).events, RivalFought)) for seed in range(3))

    assert 2 * attacks(30) < attacks(150)
