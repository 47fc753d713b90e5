"""From a settlement to an empire: realms, ages, towns, wonders, the hero and the ladder."""

import msgspec
import pytest

from shrinehold.campaign.game import Campaign
from shrinehold.kingdom.actions import Build, Decide, Deploy, Enlist, Hurry, Outfit, Promote, Rename, Research, Undo
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.ladder import KingdomRung
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.events import Built, HeroGrew, WonderLost
from shrinehold.kingdom.play import incidents, orders
from shrinehold.kingdom.realm import construction, economy, planning, training
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest, encounters
from tests.kingdom.table import campaign, change_unit, do, end_round, home, kingdom_of, of, plain_tile, refused, ruled


def made(kind, id, **keys):
    return msgspec.convert({"id": id, "name": id.title(), "cost": {"timber": 20}, **keys}, kind)


def test_each_realm_brings_its_hero_its_founders_and_a_rule_of_its_own(content):
    realms = content.of(Rival)
    assert len({each.does(content) for each in realms.values()} - {()}) == len(realms) >= 5
    for id, realm in realms.items():
        own, *others = Campaign.start(content, KingdomSetup(realm=id)).kingdom.state.realms
        assert (own.hero, tuple(unit.recruit.kind for unit in own.units)) == (realm.hero, realm.founders)
        assert realm.hero not in [each.hero for each in others]


def test_the_seed_draws_any_realm_that_is_not_locked(content):
    locked = tuple(content.of(Rival))[2:]
    drawn = {campaign(content, seed, locked=locked).kingdom.player.played_as for seed in range(12)}
    assert drawn == set(content.of(Rival)) - set(locked)


def test_an_age_needs_land_and_opens_what_comes_after_it(content):
    age, after = made(Unlock, "dawn", begins_age=True, tiles=2), made(Unlock, "later", after=["dawn"])
    kingdom = ruled(content, age, after, made(Building, "hall", after="dawn"))
    refused(kingdom, Research("dawn"), "need 1 more tile")
    refused(kingdom, Build(home(kingdom), "hall"), "First unlock: Dawn")
    plain_tile(kingdom)
    do(kingdom, Research("dawn"), Research("later"), Build(home(kingdom), "hall"))
    view = KingdomView(kingdom)
    assert view.age == 1 == next(each.age for each in view.unlocks() if each.id == "later")


def test_one_of_two_unlocks_rules_out_the_other_and_one_that_repeats_grows_dearer(content):
    again = made(Unlock, "again", dearer=50, effects=[{"do": "quarters", "units": 1}])
    kingdom = ruled(content, made(Unlock, "left", excludes=["right"]), made(Unlock, "right"), again)
    quarters = KingdomView(kingdom).quarters
    do(kingdom, Research("right"), Research("again"), Research("again"))
    refused(kingdom, Research("left"), "chose Right")
    refused(kingdom, Research(kingdom.rival(1).legacy), "cannot be bought")
    assert (kingdom.player.stores["timber"], KingdomView(kingdom).quarters) == (200 - 20 - 20 - 30, quarters + 2)


def test_a_town_takes_no_plot_adds_one_and_eats(content):
    kingdom = ruled(content, made(Building, "thorp", town=1, plots=1, upkeep={"food": 3}))
    hex = plain_tile(kingdom)
    do(kingdom, Build(hex, "longhouse"))
    food = KingdomView(kingdom).income().total["food"]
    do(kingdom, Build(hex, "thorp"), Build(hex, "palisade"))
    refused(kingdom, Build(hex, "wayside_shrine"), "no room")
    view = KingdomView(kingdom)
    assert (view.tile(hex).town, view.tile(hex).plots, view.income().total["food"]) == (1, 2, food - 3)


@pytest.mark.parametrize(("hurries", "winner"), [(False, 1), (True, PLAYER)])
def test_a_wonder_goes_to_the_first_to_finish_and_the_other_gets_half_back(content, hurries, winner):
    kingdom = ruled(content, spire := made(Building, "spire", rounds=3, unique=True))
    construction.build(kingdom, kingdom.map.capitals[1], spire)
    end_round(kingdom)
    do(kingdom, Build(home(kingdom), "spire"))
    assert "wonder" in [each.about for each in KingdomView(kingdom).notices()]
    events = do(kingdom, *[Hurry(home(kingdom))] * hurries) + end_round(kingdom) + end_round(kingdom)
    assert [each.realm for each in of(events, Built) if each.building == "spire"] == [winner]
    assert WonderLost(1 - winner, "spire", {"timber": 10}) in events
    refused(kingdom, Build(plain_tile(kingdom), "spire"), "has its Spire already")


def test_a_large_realm_settles_at_the_happiness_that_its_comforts_pay_for(content):
    def settled(*orders):
        kingdom = ruled(content, free_tiles=1, strain=10, plenty=10, order=2, tile_eats=0, unit_eats=0)
        tiles = [plain_tile(kingdom) for _ in range(4)]
        do(kingdom, *(order(kingdom, tiles[0]) for order in orders))
        for _ in range(40):
            economy.produce(kingdom, PLAYER)
        return kingdom.player.happiness

    guard, chapel = (lambda at, hex: Deploy(at.player.units[0].id, hex)), (lambda at, hex: Build(hex, "chapel"))
    assert 50 <= settled() < 55 < settled(guard) < settled(guard, chapel) < 100


