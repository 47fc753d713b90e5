from pathlib import Path

import pytest

from tests.authoring import mistakes, the_mistake, write_mod

RANGE = "siege_cards: [{patch: watchtower, attack: {range: %s}}]"


def mod(tmp_path, name, text, requires=()):
    return write_mod(tmp_path / name, {"a.yaml": text}, requires)


def test_two_mods_that_set_one_key_are_both_named(tmp_path):
    found = the_mistake(mod(tmp_path, "pa", RANGE % 5), mod(tmp_path, "pb", RANGE % 2))
    assert (found.severity, Path(found.file).parent.name) == ("warning", "pb")
    assert all(words in found.message for words in ("`pa`", "`pb`", "`attack.range`", "`watchtower`"))


def test_a_mod_may_overwrite_one_that_it_requires_or_settle_two(tmp_path):
    pa = mod(tmp_path, "pa", RANGE % 5)
    assert mistakes(pa, mod(tmp_path, "pb", RANGE % 2, ["pa"])) == []
    assert mistakes(pa, mod(tmp_path, "pb", RANGE % 2), mod(tmp_path, "both", RANGE % 3, ["pa", "pb"])) == []


@pytest.mark.parametrize("other", [RANGE % "5.0", "siege_cards: [{patch: watchtower, attack: {cooldown: 2}}]"])
def test_mods_that_agree_or_set_other_keys_do_not_clash(tmp_path, other):
    assert mistakes(mod(tmp_path, "pa", RANGE % 5), mod(tmp_path, "pb", other)) == []


@pytest.mark.parametrize("first", ["[a, %s]", "{add: [a]}%.0s"])
def test_a_list_that_replaces_another_mods_names_both_and_the_loser_is_not_blamed(tmp_path, content, first):
    text = "skills: [{id: %s, name: S, effects: [{do: damage, amount: 3}]}]\nclasses: [{patch: mage_class, skills: %s}]"
    own = ", ".join(content["mage_class"].skills)
    lista, listb = (
        mod(tmp_path, "lista", text % ("a", first % own)),
        mod(tmp_path, "listb", text % ("b", f"[b, {own}]")),
    )
    found = the_mistake(lista, listb)
    assert "`lista`" in found.message and "`listb`" in found.message and "add:" in found.hint


def test_removing_what_another_mod_changes_names_both(tmp_path):
    changes = mod(tmp_path, "pa", "boards: [{patch: glade, name: Clearing}]")
    found = the_mistake(changes, mod(tmp_path, "pb", "boards: [{patch: glade, remove: true}]"))
    assert "`pb` removes `glade`" in found.message and "`pa`" in found.message
