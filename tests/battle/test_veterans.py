"""Experience, traits, scars, promotions, deep skills and finds; side goals and what a win earns."""

import pytest
from msgspec.structs import replace

from shrinehold.battle.aftermath import aftermath
from shrinehold.battle.bands import outfitting, veterans
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.levels import level_of, xp_for
from shrinehold.battle.combat import health
from shrinehold.battle.definitions.units import Equipment, UnitClass
from shrinehold.battle.events import Hurt
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.side_goals import find_for
from shrinehold.core import Refused
from shrinehold.core.bands import Record, Recruit
from shrinehold.core.dice import Dice
from tests.battle.arena import Arena, at, dummy, of, unit

KNIGHT = Recruit(name="Aldric", kind="knight_class")


def at_level(content, level, **more):
    return replace(KNIGHT, xp=xp_for(content, level), **more)


def won(content, fallen=0, foe="goblin_cutter", **more):
    """The first knight slays the one foe. The last friend sits on the bench."""
    friends = [unit("knight_class", 0, row) for row in (4, 0, 1, 2)]
    arena = Arena(content, friends, [unit(foe, 1, health=1)], **more)
    arena.units[3].hex = NOWHERE
    for each in arena.units[1 : 1 + fallen]:
        health.kill(arena.game.world, each, None, ())
    arena.use(arena.units[4])
    return aftermath(content, arena.view)


def test_those_who_fought_gain_experience_and_a_record_and_the_killer_most(content):
    after, points = won(content), content["battle_rules"].experience
    shared = points.fought + points.won + points.clean
    assert [each.xp for each in after.growth] == [shared + points.kill, shared, shared, 0]
    assert after.recruits[0].record == Record(battles=1, wins=1, kills=1, dealt=1)
    assert (after.benched, after.recruits[3].record) == ((3,), Record())


def test_a_clean_win_earns_more_than_one_with_a_loss_and_that_more_than_a_bloody_one(content):
    clean, one, two = (won(content, fallen) for fallen in range(3))
    assert clean.spoils > one.spoils > two.spoils and clean.growth[0].xp > one.growth[0].xp
    assert (clean.clean, one.clean) == (True, False)


def test_a_fall_leaves_a_scar_up_to_the_most(content):
    after = won(content, 1)
    fallen = after.recruits[1]
    assert (fallen.scars, fallen.record.falls) == ((after.growth[1].scar,), 1)
    assert fallen.wounds == kit_of(content, fallen).health and outfitting.worth(content, replace(fallen, xp=0)) < 30
    for seed in range(5):
        fallen = veterans.scarred(content, fallen, Dice(seed))
    assert len(set(fallen.scars)) == len(fallen.scars) == content["battle_rules"].experience.most_scars


def test_levels_bring_health_damage_worth_and_two_traits(content):
    veteran = veterans.trained_by(content, KNIGHT, xp_for(content, 5))
    assert (level_of(content, veteran), len(set(veteran.traits))) == (5, 2)
    assert level_of(content, replace(veteran, xp=veteran.xp - 1)) == 4
    assert outfitting.worth(content, veteran) > outfitting.worth(content, KNIGHT)
    arena = Arena(content, [unit("knight_class", 0, xp=veteran.xp)], [dummy(1)])
    assert of(arena.use(arena.units[1]), Hurt)[0].terms[1] == ("experience", 2)
    assert arena.units[0].health == kit_of(content, KNIGHT).health + 8


def test_each_class_has_two_promotions_that_change_its_look_and_its_skills(content):
    for kind in content.of(UnitClass):
        due = replace(at_level(content, 3), kind=kind)
        kits = [
            kit_of(content, veterans.promoted(content, due, each.id)) for each in veterans.promotions_for(content, due)
        ]
        assert (
            len({each.look for each in (*kits, kit_of(content, due))})
            == len({tuple(each.abilities) for each in kits}) + 1
            == 3
        )


@pytest.mark.parametrize(
    ("level", "has", "wanted", "why"),
    [(2, None, "paladin", "level 3"), (3, None, "ranger", "cannot become"), (9, "paladin", "juggernaut", "already")],
)
def test_a_promotion_needs_the_level_and_the_class_and_comes_once(content, level, has, wanted, why):
    with pytest.raises(Refused, match=why):
        veterans.promoted(content, at_level(content, level, promotion=has), wanted)


def test_a_deep_skill_must_be_reached_and_rare_equipment_is_never_sold(content):
    def for_sale(recruit):
        return {each.id for each in outfitting.wares(content, recruit)}

    deep = {"steel_whirl", "holy_ground", "quake_blow"}
    assert not deep & for_sale(KNIGHT) and {each.id for each, _ in outfitting.out_of_reach(content, KNIGHT)} == deep
    assert deep & for_sale(at_level(content, 9)) == {"steel_whirl"}
    assert deep & for_sale(at_level(content, 4, promotion="paladin")) == {"steel_whirl"}
    paladin = at_level(content, 5, promotion="paladin")
    assert deep & for_sale(paladin) == {"steel_whirl", "holy_ground"}
    assert not any(content.of(Equipment)[id].rare for id in for_sale(paladin) & set(content.of(Equipment)))


def test_a_promotions_skill_outlasts_a_change_of_second_class(content):
    paladin = at_level(content, 5, promotion="paladin", skills=("holy_ground",))
    assert outfitting.given(content, paladin, content["mage_class"]).skills == ("holy_ground",)


def test_a_slain_boss_yields_a_find_that_is_not_locked(content):
    after = won(content, foe="bog_hag")
    assert content[after.finds[0]].rare and after.recruits[0].record.bosses == 1 and not won(content).finds
    others = [id for id, each in content.of(Equipment).items() if each.rare and id != "bloodstone"]
    assert {find_for(content, seed, others) for seed in range(9)} == {"bloodstone"}


def test_a_side_goal_earns_its_prize_only_if_it_is_met(content):
    prize, plain = content["battle_side_goals/from_the_heights"].prize, won(content, side_goal="from_the_heights")
    met = won(content, side_goal="from_the_heights", grounds={at(0): "hill"})
    assert (met.side_goal_met, plain.side_goal_met, met.growth[1].xp - plain.growth[1].xp) == (True, False, prize.xp)
    swift = won(content, side_goal="swift_victory")
    assert swift.spoils - plain.spoils == content["battle_side_goals/swift_victory"].prize.money


def test_a_side_goal_to_avoid_something_fails_as_that_happens(content):
    arena = Arena(content, [dummy(0, health=53)], [dummy(1)], side_goal="guard_the_captain")
    arena.until_turn_of(arena.units[1])
    assert arena.view.side_goal().state == "open"
    arena.use(arena.units[0])
    assert arena.view.side_goal().state == "failed"


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "A\x00", "Wren"])
def test_a_name_must_be_short_readable_and_free(name):
    assert veterans.renamed(KNIGHT, "  Sir  [b]Ælf ").name == "Sir [b]Ælf"
    with pytest.raises(Refused):
        veterans.renamed(KNIGHT, name, ["Wren"])