def test_an_unhappy_army_fights_at_worse_odds(content):
    kingdom = ruled(content, discontent=50, guards=70, guards_per_round=0)
    hex = plain_tile(kingdom, owner=WILD)
    happy, kingdom.player.happiness = encounters.attack_on(kingdom, hex), 49
    assert encounters.attack_on(kingdom, hex).odds < happy.odds


def test_an_event_grows_with_the_land_and_costs_what_it_shows(content):
    kingdom = ruled(content, event_growth=50)
    plain_tile(kingdom), plain_tile(kingdom)
    incidents.happen(kingdom, content["salt_caravan"])
    usual, price = content["salt_caravan"].choices[0], KingdomView(kingdom).event().choices[0].option.price
    do(kingdom, Decide(0))
    assert price == {"money": 2 * usual.cost["money"]} == {"money": 200 - kingdom.player.stores["money"]}
    assert kingdom.player.stores["timber"] == 200 + 2 * usual.effects[0].goods["timber"]


def test_the_hero_gains_a_level_and_a_card_with_the_land_and_keeps_them(content):
    kingdom = ruled(content, hero_levels=(2, 30), hero_edge=20)
    capital, hex = kingdom.map.capitals[1], plain_tile(kingdom, owner=WILD)
    assert not KingdomView(kingdom).hero().offers
    before = encounters.attack_on(kingdom, capital).setup
    conquest.annex(kingdom, PLAYER, hex), conquest.annex(kingdom, None, hex)
    first, *others = KingdomView(kingdom).hero().offers
    assert of(do(kingdom, first.action), HeroGrew) == [HeroGrew(2)] and len(others) == 2
    refused(kingdom, others[0].action, "no such choice")
    after = encounters.attack_on(kingdom, capital).setup
    assert after.extra_cards == (first.action.card,) and after.strength < before.strength


def test_a_veteran_is_promoted_and_renamed_and_keeps_its_experience_when_outfitted(content):
    kingdom = kingdom_of(content)
    unit, other = kingdom.player.units[:2]
    assert not KingdomView(kingdom).promotions(unit.id)
    change_unit(kingdom, 0, xp=1001)
    one, two = KingdomView(kingdom).promotions(unit.id)
    do(kingdom, one.action, Rename(unit.id, " Old  Bess "), Outfit(unit.id, "cleave"))
    refused(kingdom, Promote(unit.id, two.action.promotion), "cannot become")
    refused(kingdom, Rename(other.id, "Old Bess"), "already")
    recruit = kingdom.player.units[0].recruit
    assert (recruit.name, recruit.promotion, recruit.xp) == ("Old Bess", one.action.promotion, 1001)


def test_a_find_is_put_on_and_goes_to_the_stash_when_it_is_taken_off(content):
    kingdom = kingdom_of(content)
    training.hand_out(kingdom, "dawnblade")
    (unit,) = [each for each in kingdom.player.units if "dawnblade" in each.recruit.equipment]
    do(kingdom, Outfit(unit.id, "arming_sword"))
    assert kingdom.state.stash == ("dawnblade",) and not KingdomView(kingdom).option(Outfit(unit.id, "dawnblade")).price
    do(kingdom, Outfit(unit.id, "dawnblade"), Undo(), Undo())
    assert not kingdom.state.stash and kingdom.player.units[0] == unit


def test_each_rung_of_the_ladder_holds_from_its_level_up(content):
    rungs = sorted(content.of(KingdomRung).values(), key=lambda each: each.level)
    assert len({each.text(content) for each in rungs}) == rungs[-1].level >= 10
    plain, top = (kingdom_of(content, ladder=level) for level in (0, rungs[-1].level))
    hex = plain_tile(plain, owner=WILD)
    assert top.stat(top.tile(hex), "guards") > plain.stat(plain.tile(hex), "guards")
    assert top.charter.difficulty.deadly and top.figure(PLAYER, "healing") < plain.figure(PLAYER, "healing")
    assert top.figure(1, "healing") == plain.figure(1, "healing")


def test_the_list_of_buildings_has_each_once_and_an_upgrade_after_what_it_replaces(content):
    listed = [id for _, ids in KingdomView(kingdom_of(content, locked=("tavern",))).catalogue() for id in ids]
    assert sorted([*listed, "tavern"]) == list(content.of(Building))
    assert all(content[id].upgrades in listed[:place] for place, id in enumerate(listed) if content[id].upgrades)


def test_the_way_to_an_age_leads_through_each_step_of_the_town_that_it_needs(content):
    thorp, borough = made(Building, "thorp", town=1), made(Building, "borough", town=2, upgrades="thorp")
    kingdom = ruled(
        content, thorp, borough, dawn := made(Unlock, "dawn", begins_age=True, needs={"building": "borough"})
    )
    for building in (thorp, borough):
        assert planning.next_step(kingdom, PLAYER) == building
        refused(kingdom, Research("dawn"), "Borough")
        do(kingdom, Build(home(kingdom), building.id))
    assert planning.next_step(kingdom, PLAYER) == dawn


def test_every_realm_can_afford_a_choice_of_recruits_in_its_first_round(content):
    for id, realm in content.of(Rival).items():
        kingdom = Campaign.start(content, KingdomSetup(seed=1, realm=id)).kingdom
        classes = {each.unit_class for each in orders.legal_of(kingdom, Enlist)}
        assert classes == set(realm.founders) and len(classes) >= 2
