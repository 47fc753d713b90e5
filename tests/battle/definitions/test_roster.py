import pytest

from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import Equipment, Monster, UnitClass
from shrinehold.battle.definitions.veterans import Promotion
from shrinehold.content.definition import plain
from tests.art.roster import BATTLE, looks
from tests.authoring import mistakes, write_mod

SKILL = "skills: [{id: x, extends: smite, name: X}]"
REACTION = "reactions: [{id: x, extends: quicken, name: X}]"


def test_there_is_enough_of_everything(content):
    least = {UnitClass: 5, Equipment: 20, Item: 8, Monster: 15, Horoscope: 12}
    assert all(len(content.of(kind)) >= count for kind, count in least.items())
    assert all(len(each.skills) >= 6 for each in content.of(UnitClass).values())
    assert sum(bool(each.cast) for each in content.of(Reaction).values()) >= 3


def test_somebody_can_have_each_skill_and_reaction(content):
    taught = {id for each in content.of(UnitClass).values() for id in (*each.skills, *each.teaches, *each.reactions)}
    innate = {id for each in content.of(Monster).values() for id in each.skills}
    innate |= {id for each in content.of(Monster).values() if each.boss for one in each.boss.phases for id in one.moves}
    taught |= {id for each in content.of(Promotion).values() for id in (*each.skills, *each.teaches)}
    assert taught | innate == {*content.of(Skill), *content.of(Reaction)}


def test_text_is_made_from_the_fields(content):
    texts = {
        id: plain(content[id].text(content)) for id in ("shield_slam", "counter_spark", "full_plate", "the_hunter")
    }
    assert texts == {
        "shield_slam": "A foe next to it. Deal 6 damage. Shove 1 hex (3 damage if blocked). Add 30 to its wait. "
        "Rests 1 turn.",
        "counter_spark": "Reaction, when attacked with a spell: Cast Spark Bolt back. Deal 9 damage.",
        "full_plate": "+3 guard, +15 wait.",
        "the_hunter": "Its omens are drawn anew for each battle. In a scenario: Archer: +1 range. "
        "Dark skills: -2 damage.",
    }


def test_no_two_things_share_a_picture():
    drawings = [look.drawing for look in looks(BATTLE).values()]
    assert all(drawings) and len({"".join(each.split()) for each in drawings}) == len(drawings) > 100


@pytest.mark.parametrize(
    ("ware", "teacher"),
    [
        (SKILL, "classes: [{patch: mage_class, skills: [x]}]"),
        (SKILL, "monsters: [{patch: harpy, skills: [x]}]"),
        (SKILL, "reactions: [{patch: counter_flame, cast: x}]"),
        (REACTION, "classes: [{patch: mage_class, reactions: [x]}]"),
        (REACTION, "monsters: [{patch: harpy, reaction: x}]"),
    ],
)
def test_a_skill_or_reaction_is_warned_of_until_somebody_can_use_it(tmp_path, ware, teacher):
    def warned(name, files):
        found = mistakes(write_mod(tmp_path / name, files))
        return [(each.severity, each.code) for each in found if "`x`" in each.message]

    assert warned("alone", {"a.yaml": ware}) == [("warning", "never-offered")]
    assert warned("taught", {"a.yaml": ware, "b.yaml": teacher}) == []
