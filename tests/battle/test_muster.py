import pytest
from msgspec.structs import replace

from shrinehold.battle.bands.muster import OPPONENTS, QUARTERS, Muster, level_of_skirmish, skirmish_setup
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.opening import rival_budget
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.library import Content
from shrinehold.core import Refused
from shrinehold.core.dice import Dice


def test_a_band_is_raised_within_its_budget_and_its_quarters(content):
    poor, rich = (Muster.on_budget(content, budget, Dice(1)) for budget in (36, 999))
    poor.recruit(content["knight_class"])
    with pytest.raises(Refused, match="24 money short"):
        poor.recruit(content["knight_class"])
    for _ in range(QUARTERS):
        rich.recruit(content["mage_class"])
    with pytest.raises(Refused, match="quarters"):
        rich.recruit(content["mage_class"])
    assert (poor.money, rich.money) == (6, 999 - sum(content["mage_class"].cost.values()) * QUARTERS)


def test_suggesting_and_dismissing_neither_make_nor_lose_money(content):
    muster = Muster.on_budget(content, 200, Dice(1))
    for _ in range(3):
        muster.suggest()
        assert 0 <= muster.money == 200 - sum(worth(content, each) for each in muster.recruits)
    muster.disband()
    with pytest.raises(Refused):
        muster.band()
    assert muster.money == 200


def test_an_easy_skirmish_has_fewer_foes_and_a_hard_one_cleverer_foes(content):
    easy, normal, hard = setups = [skirmish_setup(BattleSetup(difficulty=level)) for level in OPPONENTS]
    assert [each.opponent for each in setups] == ["greedy", "greedy", "lookahead"]
    assert [level_of_skirmish(each) for each in setups] == list(OPPONENTS)
    assert rival_budget(content, easy, "rout") < rival_budget(content, normal, "rout")
    assert rival_budget(content, hard, "rout") == rival_budget(content, normal, "rout")


def test_the_sieges_waves_set_the_foes_budget_only_at_a_difficulty_that_the_battle_does_not_list(content):
    retuned, added = replace(content["hard"], waves=300), replace(content["hard"], id="brutal", waves=300)
    modded = Content([*(each for each in content if each is not content["hard"]), retuned, added])
    hard, brutal = (BattleSetup(difficulty=id, budget=100) for id in ("hard", "brutal"))
    assert rival_budget(modded, hard, "rout") == rival_budget(content, hard, "rout") > 100
    assert rival_budget(modded, brutal, "rout") == 200
