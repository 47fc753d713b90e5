"""Land, buildings, food and the army."""

from functools import partial

import pytest

from shrinehold.content.resources import RESOURCES
from shrinehold.core.bands import Recruit
from shrinehold.kingdom.actions import (
    Appoint,
    Build,
    BuildAll,
    Demolish,
    Dismiss,
    Enlist,
    Hire,
    Outfit,
    Tend,
    Trade,
    Undo,
)
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.events import Built
from shrinehold.kingdom.realm import army, economy, planning
from shrinehold.kingdom.state import PLAYER, Offer
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import forces
from tests.kingdom.table import add_unit, change_unit, do, end_round, home, kingdom_of, of, plain_tile, refused, ruled


@pytest.fixture
def kingdom(content):
    return kingdom_of(content)


def change_by(kingdom, *actions):
    before = dict(kingdom.player.stores)
    do(kingdom, *actions)
    return {each: now - before[each] for each, now in kingdom.player.stores.items() if now != before[each]}


def paid(cost):
    return {each: -amount for each, amount in cost.items()}


def test_every_tile_produces_and_each_land_most_of_its_own(content):
    lands = content.of(Land).values()
    assert all(sum(each.yields.values()) for each in lands)
    best = [max(lands, key=lambda land: land.yields.get(each, 0)).id for each in ("food", "timber", "metal")]
    assert best == ["grasslands", "woodlands", "mountains"]


def test_the_next_round_brings_what_the_income_and_its_sources_say(kingdom):
    do(kingdom, Build(plain_tile(kingdom, "mountains"), "iron_mine"))
    kingdom.player.happiness = 40
    income, before = KingdomView(kingdom).income(), dict(kingdom.player.stores)
    end_round(kingdom)
    assert {each: kingdom.player.stores[each] - before[each] for each in RESOURCES} == income.total
    assert {each: sum(source.goods.get(each, 0) for source in income.sources) for each in RESOURCES} == income.total
    assert {"Mountains", "Iron Mine", "Unhappiness", "The army eats"} <= {each.label for each in income.sources}


def test_a_building_is_paid_for_and_raises_production(kingdom):
    hex = plain_tile(kingdom, "mountains")
    before = KingdomView(kingdom).income().total["money"]
    assert change_by(kingdom, Build(hex, "gold_mine")) == paid(kingdom.content["gold_mine"].cost)
    assert KingdomView(kingdom).income().total["money"] == before + 5
    do(kingdom, Demolish(hex, "gold_mine"))
    assert KingdomView(kingdom).income().total["money"] == before


def test_a_sawmill_yields_by_the_woods_around_it(kingdom):
    world, view = kingdom.map, KingdomView(kingdom)
    for hex in world.land:
        woods = sum(
            each in world.land and world.land[each].land == "woodlands" for each in (hex, *world.hexes.beside[hex])
        )
        assert view.gain_from(hex, "sawmill").get("timber", 0) == woods


def test_a_building_needs_its_land_room_the_price_and_a_tile_of_ones_own(content, kingdom):
    woods = plain_tile(kingdom, "woodlands")
    refused(kingdom, Build(woods, "iron_mine"), "only on Mountains")
    refused(kingdom, Build(kingdom.map.capitals[1], "longhouse"), "not yours")
    refused(kingdom, Build(woods, "barracks"), "only 1")
    refused(kingdom, Build(woods, "folly"), "no such building")
    do(kingdom, Build(woods, "longhouse"))
    refused(kingdom, Build(woods, "palisade"), "no room")
    inland = next(hex for hex in kingdom.map.land if hex not in kingdom.map.coast)
    kingdom.set_owner(inland, PLAYER)
    refused(kingdom, Build(inland, "fishery"), "coast")
    kingdom.player.stores["timber"] = content["longhouse"].cost["timber"] - 2
    refused(kingdom, Build(home(kingdom), "longhouse"), "2 timber short")
    without = kingdom_of(content, left_out=("longhouse",))
    refused(without, Build(home(without), "longhouse"), "left out")


def test_there_are_at_least_fifteen_buildings_and_no_two_do_the_same(content):
    assert len({each.text(content) for each in content.of(Building).values()}) == len(content.of(Building)) >= 15


