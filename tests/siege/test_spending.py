"""Rerolls, upgrades, specialties, moving and selling."""

from msgspec.structs import replace

from shrinehold.siege.actions import Move, Play, Reroll, Sell, Specialise, Upgrade
from shrinehold.siege.definitions.rules import Prices
from shrinehold.siege.views.growth import Figure
from tests.siege.arena import RULES, Arena, card, define, enemy, lost

GOODS = (
    replace(
        RULES,
        prices=Prices(reroll=3, move=2, upgrade=(8, 4, 2), specialties=(0, 16)),
        specialty_levels=(3, 5),
        range_per_level=0.25,
    ),
    define("specialties", "quick", rate=200),
    define("specialties", "blunt", damage="heavy"),
    define("specialties", "loud", radius=1),
    define("specialties", "kind", auras=[{"to": "neighbours", "adds": {"rate": 100}}]),
    card(
        "pupil",
        "defender",
        cost={"timber": 5},
        growth=0,
        attack={"range": 3, "cooldown": 1},
        specialties=[["quick", "blunt"], ["loud", "kind"]],
    ),
    card("drum", "defender", workers=0, auras=[{"to": "neighbours", "adds": {"rate": 100}}]),
    card("manor", "town", influence=4),
    enemy("anvil", armour=[{"types": ["heavy"], "pieces": 99}]),
)


def spent(arena):
    return 400 - sum(arena.state.stores.values())


def pupil_at(level):
    arena = Arena(*GOODS)
    pupil = arena.put("pupil", (20, 7))
    pupil.level = level
    return arena, pupil


def test_a_reroll_brings_other_cards_keeps_the_picks_and_costs_more_each_time_until_the_next_morning():
    arena = Arena(*GOODS)
    before = set(arena.state.offer)
    arena.do(Reroll())
    assert (len(arena.state.offer), before & set(arena.state.offer), arena.state.picks) == (5, set(), 3)
    arena.do(Reroll())
    assert spent(arena) == 3 + 6
    arena.start()
    assert arena.view.refusal(Reroll())
    arena.sleep()
    assert sum(arena.view.cost(Reroll()).values()) == 3


def test_a_price_is_taken_from_what_there_is_most_of():
    arena = Arena(*GOODS)
    arena.state.stores.update(food=0, timber=9, metal=8, money=0)
    assert arena.view.cost(Reroll()) == {"timber": 2, "metal": 1}
    arena.state.stores.update(timber=1, metal=1)
    assert arena.view.refusal(Reroll()).startswith("You are short of 1 ")


def test_an_upgrade_takes_no_pick_is_trained_by_day_and_makes_the_next_dearer():
    arena, pupil = pupil_at(1)
    arena.do(Upgrade(pupil.id))
    arena.do(Upgrade(pupil.id))
    assert (spent(arena), arena.state.picks, pupil.level) == (12 + 18, 3, 1)
    arena.start()
    arena.wait(20)
    assert pupil.level == 3
    pupil.level = RULES.max_level
    assert "no higher" in arena.view.refusal(Upgrade(pupil.id))


def test_a_defender_chooses_one_specialty_at_each_of_two_levels_and_pays_for_the_second():
    arena, pupil = pupil_at(2)
    assert not arena.view.placed()[0].specialty_offer and arena.view.refusal(Specialise(pupil.id, "quick"))
    pupil.training = 1
    assert [each.id for each in arena.view.placed()[0].specialty_offer] == ["quick", "blunt"]
    arena.do(Specialise(pupil.id, "blunt"))
    assert all(arena.view.refusal(Specialise(pupil.id, id)) for id in ("quick", "loud")) and not spent(arena)
    pupil.level, pupil.training = 5, 0
    arena.do(Specialise(pupil.id, "loud"))
    assert spent(arena) == 16 and not arena.view.placed()[0].specialty_offer
    arena.start()
    foes = [arena.stand("anvil", 20) for _ in range(2)]
    arena.wait(0.05)
    assert [foe.armour.layers[0].pieces for foe in foes] == [98, 98]
    assert arena.game.copy().view().placed()[0].card.attack.hit.kinds == ("heavy", "area")


