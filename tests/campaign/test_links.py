"""Each link changes the real game that it feeds, and what is won there comes back."""

import pytest
from msgspec.structs import replace

from shrinehold.battle.play.taming import free_quarters
from shrinehold.bots.kingdom.deputy import auto_resolve
from shrinehold.content.definition import plain as words
from shrinehold.kingdom.actions import Attack, Build, Defend, Deploy, EndRound, Outfit, Return, Storm
from shrinehold.kingdom.events import Fought, Left
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Report
from shrinehold.kingdom.war import encounters, homecoming
from shrinehold.modes import seated
from tests.kingdom.table import add_unit, campaign, change_unit, home, of, plain_tile, raid_on, reach


@pytest.fixture
def game(content):
    return campaign(content)


def battle(game, *orders):
    for action in (*orders, Attack(plain_tile(game.kingdom, owner=WILD))):
        game.apply(action)
    return game.contest


def siege(game, hex, *orders, kind="goblin_mob"):
    raid_on(game.kingdom, hex, kind)
    for action in (*orders, EndRound(), Defend("siege")):
        game.apply(action)
    return game.contest


def duel(game):
    kingdom = game.kingdom
    reach(kingdom, kingdom.map.capitals[1])
    kingdom.state.round = kingdom.rules.truce
    game.apply(Attack(kingdom.map.capitals[1]))
    return game.contest


def fighter(contest, name):
    world = contest.world
    return next(
        (unit, kit) for unit, kit in zip(world.state.units, world.kits, strict=True) if kit.recruit.name == name
    )


def on_the_map(contest):
    return sorted(each.card for each in contest.world.state.placed.values() if not each.wild)


def offered(contest):
    return [card.id for card in contest.view().offer]


def own_cards(contest):
    side = contest.world.state.sides[0]
    return sorted((*side.hand, *side.deck))


def resolve(game):
    list(auto_resolve(seated(game)))
    return game.apply(Return())


def strong(game):
    for _ in range(3):
        add_unit(game.kingdom, "young_drake")
    return game


def test_skills_second_class_reaction_equipment_and_items_go_into_the_battle(game):
    knight = game.kingdom.player.units[0]
    _, plain = fighter(battle(game.copy()), knight.recruit.name)
    wares = ("cleave", "archer_class", "aimed_shot", "retaliate", "full_plate", "healing_potion")
    contest = battle(game, Build(home(game.kingdom), "archery_range"), *(Outfit(knight.id, each) for each in wares))
    _, kit = fighter(contest, knight.recruit.name)
    assert kit.abilities.keys() - plain.abilities.keys() == {"cleave", "aimed_shot", "healing_potion"}
    assert (plain.reaction, kit.reaction.id) == (None, "retaliate") and kit.guard > plain.guard


def test_wounds_go_into_the_battle(game):
    name = change_unit(game.kingdom, 0, wounds=11).recruit.name
    unit, kit = fighter(battle(game), name)
    assert unit.health == kit.health - 11


def test_units_come_back_from_a_battle_as_it_left_them_with_its_spoils_and_mercenaries(game):
    kingdom = game.kingdom
    contest = battle(game, Outfit(kingdom.player.units[0].id, "cleave"))
    money, units = kingdom.player.stores["money"], contest.world.state.units
    units[0].health -= 5
    for monster in units[3:]:
        monster.health = 1
    (fought,) = of(resolve(game), Fought)
    for unit in kingdom.player.units[:3]:
        there, kit = fighter(contest, unit.recruit.name)
        assert unit.recruit.wounds == kit.health - there.health or not there.health
    assert (
        any(unit.recruit.wounds for unit in kingdom.player.units) and "cleave" in kingdom.player.units[0].recruit.skills
    )
    assert fought.won and kingdom.player.stores["money"] == money + fought.loot["money"] > money
    assert kingdom.state.mercenaries


def lose(game):
    game.kingdom.state.round = 40  # The monsters have grown.
    battle(game)
    match = seated(game)
    while game.seat:
        match.step(1)
    for unit in game.contest.world.state.units[:3]:
        unit.health = 1
    events = resolve(game)
    assert not of(events, Fought)[0].won
    return events


