import pytest

from shrinehold_tools.loading import load
from tests.authoring import mistakes, sound, text_at, the_mistake, write_mod

SKILL = "skills: [{id: %s, name: S, effects: [{do: damage, amount: 3}]}]\n"
BOLT = "{id: bolt, name: Bolt, type: spell, effects: [{do: hit}, {do: slow, percent: 30, seconds: 2}]}"


def mod(tmp_path, text, name="m", requires=()):
    return write_mod(tmp_path / name, {"a.yaml": text}, requires)


def test_an_empty_value_is_left_out_and_keeps_what_is_inherited(tmp_path, content):
    folder = mod(tmp_path, "siege_cards:\n  - patch: watchtower\n    cost:\n    attack:\n      range:\n")
    assert [(each.code, each.line) for each in mistakes(folder)] == [("empty-value", 3), ("empty-value", 5)]
    assert load([folder])["watchtower"] == content["watchtower"]


def test_an_empty_value_in_a_child_or_a_second_parent_removes_nothing(tmp_path, content):
    cards = "{id: t, abstract: true, cost: }, {id: x, extends: [watchtower, t]}, {id: y, extends: watchtower, name: }"
    folder = mod(tmp_path, f"siege_cards: [{cards}]")
    assert [each.code for each in mistakes(folder)] == ["empty-value"] * 2
    loaded, tower = load([folder]), content["watchtower"]
    assert (loaded["x"].cost, loaded["y"].name) == (tower.cost, tower.name)


def test_two_mods_each_add_a_skill_to_one_class(tmp_path, content):
    patch = "classes: [{patch: mage_class, skills: {add: [%s]}}]"
    mods = [mod(tmp_path, SKILL % id + patch % id, f"list_{id}") for id in ("a", "b")]
    assert sound(*mods)["mage_class"].skills == (*content["mage_class"].skills, "a", "b")


def test_remove_takes_out_one_copy_for_each_entry_and_two_mods_may_remove_the_same(tmp_path, content):
    patch = "heroes: [{patch: mage, deck: {remove: %s, add: %s}}]"
    deck = sound(mod(tmp_path, patch % ("spark", "[fog]")))["mage"].deck
    assert deck == (*content["mage"].deck[1:], "fog")
    patch = "skills: [{patch: gust, remove: true}]\nclasses: [{patch: mage_class, skills: {remove: [gust]}}]"
    assert "gust" not in sound(mod(tmp_path, patch, "a"), mod(tmp_path, patch, "b"))["mage_class"].skills


def test_a_mapping_is_removed_by_some_of_its_keys(tmp_path):
    child = "{id: x, extends: bolt, effects: {remove: [{do: slow, seconds: 2.0}], add: {do: hit, power: 3}}}"
    effects = sound(mod(tmp_path, f"siege_cards: [{BOLT}, {child}]"))["x"].effects
    assert [type(each) for each in effects] == [type(effects[0])] * 2 and effects[1].power == 3


def test_an_edit_starts_from_a_single_word_or_from_the_default(tmp_path):
    tower = "{id: t, name: T, type: defender, attack: {range: 3%s}}, {id: x, extends: t, attack: {damage: {add: area}}}"
    assert sound(mod(tmp_path, "siege_cards: [%s]" % (tower % ", damage: heavy")))["x"].attack.damage == (
        "heavy",
        "area",
    )
    assert sound(mod(tmp_path, "siege_cards: [%s]" % (tower % "")))["x"].attack.damage == ("normal", "area")


@pytest.mark.parametrize(
    ("edit", "marked", "said"),
    [
        ("{remove: [{do: hit}], add: [{do: slow, percent: 500, seconds: 1}]}", "500", "`percent` must be"),
        ("{add: {do: slow, precent: 5, seconds: 1}}", "precent", "did you mean `percent`"),
        ("{ad: [{do: hit}]}", "ad:", "did you mean `add`"),
        ("{remove: [{do: push}]}", "{do: push}", "nothing is removed"),
    ],
)
@pytest.mark.parametrize("head", ["id: x, extends: bolt", "patch: bolt"])
def test_a_mistake_in_an_edit_is_marked_where_it_was_typed(tmp_path, head, edit, marked, said):
    first = mod(tmp_path, f"siege_cards: [{BOLT}]", "first")
    found = the_mistake(first, mod(tmp_path, f"siege_cards: [{{{head}, effects: {edit}}}]", requires=["first"]))
    assert text_at(found).startswith(marked) and said in found.message


def test_a_parents_mistake_is_reported_once_although_an_edit_has_moved_it(tmp_path):
    child = "{id: x, extends: bolt, effects: {remove: [{do: hit}]}}"
    assert text_at(the_mistake(mod(tmp_path, f"siege_cards: [{BOLT.replace('30', '500')}, {child}]"))).startswith("500")


def test_an_edit_with_nothing_to_inherit_from_is_refused(tmp_path):
    found = the_mistake(mod(tmp_path, "enemies: [{id: x, name: X, traits: {add: [flesh]}}]"))
    assert "`extends` or `patch`" in found.hint


@pytest.mark.parametrize(
    ("patch", "meant"),
    [
        ("{patch: watchtwoer, weight: 2, attack: {damage: {add: area}}}", "watchtower"),
        ("{patch: watchtower, atack: {range: 2}}", "attack"),
        ("{patch: watchtower, attack: {rnage: 2}}", "range"),
        ("{patch: watchtower, cost: {timbre: 2}}", "timber"),
        ("{patch: watchtower, remvoe: true}", "remove"),
    ],
)
def test_suggestions_work_inside_a_patch(tmp_path, patch, meant):
    assert f"did you mean `{meant}`" in the_mistake(mod(tmp_path, f"siege_cards: [{patch}]")).message
