import pytest

from tests.authoring import FRONTIER, ROOT, command, copy_of_frontier, edit, write_mod

ARMOUR = ROOT / "tests/examples/armour.yaml"
REAL = """\
examples:
  - name: Rain kills the electric
    rule: armour
    given: {enemy: frontier_raider}
    when: [card: frontier_downpour]
    then: {alive: false}
  - name: Two shots melt the tin
    rule: armour
    given: {enemy: frontier_raider}
    when: [card: frontier_brazier, card: frontier_beacon]
    then: {alive: true, pieces: [0, 0]}
"""


def test_the_worked_examples_of_armour_pass():
    done = command("try", ARMOUR)
    assert (done.exit_code, done.stdout) == (0, "14 passed, 0 failed\n")


def test_a_changed_expectation_fails_by_name_and_place(tmp_path):
    (tmp_path / "a.yaml").write_text(ARMOUR.read_text().replace("{pieces: [2, 1]}", "{pieces: [2, 2]}"))
    done = command("try", tmp_path / "a.yaml")
    assert done.exit_code == 1 and done.stdout.endswith("13 passed, 1 failed\n")
    assert "a.yaml:56:12: error: failed: Electricity lands on" in done.stdout and "is [2, 1], not [2, 2]" in done.stdout


def test_real_cards_are_tried_against_real_enemies(tmp_path):
    (tmp_path / "a.yaml").write_text(REAL)
    assert command("try", tmp_path / "a.yaml", "--mod", FRONTIER).stdout == "2 passed, 0 failed\n"
    assert "`frontier_raider`, which is not in `enemies`" in command("try", tmp_path / "a.yaml").stdout


def test_examples_in_a_mod_follow_its_cards(tmp_path):
    mod = copy_of_frontier(tmp_path)
    (mod / "tests.yaml").write_text(REAL)
    assert command("try", mod).stdout == command("try", mod / "tests.yaml").stdout == "2 passed, 0 failed\n"
    edit(mod / "cards.yaml", "element: water", "element: fire")
    assert command("try", mod, "--format", "github").stdout.startswith("::error file=")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{alive: false}", "{alvie: false}", "did you mean `alive`?"),
        ("{alive: false}", "{}", "cannot fail"),
        ("rule: armour", "rule: armor", "did you mean `armour`?"),
        ("[card: frontier_downpour]", "[{card: frontier_downpour, wait: 1}]", "exactly one"),
    ],
)
def test_an_example_that_is_written_wrongly_fails_and_the_others_run(tmp_path, old, new, words):
    (tmp_path / "a.yaml").write_text(REAL.replace(old, new, 1))
    done = command("try", tmp_path / "a.yaml", "--mod", FRONTIER)
    assert done.exit_code == 1 and words in done.stdout and done.stdout.endswith("1 passed, 1 failed\n")


@pytest.mark.parametrize("text", ["", "examples: []", "exmaples: []", "examples: ["])
def test_a_file_with_no_examples_does_not_pass(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text)
    done = command("try", tmp_path / "a.yaml")
    assert done.exit_code == 1 and done.stdout.count("error:") == 1


def test_a_spell_is_not_cast_at_a_target_that_its_aim_rules_out(tmp_path):
    text = """
        duel_cards:
          - {id: hero_bolt, name: Bolt, type: spell, aim: {at: enemy, only: {hero: true}}, effects: [{do: hit}]}
          - {id: top_fix, name: Mend, type: spell, aim: {at: friend, only: {kin: top}}, effects: [{do: heal}]}
        examples:
          - {name: A, rule: hearts, given: {card: squire}, when: [card: hero_bolt], then: {hearts: [red, empty]}}
          - {name: B, rule: hearts, given: {card: squire}, when: [hit: 1, card: top_fix], then: {hearts: [red, red]}}
          - {name: C, rule: duel, when: [{play: top_fix, at: hero}], then: {outcome: open}}
    """
    done = command("try", write_mod(tmp_path / "m", {"a.yaml": text}))
    assert done.exit_code == 1 and done.stdout.endswith("0 passed, 3 failed\n")
    assert "the rules refuse this step: Choose a friendly top." in done.stdout


def test_triggers_fire_on_arrival_and_as_turns_end(tmp_path):
    text = """
        duel_cards:
          - id: golem
            name: Golem
            type: summon
            triggers: [{when: arrival, effects: [{do: grant, to: self, heart: stone}]}]
          - id: moss
            name: Moss
            type: summon
            triggers: [{when: turn_end, effects: [{do: grant, to: self, heart: red}]}]
        examples:
          - {name: A, rule: hearts, given: {card: golem}, then: {hearts: [red, stone]}}
          - {name: B, rule: hearts, given: {card: moss}, when: [new_turn: 2], then: {hearts: [red, red, red]}}
    """
    assert command("try", write_mod(tmp_path / "m", {"a.yaml": text})).stdout == "2 passed, 0 failed\n"
