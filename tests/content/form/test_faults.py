import json

import pytest

from shrinehold.mods.loading import examine
from tests.authoring import AWKWARD_NAMES, copy_of_frontier, edit, mistakes, sound, text_at, the_mistake, write_mod


def frontier_with(tmp_path, old, new, file="cards.yaml"):
    mod = copy_of_frontier(tmp_path)
    edit(mod / file, old, new)
    return mod


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("range", "rnage"),
        ("attack", "atack"),
        ("name", "Name"),
        ("type", "tpye"),
        ("do", "doo"),
        ("timber", "timbre"),
        ("extends", "extend"),
        ("id", "ID"),
        ("siege_cards", "siege_card"),
    ],
)
def test_a_misspelt_key_is_one_error_at_the_key_with_the_key_that_was_meant(tmp_path, right, wrong):
    found = the_mistake(frontier_with(tmp_path, f"{right}:", f"{wrong}:"))
    assert text_at(found).startswith(f"{wrong}:")
    assert f"unknown key `{wrong}`" in found.message and f"did you mean `{right}`?" in found.message


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("element", "fire", "fier"),
        ("element", "fire", "Fire"),
        ("element", "fire", "ｆｉｒｅ"),
        ("do", "hit", "hti"),
        ("type", "defender", "defendr"),
        ("damage", "area", "aera"),
        ("extends", "frontier_brazier", "frontier_brazer"),
    ],
)
def test_a_misspelt_value_is_one_error_at_the_value_with_the_nearest_name(tmp_path, key, right, wrong):
    found = the_mistake(frontier_with(tmp_path, f"{key}: {right}", f"{key}: {wrong}"))
    assert text_at(found) == wrong
    assert f"`{key}`" in found.message and f"did you mean `{right}`?" in found.message


def test_the_nearest_name_is_found_among_thousands(tmp_path):
    many = [{"id": f"imp_{number}_of_fire", "extends": "goblin"} for number in range(1000)]
    text = json.dumps({"enemies": [*many, {"id": "x", "extends": "imp_777_of_fier"}]})
    assert "`imp_777_of_fire`?" in the_mistake(write_mod(tmp_path / "m", {"a.yaml": text})).message


@pytest.mark.parametrize("value", [".nan", ".inf", "-.inf", "-3", "0", "1,5", "1e999", "fast", "true", "1.5s", "1:30"])
def test_a_cooldown_that_is_no_fit_number_is_told_what_is_allowed(tmp_path, value):
    found = the_mistake(frontier_with(tmp_path, "1.5", value))
    assert text_at(found) == value and "`cooldown` must be a number from 0.05 to" in found.message


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("1.5", "1,5", "`1.5`"),
        ("attack:\n      range: 5", "attack: {cooldown: 1,5}", "`1.5`"),
        ("timber: 3", "timber: '3'", "Remove the quotes"),
        ("range: 3", "range: 3 cells", "`3` with no unit"),
        ("timber: 3", "wood: 3", "Write `timber`."),
        ("{metal: 3}", "3", "as in `{timber: 3}`"),
        ("timber: 3", "timber:3", "space after the colon"),
        ("id: frontier_downpour", "id: Frontier-Downpour", "`frontier_downpour`"),
        ("id: frontier_downpour", 'id: "downpour\\n"', "`downpour`"),
        ("- do: hit", "  do: hit", "`- `"),
        ("workers: 1", "workers: 1.5", "How many workers"),
    ],
)
def test_the_hint_says_what_to_write(tmp_path, old, new, hint):
    assert hint in the_mistake(frontier_with(tmp_path, old, new)).hint


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("cards: [{id: x, name: X}]", "`duel_cards`"),
        ("equipment: [{id: x, extends: arming_sword, slot: armor}]", "Write `charm`, `garb` or `weapon`."),
        ("duel_cards: [{id: x, extends: archer, hearts: 2}]", "in brackets"),
        ("duel_cards:\n- id: x\n  extends: archer\n  hearts: red, Stone", "Write `[red, stone]`."),
        ("monsters: [{id: x, extends: wild_boar, terrains: [marshes]}]", "`woodland`"),
    ],
)
def test_another_word_altogether_is_not_taken_for_a_slip_and_gets_the_choices(tmp_path, text, hint):
    found = the_mistake(write_mod(tmp_path / "m", {"a.yaml": text}))
    assert hint in found.hint and "`boards`?" not in found.message and "`charm`?" not in found.message


def test_a_missing_key_is_named_at_its_definition(tmp_path):
    found = the_mistake(frontier_with(tmp_path, "    name: Downpour\n", ""))
    assert text_at(found) == "id: frontier_downpour" and found.message == "`name` is missing"


def test_text_cut_short_by_a_comment_is_a_warning(tmp_path):
    mod = frontier_with(tmp_path, "Downpour", "Deal 3 #fire")
    found = the_mistake(mod)
    assert found.severity == "warning" and "`#fire` is a comment" in found.message
    assert examine([mod]).content["frontier_downpour"].name == "Deal 3"


def test_a_key_left_empty_is_a_warning_and_not_a_silent_removal(tmp_path):
    found = the_mistake(frontier_with(tmp_path, "range: 5", "range:"))
    assert (found.severity, text_at(found)) == ("warning", "range:")


@pytest.mark.parametrize("header", ["", "%YAML 1.1\n---\n"])
@pytest.mark.parametrize(
    "name", ["No", "on", "true", "2024-01-05", "1984", "1.10", "007", "0x1F", "1e3", "12:30", ".nan"]
)
def test_text_that_looks_like_something_else_stays_as_typed(tmp_path, header, name):
    files = {"mod.yaml": f"id: m\nname: M\nversion: {name}", "a.yaml": f"{header}enemies:\n- id: 1984\n  name: {name}"}
    result = examine([write_mod(tmp_path / "m", files)])
    assert result.diagnostics == [] and result.content["1984"].name == result.mods[1].manifest.version == name


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_marks_in_a_name_stay_as_typed(tmp_path, name):
    text = f"enemies: [{{id: x, name: {json.dumps(name, ensure_ascii=False)}}}]"
    assert sound(write_mod(tmp_path / "m", {"a.yaml": text.encode()}))["x"].name == name


def test_an_emoji_escaped_as_json_does_it_is_read(tmp_path):
    text = json.dumps({"enemies": [{"id": "x", "name": "🔥"}]})
    assert sound(write_mod(tmp_path / "m", {"a.yaml": text}))["x"].name == "🔥"


def test_every_mistake_is_reported_in_one_run_and_once(tmp_path):
    mod = copy_of_frontier(tmp_path)
    slips = [("range", "rnage"), ("fire", "fier"), ("type: spell", "type: spel"), ("hit", "hti"), ("water", "watr")]
    for old, new in slips:
        edit(mod / "cards.yaml", old, new)
    edit(mod / "enemies.yaml", "pieces: 2", "pieces: -2")
    edit(mod / "mod.yaml", "version", "verison")
    found = [text_at(each).split(":")[0] for each in mistakes(mod)]
    assert found == ["fier", "rnage", "spel", "hti", "watr", "-2", "verison"]
