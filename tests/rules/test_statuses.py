import pytest

from shrinehold.duel.actions import Attack, Move
from shrinehold.rules.statuses import Held
from tests.duel.table import letters
from tests.rules.duels import spell, table_with


@pytest.mark.parametrize(
    ("stacking", "by_round"),
    [
        ("strongest", [3, 3, 0]),
        ("add", [5, 5, 0]),
        ("replace", [3, 0, 0]),
        ("separate", [5, 2, 0]),
        ("overlap", [3, 2, 0]),
    ],
)
def test_a_status_that_is_given_again_stacks_as_it_says(stacking, by_round):
    twice = "{do: apply, status: might, stacks: 2, for: 2}, {do: apply, status: might, stacks: 3, for: 1}"
    table = table_with(spell(twice, "friend"), might=f"stacking: {stacking}, adds: {{attack: stacks}}")
    table.play("odd", table.hero.cell)
    bonuses = []
    for _ in by_round:
        bonuses.append(table.world.attack(table.hero) - 1)
        table.end(2)
    assert bonuses == by_round and table.hero.statuses == ()


def test_changes_are_added_then_scaled_then_bounded_in_whatever_order_they_were_given():
    table = table_with(capped="at_most: {attack: 7}", doubled="scales: {attack: 200}", raised="adds: {attack: 2}")
    assert table.world.attack(table.put((2, 2), statuses=["doubled", "raised"])) == 6
    assert table.world.attack(table.put((3, 2), weapon={"attack": 3}, statuses=["capped", "doubled", "raised"])) == 7


def test_raising_a_stat_does_not_forbid_the_deed_of_the_same_name():
    table = table_with(raised="adds: {attack: 1}", bound="forbids: [attack]")
    foe = table.foe((3, 2), "rrrr", facing="east")
    assert table.refusal(Attack(table.put((3, 1), statuses=["bound"]).id, foe.cell)) == "Bound: It cannot attack."
    table.do(Attack(table.put((2, 2), statuses=["raised"]).id, foe.cell))
    assert letters(foe) == "rr--"


def test_immunity_keeps_a_status_off_and_silences_a_keyword():
    table = table_with(grounded="immune: [flight, web]")
    bat = table.foe((2, 2), card="giant_bat", statuses=["grounded"])
    table.play("spider_web", bat.cell)
    assert table.world.shown(bat).keys() & {"grounded", "flight", "web"} == {"grounded"}


def test_one_that_may_not_use_its_powers_keeps_only_its_tags():
    table = table_with(hushed="forbids: [use_powers]")
    sapling = table.foe((2, 2), card="sapling", statuses=["hushed"])
    assert "nature" in table.world.tags(sapling)
    table.play("spark", sapling.cell)
    assert not sapling.alive and not table.tiles("nature")


def test_a_status_hears_only_its_own_running_out_and_knows_who_gave_it():
    debt = "lasts: 2, triggers: [{when: expired, effects: [{do: grant, heart: stone, to: source}]}]"
    table = table_with(spell("{do: apply, status: debt}, {do: web}", "enemy"), debt=debt)
    table.play("odd", table.rival.cell)
    table.end(2)
    assert "stone" not in table.hero.hearts
    table.end(2)
    assert table.hero.hearts.count("stone") == 1


def test_cleansing_takes_only_ailments_and_removing_can_take_single_stacks():
    table = table_with(spell("{do: remove, which: harmful}, {do: remove, status: sharpness, stacks: 1}", "friend"))
    table.hero.statuses = (Held("web"), Held("sharpness", 3), Held("flight"))
    table.world.survey()
    table.play("odd", table.hero.cell)
    assert table.world.shown(table.hero) == {"sharpness": 2, "flight": 1}


def test_an_aura_holds_only_while_its_bearer_stands_near():
    table = table_with("auras: [{to: {who: friends, within: 1}, adds: {attack: 2}, status: flight}]")
    bearer, friend = table.put((2, 2), "r", card="odd"), table.put((3, 2))
    assert [table.world.attack(each) for each in (bearer, friend)] == [1, 3] and table.has(friend, "flight")
    table.do(Move(friend.id, (4, 2)))
    assert table.world.attack(friend) == 1 and not table.has(friend, "flight")
    table.do(Move(friend.id, (3, 2)))
    bearer.seat = 1
    table.world.survey()
    table.play("spark", bearer.cell)
    assert table.world.attack(friend) == 1


def test_auras_that_ask_about_what_they_change_count_no_aura():
    table = table_with("auras: [{to: friends, adds: {attack: {stat: attack}}}]")
    pair = table.put((2, 2), card="odd", statuses=["sharpness"]), table.put((3, 2), card="odd")
    assert [table.world.attack(each) for each in pair] == [3, 3]


def test_a_change_can_depend_on_what_the_blow_is():
    table = table_with("auras: [{scales: {damage_taken: 0}, if: {by: spell}}]")
    foe = table.foe((3, 2), card="odd", facing="east")
    table.play("spark", foe.cell)
    table.do(Attack(table.put((2, 2)).id, foe.cell))
    assert letters(foe) == "rr-"
