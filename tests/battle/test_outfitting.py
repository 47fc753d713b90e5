import gc
import weakref

import pytest

from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.outfitting import Purse, faults, given, without, worth
from shrinehold.battle.bands.recruiting import gather_monsters, raise_band
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Refused
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice

KNIGHT = Recruit(name="Aldric", kind="knight_class")


def having(content, *ids, recruit=KNIGHT):
    for id in ids:
        recruit = given(content, recruit, content[id])
    return recruit


def test_a_skill_is_bought_with_resources(content):
    purse = Purse({"timber": 5, "metal": 4})
    bill = purse.bill(content, KNIGHT, having(content, "lance_charge"))
    purse.pay(bill)
    with pytest.raises(Refused, match="1 timber, 4 metal short"):
        purse.pay(bill)
    assert purse.stores == {"timber": 2, "metal": 0}


def test_only_before_a_skirmish_is_all_paid_in_money_and_paid_back(content):
    sword, spear = content["arming_sword"].cost, content["boar_spear"].cost
    armed = having(content, "arming_sword")
    rearmed = having(content, "boar_spear", recruit=armed)
    assert Purse({}, skirmish=True).bill(content, armed, rearmed) == {
        "money": sum(spear.values()) - sum(sword.values())
    }
    assert Purse({}).bill(content, armed, rearmed) == spear


def test_a_second_class_gives_its_skills_but_not_its_equipment(content):
    with pytest.raises(Refused):
        having(content, "ice_lance")
    recruit = having(content, "mage_class", "ice_lance", "counter_frost")
    assert list(kit_of(content, recruit).abilities) == [None, "ice_lance"]
    with pytest.raises(Refused):
        having(content, "ember_staff", recruit=recruit)


def test_there_is_one_second_class_and_its_skills_go_with_it(content):
    recruit = having(content, "cleave", "mage_class", "ice_lance", "counter_frost", "rogue_class")
    assert (recruit.second, recruit.skills, recruit.reaction) == ("rogue_class", ("cleave",), None)
    assert without(content, recruit, content["rogue_class"]) == having(content, "cleave")


def test_a_unit_sets_one_reaction_wears_one_piece_in_a_slot_and_carries_two_items(content):
    recruit = having(content, "retaliate", "opportunity_attack", "arming_sword", "great_axe", "antidote", "antidote")
    assert (recruit.reaction, recruit.equipment) == ("opportunity_attack", ("great_axe",))
    with pytest.raises(Refused, match="only 2"):
        having(content, "fire_flask", recruit=recruit)


def test_equipment_changes_a_units_numbers(content):
    kit = kit_of(content, having(content, "boar_spear", "full_plate", "swift_boots"))
    assert (kit.attack.range, kit.guard, kit.speed, kit.move) == (2, 4, 120, 4)


@pytest.mark.parametrize("budget", [60, 200, 480, 2000])
def test_made_up_bands_keep_to_the_rules_and_the_budget(content, budget):
    for seed in range(5):
        for band in (raise_band(content, budget, Dice(seed)), gather_monsters(content, "woodland", budget, Dice(seed))):
            assert sum(worth(content, each) for each in band.recruits) <= budget
            assert len({each.name for each in band.recruits}) == len(band.recruits) <= 12
            assert not [fault for each in band.recruits for fault in faults(content, each)]


@pytest.mark.parametrize(
    "wrong",
    [{"kind": "nobody"}, {"skills": ("ice_lance",)}, {"skills": ("antidote",)}, {"reaction": "retaliate"},
     {"equipment": ("arming_sword", "great_axe")}, {"second": "knight_class"}, {"items": ("cleave",)}],
)  # fmt: skip
def test_a_band_that_breaks_the_rules_is_a_bad_setup(content, wrong):
    band = Band(recruits=(Recruit(**{"name": "A", "kind": "knight_class", **wrong}),))
    with pytest.raises(BadSetup):
        Battle.start(content, BattleSetup(band=band))


def test_content_that_has_been_replaced_is_not_kept_alive_by_a_battle_that_used_it(content):
    old = Content(content)
    Battle.start(old, BattleSetup())
    kept = weakref.ref(old)
    del old
    gc.collect()
    assert kept() is None
