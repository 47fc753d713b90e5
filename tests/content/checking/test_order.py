import os

from shrinehold.mods.loading import examine
from tests.authoring import FRONTIER, copy_of_frontier, mistakes, sound, text_at, the_mistake, write_mod


def test_mods_load_in_the_order_of_requires_and_then_of_id(tmp_path):
    mods = [write_mod(tmp_path / id, {}, needs) for id, needs in [("d", []), ("a", ["c"]), ("c", []), ("b", [])]]
    assert [mod.id for mod in examine(mods).mods] == ["shrinehold", "b", "c", "a", "d"]


def test_a_required_mod_that_is_missing_is_the_only_error(tmp_path):
    files = {"a.yaml": "enemies: [{id: x, extends: frontier_raider}]"}
    found = the_mistake(write_mod(tmp_path / "m", files, ["frontier"]))
    assert (found.code, text_at(found)) == ("unknown-mod", "frontier]")


def test_a_misspelt_required_mod_gets_the_nearest_name(tmp_path):
    assert "did you mean `frontier`?" in the_mistake(write_mod(tmp_path / "m", {}, ["fronteir"]), FRONTIER).message


def test_a_cycle_of_requires_is_spelled_out(tmp_path):
    found = the_mistake(write_mod(tmp_path / "a", {}, ["b"]), write_mod(tmp_path / "b", {}, ["a"]))
    assert found.message.endswith("`a` -> `b` -> `a`")


def test_two_mods_with_one_id_are_one_error_and_one_mod_named_twice_is_none(tmp_path):
    assert the_mistake(FRONTIER, copy_of_frontier(tmp_path)).code == "duplicate-id"
    assert sound(FRONTIER, FRONTIER / ".." / "frontier").digest == sound(FRONTIER).digest


def test_a_folder_without_a_manifest_is_told_what_it_lacks(tmp_path):
    mod = copy_of_frontier(tmp_path)
    (mod / "mod.yaml").rename(mod / "mod.yml")
    assert "mod.yml" in the_mistake(mod).hint


def test_files_of_both_endings_are_found_at_any_depth_and_hidden_ones_are_not(tmp_path):
    names = ["a.yml", "deep/er/b.yaml", "C.YAML"]
    files = {name: f"enemies: [{{id: x{number}, name: X}}]" for number, name in enumerate(names)}
    junk = dict.fromkeys([".github/workflows/ci.yml", "._a.yml", "notes.txt", "a.yml~"], "on: [")
    assert len(sound(write_mod(tmp_path / "m", files | junk))) == len(sound()) + 3


def test_examples_in_a_mod_are_not_content(tmp_path):
    files = {"tests/a.yaml": "examples: [{name: N, rule: armour, given: {}, then: {alive: true}}]"}
    assert sound(write_mod(tmp_path / "m", files)).digest == sound().digest


def test_links_out_of_the_mod_and_files_that_are_not_files_are_refused_unread(tmp_path):
    mod = write_mod(tmp_path / "m", {})
    (tmp_path / "private.yaml").write_text("password: secret")
    (mod / "link.yaml").symlink_to(tmp_path / "private.yaml")
    (mod / "dangling.yaml").symlink_to(mod / "gone")
    (mod / "loop").symlink_to(mod)
    os.mkfifo(mod / "pipe.yaml")
    found = mistakes(mod)
    assert [each.code for each in found] == ["unreadable"] * 3 and "password" not in repr(found)
