import pytest

from shrinehold.duel.actions import Attack
from shrinehold.duel.events import Unanswered
from tests.duel.table import Table, letters


@pytest.mark.parametrize(("at", "facing"), [((4, 1), "east"), ((3, 3), "south"), ((1, 1), "north"), ((0, 2), "west")])
def test_the_attacker_pays_turns_to_the_target_and_deals_its_attack(at, facing):
    table = Table()
    attacker, foe = table.put((2, 2), weapon={"range": 3, "attack": 2, "cost": 2}), table.foe(at, weapon={"attack": 0})
    table.put((3, 2))  # What is in between does not matter.
    table.do(Attack(attacker.id, at))
    assert (attacker.energy, attacker.facing, letters(foe)) == (1, facing, "r--")


def test_a_distant_dead_friendly_or_unaffordable_target_is_refused():
    table = Table()
    attacker, unarmed = table.put((2, 2), energy=2), table.put((4, 3), card="field_medic")
    table.foe((3, 3), "rrr"), table.foe((2, 1), "r"), table.put((1, 2))
    assert "2 steps away" in table.refusal(Attack(attacker.id, (3, 3)))
    assert "no weapon" in table.refusal(Attack(unarmed.id, (3, 3)))
    table.do(Attack(attacker.id, (2, 1)))
    assert (
        table.refusal(Attack(attacker.id, (2, 1))) == table.refusal(Attack(attacker.id, (1, 2))) == "Choose an enemy."
    )
    attacker.energy = 0
    assert "takes 1 energy" in table.refusal(Attack(attacker.id, table.foe((3, 2)).cell))


@pytest.mark.parametrize(
    ("at", "answered"),
    [((3, 2), True), ((2, 2), True), ((4, 2), True), ((1, 2), False), ((2, 3), False), ((3, 4), False), ((3, 0), True)],
)
def test_a_survivor_strikes_back_for_free_at_what_it_faces(at, answered):
    table = Table()
    attacker = table.put(at, weapon={"range": 3})
    foe = table.foe((3, 3), facing="north", energy=0, weapon={"range": 3, "cost": 2})
    table.do(Attack(attacker.id, foe.cell))
    assert (letters(attacker), letters(foe), foe.facing) == ("rr-" if answered else "rrr", "rr-", "north")


def test_the_dead_and_those_who_cannot_reach_do_not_strike_back():
    table = Table()
    attacker = table.put((2, 3), weapon={"range": 2})
    for foe in table.foe((4, 3)), table.foe((3, 3), "r"):
        table.do(Attack(attacker.id, foe.cell))
    assert letters(attacker) == "rrr"


def test_each_strike_first_or_back_wears_the_weapon_until_it_breaks():
    table = Table()
    attacker, foe = table.put((2, 3), weapon={"durability": 2}), table.foe((3, 3), weapon={"durability": 1})
    table.do(Attack(attacker.id, foe.cell))
    assert (attacker.uses, foe.weapon) == (1, None)
    table.do(Attack(attacker.id, foe.cell))
    assert (attacker.weapon, letters(attacker)) == (None, "rr-")


def test_when_a_cards_weapon_breaks_its_bearer_takes_up_its_own_again():
    table = Table()
    own = table.hero.weapon
    table.play("iron_sword", (0, 3)), table.play("bow", (0, 3))
    uses = table.hero.uses
    foe, table.hero.energy = table.foe((2, 3), "r" * (uses + 1)), uses
    for _ in range(uses):
        table.do(Attack(0, foe.cell))
    assert (letters(foe), table.hero.weapon, table.hero.arms) == ("r" + "-" * uses, own, None)


@pytest.mark.parametrize(("at", "left"), [((2, 3), "rr-"), ((3, 2), "r--")])
def test_a_shield_takes_1_off_a_strike_from_a_cell_that_it_faces(at, left):
    table = Table()
    attacker, foe = table.put(at, weapon={"attack": 2}), table.foe((3, 3), weapon={"block": 1})
    table.do(Attack(attacker.id, foe.cell))
    assert letters(foe) == left


def test_a_shield_blocks_a_strike_back_too():
    table = Table()
    attacker = table.put((2, 3), weapon={"block": 1})
    table.do(Attack(attacker.id, table.foe((3, 3)).cell))
    assert letters(attacker) == "rrr"


@pytest.mark.parametrize(
    ("foe", "why"),
    [
        ({"hearts": "r"}, "dead"),
        ({"card": "field_medic"}, "unarmed"),
        ({"facing": "east"}, "turned"),
        ({"statuses": ["frozen"], "weapon": {"range": 2}}, "forbidden"),
        ({}, "far"),
        ({"weapon": {"range": 2}}, None),
    ],
)
def test_the_rules_tell_why_nobody_strikes_back(foe, why):
    table = Table()
    attacker, target = table.put((2, 2), weapon={"range": 2}), table.foe((4, 2), **foe)
    told = [each for each in table.do(Attack(attacker.id, target.cell)) if isinstance(each, Unanswered)]
    assert [(each.who.id, each.why, bool(each.reason)) for each in told] == ([(target.id, why, True)] if why else [])