def test_the_fallen_come_back_wounded(game):
    assert len(of(lose(game), Fought)[0].fallen) == 3
    assert [0 < 4 * each.health <= each.most_health for each in game.view().units()] == [True] * 3


def test_the_hardest_difficulty_keeps_them_dead(content):
    game = campaign(content, difficulty="hard")
    assert [each.why for each in of(lose(game), Left)] == ["dead"] * 3 and not game.kingdom.player.units


def test_a_rivals_units_defend_its_tile_and_keep_their_wounds(game):
    hex, rival = plain_tile(strong(game).kingdom, owner=1), game.kingdom.state.realms[1]
    game.apply(Attack(hex))
    there = {kit.recruit.name for kit in game.contest.world.kits[6:]}
    resolve(game)
    assert {unit.recruit.name for unit in rival.units if unit.recruit.wounds} == there - {"Militia"} != set()


def test_free_quarters_decide_whether_a_monster_can_be_tamed(game):
    assert free_quarters(battle(game.copy()).world, 0) == 1
    add_unit(game.kingdom, "timber_wolf")
    assert free_quarters(battle(game).world, 0) == 0


def test_a_tamed_monster_joins_the_army_and_takes_quarters(game):
    contest, kingdom = battle(game), game.kingdom
    match = seated(game)
    while game.seat:
        match.step(1)
    monster = contest.world.state.units[3]
    monster.tamed, monster.side = True, 0
    resolve(game)
    assert kingdom.player.units[3].recruit.kind == contest.world.kits[3].kind.id
    assert army.free_quarters(kingdom, PLAYER) == 0


def test_militia_fight_beside_the_defenders(game):
    raid_on(game.kingdom, home(game.kingdom))
    walled = game.copy()
    walled.apply(Build(home(game.kingdom), "palisade"))
    for each in (game, walled):
        each.apply(EndRound()), each.apply(Defend("battle"))
    few, many = (len(each.contest.setup.band.recruits) for each in (game, walled))
    assert many == few + 2 and "palisade_wall" in [each.monster for each in walled.contest.world.terms.layout.fixtures]


def test_a_tiles_terrain_shapes_its_sieges_map_and_cards(game):
    sieges = []
    for land in ("woodlands", "mountains"):
        twin = game.copy()
        hex = plain_tile(twin.kingdom, land)
        sieges.append(siege(twin, hex, Build(hex, "wayside_shrine")))
    woods, peaks = sieges
    assert (woods.setup.terrain, peaks.setup.terrain) == ("woodland", "mountain")
    assert "grove" in offered(woods) and "iron_vein" in offered(peaks)


def test_a_tiles_buildings_stand_in_its_siege_and_add_cards(game):
    hex = home(game.kingdom)
    plain, built = siege(game.copy(), hex), siege(game, hex, Build(hex, "stone_keep"), Build(hex, "mage_tower"))
    assert on_the_map(built) == sorted([*on_the_map(plain), "ballista"])
    assert "storm_spire" in set(offered(built)) - set(offered(plain))


def test_a_tiles_garrison_mans_its_siege(game):
    kingdom = game.kingdom
    wolf, hex = add_unit(kingdom, "timber_wolf"), home(kingdom)
    kingdom.player.units = [replace(unit, marched=unit != wolf) for unit in kingdom.player.units]
    away = game.copy()
    away.apply(Deploy(wolf.id, plain_tile(away.kingdom)))
    assert on_the_map(siege(game, hex, Deploy(wolf.id, hex))) == sorted([*on_the_map(siege(away, hex)), "bear_trap"])


def test_the_raiders_fill_the_sieges_waves(game):
    slain = []
    for kind in ("goblin_mob", "hungry_beasts"):
        twin = game.copy()
        twin.kingdom.state.round = 8
        contest = siege(twin, home(twin.kingdom), kind=kind)
        resolve(twin)
        slain.append(contest.world.state.slain.get("wolf", 0))
    assert slain[0] < slain[1]