def test_a_class_is_recruited_or_taught_only_where_a_building_trains_it(kingdom):
    knight = kingdom.player.units[0].id
    refused(kingdom, Enlist("mage_class"), "First build: Mage Tower")
    refused(kingdom, Outfit(knight, "mage_class"), "First build: Mage Tower")
    do(kingdom, Build(home(kingdom), "mage_tower"), Outfit(knight, "mage_class"))
    assert change_by(kingdom, Enlist("mage_class")) == paid(kingdom.content["mage_class"].cost)
    assert (kingdom.player.units[0].recruit.second, kingdom.player.units[-1].recruit.kind) == ("mage_class",) * 2


def test_fortifying_raises_militia_and_a_war_hall_lets_more_fight(kingdom):
    hex, fighters = plain_tile(kingdom), army.fighters(kingdom, PLAYER)
    assert len(forces.militia(kingdom, hex)) == 1
    do(kingdom, Build(hex, "palisade"), Build(home(kingdom), "war_hall"))
    assert (len(forces.militia(kingdom, hex)), army.fighters(kingdom, PLAYER)) == (3, fighters + 1)


def test_trade_needs_a_market_and_loses_on_the_deal(kingdom):
    refused(kingdom, Trade("food", "metal"), "no market")
    do(kingdom, Build(home(kingdom), "marketplace"))
    assert change_by(kingdom, Trade("food", "metal")) == {"food": -10, "metal": 6}
    refused(kingdom, Trade("food", "food"), "another")


def test_with_no_free_quarters_nobody_is_recruited_or_hired(kingdom):
    kingdom.state.mercenaries = [Offer(Recruit(name="Sellsword", kind="rogue_class"), 30)]
    add_unit(kingdom, "timber_wolf")
    for action in (Enlist("knight_class"), Hire(0)):
        refused(kingdom, action, "no free quarters")
    do(kingdom, Build(home(kingdom), "longhouse"))
    assert change_by(kingdom, Hire(0)) == {"money": -30} and not kingdom.state.mercenaries
    do(kingdom, Enlist("knight_class"))
    refused(kingdom, Enlist("knight_class"), "no free quarters")
    do(kingdom, Dismiss(kingdom.player.units[0].id), Enlist("knight_class"))


def test_the_capital_always_gives_quarters_and_units_over_the_cap_stay(kingdom):
    do(kingdom, Enlist("knight_class"), Demolish(home(kingdom), "barracks"))
    end_round(kingdom)
    assert (army.quarters(kingdom, PLAYER), len(kingdom.player.units)) == (3, 4)


def test_hunger_lowers_happiness_and_production_to_half_at_worst_and_food_restores_them(kingdom):
    for _ in range(12):
        add_unit(kingdom, "timber_wolf")
    kingdom.player.stores["food"], timber = 0, []
    for _ in range(5):
        timber.append(economy.harvest(kingdom, PLAYER).produced["timber"])
        end_round(kingdom)
    assert timber == sorted(timber, reverse=True) and timber[-1] == (timber[0] + 1) // 2
    assert (kingdom.player.happiness, KingdomView(kingdom).production) == (0, 50)
    assert KingdomView(kingdom).notices()[0].about == "hunger"
    kingdom.player.stores["food"] = 100
    end_round(kingdom)
    assert kingdom.player.happiness == kingdom.rules.plenty


def test_metal_equips_and_a_smithy_makes_that_cheaper(kingdom):
    knight, cost = kingdom.player.units[0].id, kingdom.content["full_plate"].cost
    assert change_by(kingdom, Outfit(knight, "full_plate")) == paid(cost) and "metal" in cost
    refused(kingdom, Outfit(knight, "full_plate"), "has that already")
    refused(kingdom, Outfit(knight, "yew_longbow"), "cannot use")
    do(kingdom, Undo(), Build(home(kingdom), "smithy"))
    assert -cost["metal"] < change_by(kingdom, Outfit(knight, "full_plate"))["metal"] < 0


