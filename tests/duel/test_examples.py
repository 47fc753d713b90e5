from pathlib import Path

from click.testing import CliRunner

from shrinehold_tools.commands.try_ import command


def tried(tmp_path, *examples):
    file = tmp_path / "examples.yaml"
    file.write_text("examples:\n" + "".join(f"  - {{name: x, {each}}}\n" for each in examples))
    return CliRunner().invoke(command, [str(file)])


def test_the_worked_examples_pass():
    done = CliRunner().invoke(command, [str(Path(__file__).parents[1] / "examples/duel.yaml")])
    assert (done.exit_code, done.output) == (0, "14 passed, 0 failed\n")


def test_the_cards_examples_pass():
    done = CliRunner().invoke(command, [str(Path(__file__).parents[1] / "examples/duel_cards.yaml")])
    assert done.exit_code == 0 and done.output.endswith(" passed, 0 failed\n"), done.output


PAIR = "given: {attacker: {card: squire, arms: iron_sword, at: [0, 0]}, target: {card: hill_ogre, at: [1, 0]}}"


def test_an_example_can_name_real_cards(tmp_path):
    spells = "rule: hearts, given: {card: hill_ogre}, when: [card: hex, card: flame_burst, card: stoneskin]"
    left = "then: {hearts: [red, red, empty, empty, stone, stone], energy: 3}"
    blow = f"rule: attack, {PAIR}, when: [attack: 2], then: {{target: {{alive: true}}, attacker: {{energy: 0}}}}"
    assert tried(tmp_path, f"{spells}, {left}", blow).output == "2 passed, 0 failed\n"


def test_a_hunter_can_be_made_to_act_on_the_wide_board_of_an_example(tmp_path):
    flicked = "rule: hearts, given: {card: clockwork_hound}, when: [card: flick], then: {alive: true}"
    assert tried(tmp_path, flicked).output == "1 passed, 0 failed\n"


def test_a_wrong_expectation_or_card_is_named(tmp_path):
    wrong = f"rule: attack, {PAIR}, when: [attack: 1], then: {{target: {{alive: false}}}}"
    empty = f"rule: attack, {PAIR}, then: {{target: {{}}}}"
    done = tried(tmp_path, wrong, empty, "rule: hearts, given: {card: spark}, then: {alive: true}")
    for says in "`target.alive` is true, not false", "expects nothing", "cannot stand on the board", "3 failed":
        assert says in done.output