def test_the_figures_before_and_after_are_those_that_change():
    arena, pupil = pupil_at(3)
    tower = arena.put("tower", (24, 7))
    assert arena.view.growth(tower.id) == [
        Figure("Level", "1", "2"),
        Figure("Shots a second", "1", "1.3"),
        Figure("Range", "3", "3.25"),
    ]
    assert arena.view.growth(pupil.id, specialty="quick") == [Figure("Shots a second", "1", "2")]


def test_neighbours_help_each_other_as_the_preview_says_until_one_moves_away():
    arena, pupil = pupil_at(1)
    assert arena.view.preview(Play("drum", (21, 6))).helps == (pupil.id,)
    drum = arena.put("drum", (21, 6))
    assert arena.view.placed()[0].helped_by == (drum.id,)
    assert arena.view.placed()[0].cooldown == 0.5
    assert [each.text for each in arena.view.report().deeds if each.id == drum.id] == ["helped 1 neighbour"]
    arena.do(Move(drum.id, (22, 6)))
    assert arena.view.placed()[0].cooldown == 1


def test_a_wrecked_neighbour_helps_again_once_it_is_repaired():
    smash = card("smash", "spell", effects=[{"do": "destroy", "to": {"who": "buildings", "is": "drum"}}])
    arena = Arena(*GOODS, smash)
    arena.put("pupil", (20, 7))
    arena.put("drum", (21, 6))
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.cast("smash")
    arena.wait(3)
    assert lost(foe) == 3
    arena.wait(20)
    assert arena.view.placed()[0].cooldown == 0.5


def test_what_is_moved_keeps_its_level_and_the_road_goes_round_its_new_cell_and_over_its_old():
    arena, pupil = pupil_at(4)
    straight = arena.view.road.trunk
    foreseen = arena.view.preview(Move(pupil.id, (20, 8))).road
    arena.do(Move(pupil.id, (20, 8)))
    assert arena.view.road == foreseen and (20, 8) not in foreseen.trunk
    arena.do(Move(pupil.id, (20, 5)))
    assert (arena.view.road.trunk, pupil.level, spent(arena)) == (straight, 4, 2 * (2 + 4))
    arena.start()
    assert arena.view.immovable(pupil.id) == "That can only be done in the morning."


def test_a_town_that_is_moved_claims_no_more_land():
    arena = Arena(*GOODS)
    manor, owned = arena.put("manor", (22, 5)), arena.view.influence
    arena.do(Move(manor.id, (13, 4)))
    assert arena.view.influence == owned


def test_selling_gives_back_half_and_frees_the_workers_and_the_road():
    arena = Arena(*GOODS)
    straight, spare = arena.view.road.trunk, arena.view.workforce.spare
    pupil = arena.put("pupil", (20, 8))
    pupil.level = 3
    assert arena.view.refund(pupil.id) == {"timber": 2, "money": 4}
    arena.do(Sell(pupil.id))
    assert (spent(arena), arena.view.road.trunk, arena.view.workforce.spare) == (-6, straight, spare)


def test_a_site_and_what_stood_before_the_siege_cannot_be_sold():
    arena, pupil = pupil_at(1)
    pupil.garrison = True
    assert all(arena.view.refusal(Sell(each.id)) for each in (pupil, arena.put("bait", (16, 8))))


def test_a_pillage_site_has_enough_for_only_so_many_a_day():
    arena = Arena(card("purse", "pillage", treasure={"money": 1}, enough_for=2))
    arena.put("purse", (13, 8))
    arena.start("walker", "walker", "walker")
    arena.wait(7)
    assert arena.view.crowd().laden.tolist() == [True, True, False]
