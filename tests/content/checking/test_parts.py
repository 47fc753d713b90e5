"""The checks that no schema can make, as an author meets them."""

import pytest

from shrinehold.content.checking.check import check
from shrinehold.content.diagnostics import CODES
from shrinehold.content.kinds import KINDS
from tests.authoring import FRONTIER, checked, text_at, the_mistake, write_mod


def test_the_games_own_content_and_the_sample_mod_have_no_diagnostics():
    assert checked().diagnostics == checked(FRONTIER).diagnostics == []


@pytest.mark.parametrize(
    ("text", "code", "marked"),
    [
        ("siege_cards: [{id: x, extends: watchtower, weight: 0}]", "never-offered", "0"),
        ("siege_cards: [{id: x, extends: watchtower, first_day: 500}]", "never-offered", "500"),
        ("siege_cards: [{id: x, extends: watchtower, cost: {money: 5000}}]", "unpayable", "5000"),
        ("siege_cards: [{id: x, name: X, type: spell, effects: [{do: hit, radius: 7}]}]", "rule", "7"),
        ("enemies: [{id: x, name: X, traits: [flesh], armour: [pieces: 1]}]", "armour-on-flesh", "armour"),
    ],
)
def test_a_definition_that_cannot_work_is_reported_at_the_key_at_fault(tmp_path, text, code, marked):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": text}))
    assert found.code == code in CODES and text_at(found).startswith(marked)


@pytest.mark.parametrize(("damage", "codes"), [("normal", ["invulnerable"]), ("heavy", []), ("haevy", ["bad-value"])])
def test_an_enemy_that_nothing_can_hurt_is_an_error_unless_the_answer_is_merely_broken(tmp_path, damage, codes):
    text = f"""
        siege_cards: [{{id: tower, name: T, type: defender, attack: {{damage: {damage}}}}}]
        enemies: [{{id: knight, name: K, armour: [types: [heavy]]}}]
    """
    found = check(KINDS, write_mod(tmp_path / "game", {"a.yaml": text})).diagnostics
    assert [each.code for each in found] == codes


def test_a_circle_that_a_mod_closes_is_reported_in_the_mod_alone(tmp_path):
    text = "unlocks: [{patch: crop_rotation, after: [tithe_barns]}]"
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": text}))
    assert found.file.endswith("a.yaml") and "comes `after` itself" in found.message
