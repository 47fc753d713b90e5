from pathlib import Path

import pytest

from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from tests.authoring import FRONTIER, mistakes, sound, text_at, the_mistake, write_mod

TOWER = """
    siege_cards:
      - id: tower
        name: Tower
        type: defender
        cost: {timber: 3, metal: 1}
        attack: {damage: [heavy, cursed], element: fire, range: 4}
"""


def tower_mod(tmp_path, cards, tower=TOWER):
    return write_mod(tmp_path / "m", {"tower.yaml": tower, "more.yaml": f"siege_cards: [{cards}]"})


def test_mappings_merge_key_by_key():
    beacon = sound(FRONTIER)["frontier_beacon"]
    assert beacon.cost == {"timber": 3, "metal": 3}
    assert (beacon.name, beacon.attack.range, beacon.attack.cooldown) == ("Frontier Beacon", 5, 1.5)


def test_lists_replace(tmp_path):
    assert sound(tower_mod(tmp_path, "{id: x, extends: tower, attack: {damage: [area]}}"))["x"].attack.damage == (
        "area",
    )


def test_null_removes_an_inherited_key(tmp_path):
    child = sound(tower_mod(tmp_path, "{id: x, extends: tower, cost: {metal: null}, attack: {element: ~}}"))["x"]
    assert child.cost == {"timber": 3} and child.attack.element is None


def test_null_cannot_remove_a_required_key(tmp_path):
    found = the_mistake(tower_mod(tmp_path, "{id: x, extends: spike_pit, attack: null}"))
    assert text_at(found).startswith("null") and "`attack` is required" in found.message


def test_a_list_of_parents_merges_left_to_right(tmp_path):
    far = "{id: far, name: Far, type: defender, attack: {range: 9}}"
    content = sound(tower_mod(tmp_path, f"{{id: x, extends: [tower, far]}}, {{id: y, extends: [far, tower]}}, {far}"))
    assert (content["x"].attack.range, content["x"].attack.element, content["y"].attack.range) == (9, "fire", 4)


def test_a_chain_may_be_any_length(tmp_path):
    chain = ", ".join(f"{{id: t{n}, extends: t{n + 1}}}" for n in range(1500))
    assert sound(tower_mod(tmp_path, f"{chain}, {{id: t1500, extends: tower}}"))["t0"].attack.range == 4


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("range: 4", "range: -4", 6),
        ("range", "rnage", 6),
        ("attack", "atack", 6),
        ("defender", "defendr", 4),
        ("name: Tower", "weight: 2", 2),
        ("timber: 3", "timber: 5000", 5),
        ("name: Tower", "name: Tower #1", 3),
        ("name: Tower", "name: Tower\n        art: gone.svg", 4),
        ("name: Tower", "extends: nothing_at_all", 3),
    ],
)
def test_a_mistake_in_a_parent_with_ten_children_is_one_error_in_the_parents_file(tmp_path, old, new, line):
    children = [f"{{id: c{n}, extends: tower, cost: {{food: {n}}}, attack: {{power: 2}}}}" for n in range(10)]
    found = the_mistake(tower_mod(tmp_path, ", ".join([*children, "{id: g, extends: c1}"]), TOWER.replace(old, new)))
    assert (Path(found.file).name, found.line) == ("tower.yaml", line)


def test_a_childs_own_mistake_is_not_hidden_by_its_parents(tmp_path):
    mod = tower_mod(tmp_path, "{id: x, extends: tower, attack: {range: -1}}", TOWER.replace("range: 4", "range: -4"))
    assert [text_at(each)[:2] for each in mistakes(mod)] == ["-1", "-4"]


def test_a_child_of_another_type_inherits_only_the_keys_of_that_type(tmp_path):
    spell = "id: x, extends: tower, type: spell, effects: [do: hit]"
    for keys in (spell, f"{spell}, attack: null"):
        child = sound(tower_mod(tmp_path, f"{{{keys}}}"))["x"]
        assert (child.type, child.cost) == ("spell", {"timber": 3, "metal": 1})
    assert text_at(the_mistake(tower_mod(tmp_path, f"{{{spell}, attack: {{range: 2}}}}"))).startswith("attack")


