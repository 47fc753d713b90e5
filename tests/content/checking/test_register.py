from pathlib import Path

import pytest

from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from shrinehold_tools.loading import load
from tests.authoring import FRONTIER, mistakes, sound, text_at, the_mistake, write_mod


def patcher(folder, keys, requires=("frontier",)):
    return write_mod(folder, {"a.yaml": f"siege_cards: [{{patch: frontier_brazier, {keys}}}]"}, requires)


def test_the_same_id_twice_is_one_error_at_the_later_which_names_the_earlier(tmp_path):
    files = {"a.yaml": "enemies:\n- {id: x, name: A}", "b.yaml": "siege_cards: [{id: x, extends: watchtower}]"}
    found = the_mistake(write_mod(tmp_path / "m", files))
    assert found.file.endswith("b.yaml") and text_at(found).startswith("x,") and found.message.endswith("a.yaml:2")


def test_taking_one_of_the_games_ids_is_told_of_patch(tmp_path):
    assert "`patch`" in the_mistake(write_mod(tmp_path / "m", {"a.yaml": "enemies: [{id: goblin, xp: 9}]"})).hint


def test_a_patch_changes_a_definition_and_those_that_extend_it(tmp_path):
    content = sound(patcher(tmp_path / "a", "cost: {timber: null}, attack: {cooldown: 9, range: 2}"), FRONTIER)
    brazier, beacon = content["frontier_brazier"], content["frontier_beacon"]
    assert (brazier.cost, brazier.attack.cooldown, brazier.attack.element) == ({"metal": 1}, 9, "fire")
    assert (beacon.attack.cooldown, beacon.attack.range) == (9, 5)


def test_patches_apply_in_the_order_of_requires_and_then_of_id(tmp_path):
    a, b = patcher(tmp_path / "a", "name: A"), patcher(tmp_path / "b", "name: B")
    assert load([b, a, FRONTIER])["frontier_brazier"].name == load([FRONTIER, a, b])["frontier_brazier"].name == "B"
    a = patcher(tmp_path / "a", "name: A", requires=["b"])
    assert sound(a, b, FRONTIER)["frontier_brazier"].name == "A"


@pytest.mark.parametrize("keys", ["attack: {range: -1}", "id: other", "extends: watchtower", "wieght: 1", "name: null"])
def test_a_mistake_in_a_patch_is_one_error_in_the_patch(tmp_path, keys):
    assert Path(the_mistake(patcher(tmp_path / "z", keys), FRONTIER).file).parent.name == "z"


def test_a_patch_that_makes_another_mods_key_wrong_is_blamed(tmp_path):
    template = write_mod(tmp_path / "t", {"a.yaml": "siege_cards: [{id: t, abstract: true, effects: [do: hit]}]"})
    mod = write_mod(tmp_path / "z", {"a.yaml": "siege_cards: [{patch: t, type: town}]"}, ["t"])
    found = the_mistake(mod, template)
    assert Path(found.file).parent == mod and "`effects`" in found.message and "a.yaml:1" in found.message


def test_a_patch_does_not_hide_a_mistake_under_it(tmp_path):
    first = write_mod(tmp_path / "a", {"a.yaml": "enemies: [{id: x, name: X, xp: -1}]"})
    second = write_mod(tmp_path / "b", {"a.yaml": "enemies: [{patch: x, xp: 1}]"}, ["a"])
    assert Path(the_mistake(first, second).file).parent == first


def test_a_patch_changes_only_earlier_mods(tmp_path):
    found = the_mistake(patcher(tmp_path / "a", "name: A", requires=()), FRONTIER)
    assert found.code == "patch-order" and "Add `frontier` to `requires`" in found.hint
    own = write_mod(tmp_path / "m", {"a.yaml": "enemies: [{id: x, name: X}, {patch: x, xp: 1}]"})
    assert "this same mod" in the_mistake(own).message


def test_building_on_a_mod_without_requiring_it_is_a_warning(tmp_path):
    files = {"a.yaml": "enemies: [{id: x, extends: frontier_raider}]"}
    assert the_mistake(write_mod(tmp_path / "m", files), FRONTIER).severity == "warning"
    between = write_mod(tmp_path / "between", {}, ["frontier"])
    sound(write_mod(tmp_path / "m", files, ["between"]), between, FRONTIER)


def test_a_reference_must_lead_to_a_definition_of_its_kind(tmp_path):
    text = "enemies: [{id: x, name: X, leaves: {enemy: gobiln}}, {id: y, name: Y, leaves: {enemy: watchtower}}]"
    misspelt, other_kind = mistakes(write_mod(tmp_path / "m", {"a.yaml": text}))
    assert text_at(misspelt).startswith("gobiln") and "did you mean `goblin`?" in misspelt.message
    assert "is in `siege_cards`" in other_kind.message


def test_what_names_a_broken_definition_is_not_blamed_for_it(tmp_path):
    text = "enemies: [{id: x, name: X, leaves: {enemy: y}}, {id: y, name: Y, xp: many}]"
    assert text_at(the_mistake(write_mod(tmp_path / "m", {"a.yaml": text}))).startswith("many")


@pytest.mark.parametrize("text", ["- id: x\n  name: X", "id: x\nname: X", "enemies:\n  id: x\n  name: X", "hello"])
def test_a_file_of_the_wrong_shape_is_one_error(tmp_path, text):
    assert the_mistake(write_mod(tmp_path / "m", {"a.yaml": text})).line == 1


def test_a_key_may_only_hold_an_anchor(tmp_path):
    text = ".base: &base {speed: 2}\nx-tough: &tough {body: 5}\nenemies: [{<<: [*base, *tough], id: one, name: One}]"
    enemy = sound(write_mod(tmp_path / "m", {"a.yaml": text}))["one"]
    assert (enemy.speed, enemy.body) == (2, 5)


def test_the_documents_of_a_file_add_up(tmp_path):
    text = "enemies: [{id: a, name: A}]\n---\nenemies: [{id: b, name: B}]\n---\n---\n"
    text += "enemies:\n  - {id: c, name: C, xp: 1}\n"
    assert all(id in sound(write_mod(tmp_path / "m", {"a.yaml": text})) for id in "abc")
    assert the_mistake(write_mod(tmp_path / "m", {"a.yaml": text.replace("xp: 1", "xp: x")})).line == 7


def test_a_mod_that_leaves_no_small_board_still_has_duels(tmp_path, content):
    small = [id for id, board in content.of(type(content["glade"])).items() if board.size == 7]
    patches = ", ".join(f"{{patch: {id}, rows: {['.' * 9] * 9}}}" for id in small)
    large = sound(write_mod(tmp_path / "m", {"a.yaml": f"boards: [{patches}]"}))
    assert start_match(large, DuelSetup(seed=1)).game.view().state.size == 9


@pytest.mark.parametrize(("last", "said"), [("goblin", None), ("e0", "circle"), ("e9", "limit")])
def test_enemies_may_leave_others_in_any_chain_that_ends_and_is_not_vast(tmp_path, last, said):
    leaves = {"e0": "e1, count: 2", "e1": f"{last}, count: 20", "e9": "goblin, count: 20"}
    enemies = ", ".join(f"{{id: {id}, name: E, leaves: {{enemy: {left}}}}}" for id, left in leaves.items())
    found = mistakes(write_mod(tmp_path / "m", {"a.yaml": f"enemies: [{enemies}]"}))
    assert bool(found) == bool(said) and all(said in each.message for each in found)
