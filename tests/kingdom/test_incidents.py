import msgspec
import pytest

from shrinehold.kingdom.actions import Decide, EndRound
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.events import Befell, Left
from shrinehold.kingdom.play import incidents, orders
from shrinehold.kingdom.views.view import KingdomView
from tests.kingdom.table import NEVER, add_unit, change_unit, do, home, kingdom_of, of, raid_on, refused, ruled


@pytest.fixture
def kingdom(content):
    return kingdom_of(content)


def befall(kingdom, id):
    kingdom.state.event, kingdom.state.phase = id, "event"


def test_an_event_waits_for_a_choice_that_can_be_paid(kingdom):
    befall(kingdom, "salt_caravan")
    kingdom.player.stores["money"] = 3
    refusals = [each.option.refusal for each in KingdomView(kingdom).event().choices]
    assert refusals == ["You are 5 money short."] * 2 + [None] * 2
    refused(kingdom, EndRound(), "waits for your decision")
    refused(kingdom, Decide(4), "no such choice")
    do(kingdom, Decide(2), EndRound())


def test_every_choice_of_every_event_does_something_else_than_its_others(content, kingdom):
    change_unit(kingdom, 0, wounds=20), raid_on(kingdom, home(kingdom))
    kingdom.player.happiness = 50
    for incident in content.of(Incident).values():
        results = []
        for place in range(len(incident.choices)):
            befall(twin := kingdom.copy(), incident.id)
            do(twin, Decide(place))
            assert twin.state not in results, (incident.id, place)
            results.append(twin.state)


def test_every_event_leaves_a_choice_to_a_realm_with_empty_stores_and_full_quarters(content, kingdom):
    add_unit(kingdom, "timber_wolf")
    kingdom.player.stores = dict.fromkeys(kingdom.player.stores, 0)
    for id in content.of(Incident):
        befall(kingdom, id)
        assert len(orders.legal(kingdom)) >= 2, id


def test_effects_do_what_their_text_says(content):
    effects = [
        {"do": "stall", "rounds": 2},
        {"do": "provoke", "raid": "restless_dead"},
        {"do": "gain", "goods": {"metal": 10}},
        {"do": "befriend", "monster": "cave_bear"},
        {"do": "mend", "percent": -30},
        {"do": "mood", "happiness": -30},
    ]
    choices = [{"name": "All", "cost": {"food": 16}, "effects": effects}]
    kingdom = ruled(content, msgspec.convert({"id": "medley", "name": "Medley", "choices": choices}, Incident))
    raid = raid_on(kingdom, home(kingdom))
    befall(kingdom, "medley")
    do(kingdom, Decide(0))
    assert [(each.kind, each.due) for each in kingdom.state.raids] == [(raid.kind, 3), ("restless_dead", 3)]
    assert kingdom.player.stores == {"food": 184, "timber": 200, "metal": 210, "money": 200}
    assert kingdom.player.units[-1].recruit.kind == "cave_bear" and kingdom.player.happiness == 70
    assert all(0.25 <= 1 - each.health / each.most_health <= 0.35 for each in KingdomView(kingdom).units())


def test_nobody_is_paid_to_join_a_realm_with_no_free_quarters(kingdom):
    add_unit(kingdom, "timber_wolf")
    befall(kingdom, "hedge_knight")
    refused(kingdom, Decide(0), "no free quarters")
    assert not of(do(kingdom, Decide(2)), Left)


def test_no_event_comes_twice_before_the_others_that_could(kingdom):
    kingdom.state.round = NEVER
    for _ in range(10):
        incidents.befall(kingdom)
    came = [each.incident for each in of(kingdom.events, Befell)]
    assert len(set(came)) == 10 and not {"orphan_cub", "deep_seam", "raiders_envoy"} & set(came)