def test_what_is_won_in_a_siege_comes_back(game):
    contest = siege(game, home(game.kingdom))
    (fought,) = of(resolve(game), Fought)
    share = game.kingdom.rules.loot
    left, plunder = contest.world.state.stores, game.kingdom.content["goblin_mob"].plunder
    assert fought.won and fought.loot["money"] == min(15, left["money"] // 2) * share // 100 + plunder["money"]
    assert game.kingdom.state.mercenaries


def test_a_unit_whose_post_was_wrecked_comes_back_wounded(game):
    siege(game, home(game.kingdom))
    kingdom = game.kingdom
    post = encounters.manned_by(kingdom, kingdom.player.units[1].recruit)
    homecoming.settle(kingdom, kingdom.state.encounter, Report(outcome="win", wrecked=(post,)), "siege")
    assert [bool(unit.recruit.wounds) for unit in kingdom.player.units] == [False, True, False]


def test_a_tamed_monster_adds_a_duel_card(game):
    plain = own_cards(duel(game.copy()))
    add_unit(game.kingdom, "timber_wolf")
    (new,) = set(own_cards(duel(game))) - set(plain)
    assert game.kingdom.content[new].tamed == "timber_wolf"


def test_conquered_land_adds_a_duel_card(game):
    plain = own_cards(duel(game.copy()))
    for _ in range(game.kingdom.rules.tiles_per_card):
        plain_tile(game.kingdom, "mountains")
    (new,) = set(own_cards(duel(game))) - set(plain)
    assert game.kingdom.content[new].land == "mountain"


def test_a_building_adds_a_duel_card(game):
    plain = own_cards(duel(game.copy()))
    game.apply(Build(home(game.kingdom), "infirmary"))
    assert own_cards(duel(game)) == sorted([*plain, "field_medic"])


def test_a_greater_army_at_the_gates_leaves_the_rival_fewer_hearts(game):
    few, many = (len(duel(each).world.entity(1).hearts) for each in (strong(strong(game.copy())), game))
    assert few < many


def test_what_is_won_in_a_duel_comes_back(game):
    kingdom = strong(strong(game)).kingdom
    kingdom.state.realms[1].stores["metal"] = 40
    contest = duel(game)
    rival = contest.world.entity(1)
    rival.hearts = rival.hearts[:1]
    (fought,) = of(resolve(game), Fought)
    assert fought.won and fought.loot["money"] and kingdom.player.stores["metal"] == 220
    assert not kingdom.state.realms[1].alive


def test_a_capital_is_stormed_behind_its_walls_against_its_hero_and_its_keep(game):
    kingdom, capital = game.kingdom, game.kingdom.map.capitals[1]
    reach(kingdom, capital), kingdom.set_buildings(capital, ("stone_keep",))
    kingdom.state.round = kingdom.rules.truce
    game.apply(Storm(capital))
    terms = game.contest.world.terms
    assert terms.kits[terms.leader].boss.hero == kingdom.rival(1).hero
    assert {"fort_gate", "keep_tower"} <= {each.monster for each in terms.layout.fixtures}


def test_a_battle_has_the_side_goal_and_the_horoscope_that_were_shown(game):
    shown = game.view().prospect(plain_tile(game.kingdom, owner=WILD))
    terms = battle(game, Build(home(game.kingdom), "longhouse")).world.terms
    assert shown.side_goal[0].text == terms.side_goal.name
    assert words(shown.horoscope) == f"{terms.horoscope.name}: {words(terms.horoscope.text(game.content))}"


def test_those_who_fight_gain_experience_and_the_benched_can_still_defend(game):
    kingdom = strong(strong(game)).kingdom
    battle(game)
    (fought,) = of(resolve(game), Fought)
    fielded = [unit.id for unit in kingdom.player.units if unit.marched]
    assert len(fielded) == army.fighters(kingdom, PLAYER) and not fought.glory
    assert fielded == [unit.id for unit in kingdom.player.units if unit.recruit.xp]
    assert fielded == sorted(each.unit for each in fought.growth)
    assert len(encounters.defence_of(kingdom, raid_on(kingdom, home(kingdom)), "battle").units) == 9 - len(fielded)