def test_a_child_that_makes_an_inherited_key_wrong_is_blamed_and_told_where_the_key_is_from(tmp_path):
    template = "{id: armed, abstract: true, attack: {range: 2}}"
    found = the_mistake(
        tower_mod(tmp_path, f"{template}, {{id: x, name: X, extends: armed, type: spell, effects: [do: hit]}}")
    )
    assert (
        text_at(found).startswith("extends: armed")
        and "more.yaml:1" in found.message
        and "`attack: null`" in found.hint
    )


def test_a_mistake_under_an_anchor_is_reported_once(tmp_path):
    cards = "{id: x, extends: tower, attack: &a {range: 0}}, {id: y, extends: tower, attack: *a}"
    assert text_at(the_mistake(tower_mod(tmp_path, cards))).startswith("0}")


@pytest.mark.parametrize(
    ("cards", "cycle"),
    [
        ("{id: a, extends: a}", "`a` -> `a`"),
        ("{id: a, extends: b}, {id: b, extends: [tower, c]}, {id: c, extends: a}", "`c` -> `a` -> `b` -> `c`"),
        ("{id: d, extends: a}, {id: a, extends: b}, {id: b, extends: a}", "`b` -> `a` -> `b`"),
    ],
)
def test_a_cycle_is_one_error_that_spells_it_out(tmp_path, cards, cycle):
    assert the_mistake(tower_mod(tmp_path, cards)).message.endswith(f": {cycle}")


def test_a_parent_must_be_of_the_same_kind(tmp_path):
    assert "`goblin` is in `enemies`" in the_mistake(tower_mod(tmp_path, "{id: x, extends: goblin}")).message


def test_a_patch_that_breaks_a_definitions_own_rule_is_blamed_and_not_the_game(tmp_path):
    mod = write_mod(tmp_path / "dull", {"a.yaml": "events:\n  - patch: golden_harvest\n    choices: []\n"})
    mistake = the_mistake(mod)
    assert "does nothing" in mistake.message and (mistake.file, mistake.line) == (str(mod / "a.yaml"), 2)


def test_an_abstract_parent_may_lack_keys_and_is_no_card_itself(tmp_path):
    base = "{id: base, abstract: true, type: defender, cost: {timber: 2}}, {id: cheap, abstract: true, cost: {food: 1}}"
    content = sound(tower_mod(tmp_path, f"{base}, {{id: real, name: R, extends: [base, cheap], attack: {{range: 3}}}}"))
    assert "base" not in content and "cheap" not in content and content["real"].cost == {"timber": 2, "food": 1}


def test_what_a_template_lacks_is_asked_of_its_child_and_its_own_mistake_of_itself(tmp_path):
    cards = "{id: base, abstract: true, type: defender, %s: 3}, {id: real, name: R, extends: base%s}"
    assert text_at(the_mistake(tower_mod(tmp_path, cards % ("weight", "")))).startswith("{id: real")
    assert text_at(the_mistake(tower_mod(tmp_path, cards % ("wieght", ", attack: {range: 2}")))).startswith("wieght")


def test_nothing_can_name_a_template(tmp_path):
    enemies = "enemies: [{id: t, abstract: true}, {id: x, name: X, leaves: {enemy: t}}]"
    assert "is `abstract`" in the_mistake(write_mod(tmp_path / "m", {"a.yaml": enemies})).message


def test_a_variant_hero_uses_the_cards_of_all_that_it_extends(tmp_path):
    heroes = "heroes: [{id: variant, name: Mine, extends: warrior}, {id: heir, extends: variant}]"
    content = sound(write_mod(tmp_path / "m", {"a.yaml": heroes}))
    assert content["heir"].owns(content["war_axe"]) and not content["mage"].owns(content["war_axe"])
    match = start_match(content, DuelSetup(seed=1, hero="heir", rival="warrior", opponent="random"), "random")
    match.step(30)
    assert match.game.view().own.hero == "heir"