def test_a_skill_is_paid_for_and_a_known_reaction_is_set_again_for_nothing(kingdom):
    knight = kingdom.player.units[0].id
    assert change_by(kingdom, Outfit(knight, "cleave")) == paid(kingdom.content["cleave"].cost)
    do(kingdom, Outfit(knight, "retaliate"), Outfit(knight, "opportunity_attack"))
    assert change_by(kingdom, Outfit(knight, "retaliate")) == {}
    assert kingdom.player.units[0].recruit.reaction == "retaliate"


def test_wounds_heal_with_time_faster_with_an_infirmary_and_at_once_for_food(kingdom):
    unit, nursed = change_unit(kingdom, 0, wounds=25), kingdom.copy()
    do(nursed, Build(home(nursed), "infirmary"))
    end_round(kingdom), end_round(nursed)
    assert nursed.player.units[0].recruit.wounds < kingdom.player.units[0].recruit.wounds < 25
    assert change_by(kingdom, Tend(unit.id))["food"] < 0 == kingdom.player.units[0].recruit.wounds
    refused(kingdom, Tend(unit.id), "no wounds")


def test_a_tavern_draws_mercenaries_without_an_encounter(kingdom):
    end_round(kingdom)
    assert not kingdom.state.mercenaries
    do(kingdom, Build(home(kingdom), "tavern"))
    end_round(kingdom)
    assert len(kingdom.state.mercenaries) == 4


def test_one_order_builds_on_every_tile_that_suits_as_far_as_the_stores_go(kingdom):
    mines, woods = [plain_tile(kingdom, "mountains") for _ in range(3)], plain_tile(kingdom, "woodlands")
    kingdom.player.stores["timber"] = 2 * kingdom.content["iron_mine"].cost["timber"] + 1
    price = KingdomView(kingdom).option(BuildAll("iron_mine")).price
    assert change_by(kingdom, BuildAll("iron_mine")) == paid(price)
    assert sorted(kingdom.state.buildings[hex] for hex in (*mines, woods)) == [(), (), ("iron_mine",), ("iron_mine",)]


@pytest.mark.parametrize("policy", RESOURCES)
def test_the_steward_builds_for_its_policy_and_leaves_a_reserve(kingdom, policy):
    for _ in range(20):
        plain_tile(kingdom)
    kingdom.player.stores = dict.fromkeys(RESOURCES, 40)
    assert not [each for each in of(end_round(kingdom.copy()), Built) if each.realm == PLAYER]
    do(kingdom, Appoint(policy))
    view, events = KingdomView(kingdom), end_round(kingdom)
    built = [each for each in of(events, Built) if each.realm == PLAYER]
    assert built and all(view.gain_from(each.hex, each.building).get(policy) for each in built)
    spent = {each: sum(kingdom.content[one.building].cost.get(each, 0) for one in built) for each in RESOURCES}
    assert max(spent.values()) <= 40 - kingdom.rules.reserve


def test_a_forge_opens_weapons_and_a_school_the_skills_after_the_first(content):
    kingdom = ruled(content, forged=("weapon",), untrained_skills=1, army=("archer_class", "archer_class"))
    archer, view = kingdom.player.units[0].id, partial(KingdomView, kingdom)
    do(kingdom, Outfit(archer, "aimed_shot"), Outfit(archer, "swift_boots"))
    refused(kingdom, Outfit(archer, "yew_longbow"), "First build: Smithy")
    refused(kingdom, Outfit(archer, "tumble"), "First build: Archery Range")
    while ware := view().advised_ware(archer):
        do(kingdom, Outfit(archer, ware))
    assert planning.wanted_by_army(kingdom, PLAYER) == {"smithy": 2, "archery_range": 1}
    assert any("Smithy" in each.label for each in view().notices())
    do(kingdom, Build(home(kingdom), "smithy"), Build(home(kingdom), "archery_range"))
    do(kingdom, Outfit(archer, "yew_longbow"), Outfit(archer, "tumble"))


def test_no_mercenary_has_the_name_of_one_of_the_players_units(kingdom):
    taken = kingdom.player.units[0].recruit.name
    army.offer(kingdom, [Offer(Recruit(name=name, kind="rogue_class"), 30) for name in (taken, "Sellsword")])
    first, second = (each.recruit.name for each in kingdom.state.mercenaries)
    assert first not in (taken, second) and second == "Sellsword"
