import json

import pytest

from shrinehold_tools.lab import report
from tests.authoring import command, write_mod

QUICK = ["--bot", "random", "--opponent", "random", "--jobs", 1]
PLANTED = {
    "duel": """
        duel_cards:
          - {id: broken, extends: hill_ogre, name: Titan, mana: 0, energy: 6, regain: 6, weapon: {attack: 6, range: 4}}
          - {id: dud, name: Dud, type: spell, mana: 9, effects: [{do: hit, to: self}]}
          - {id: twin, extends: archer, name: Bowman}
    """,
    "battle": """
        items:
          - {id: dud, name: Dud, cost: {money: 2}, target: self, effects: [{do: damage, amount: 9}]}
          - {id: twin, extends: healing_potion, name: Tonic}
        equipment:
          - {id: broken, name: Crown, cost: {money: 1}, slot: charm, gives: {damage: 9, magic: 9, health: 30}}
    """,
    "siege": """
        siege_cards:
          - {id: broken, extends: watchtower, name: Sun, weight: 60, attack: {damage: heavy, range: 12, cooldown: 0.1}}
          - {id: dud, extends: watchtower, name: Dud, weight: 60, cost: {metal: 30}, attack: {range: 1, cooldown: 30}}
          - {id: twin, extends: watchtower, name: Lookout}
    """,
}


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "balance cache"))


def findings(folder):
    return json.loads((folder / "findings.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("mode", PLANTED)
def test_it_flags_an_overpowered_card_and_a_useless_one_but_not_a_renamed_fair_one(tmp_path, mode):
    mod = write_mod(tmp_path / "planted", {"cards.yaml": PLANTED[mode]})
    run = command("balance", mode, "--mod", mod, "--games", 200, "--threshold", 10, "--out", tmp_path)
    verdicts = {trial["card"]: trial["verdict"] for trial in findings(tmp_path)["trials"]}
    assert verdicts.pop("twin") in ("fair", "too few games to tell"), run.output
    assert (verdicts, run.exit_code) == ({"broken": "overpowered", "dud": "useless"}, 1), run.output


def test_a_threshold_fails_on_a_broken_card_and_without_one_the_status_is_0(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "can_plot", lambda: False)
    mod = write_mod(tmp_path / "planted", {"cards.yaml": PLANTED["battle"]})
    call = ["balance", "battle", "--mod", mod, "--card", "broken", "--games", 12, "--out", tmp_path, "--jobs", 1]
    judged, lenient = command(*call, "--threshold", 5), command(*call)
    assert (judged.exit_code, lenient.exit_code) == (1, 0) and "broken: overpowered" in judged.stdout
    assert "Going on from" in lenient.stderr and "shrinehold[reports]" in (tmp_path / "index.html").read_text()


def test_it_tries_what_a_mod_adds_or_patches_and_says_when_there_were_too_few_games(tmp_path):
    cards = "duel_cards: [{patch: archer, mana: 2}, {id: twin, extends: spark, name: Twin}]"
    mod = write_mod(tmp_path / "mod", {"cards.yaml": cards})
    run = command("balance", "duel", "--mod", mod, "--games", 2, "--threshold", 10, "--out", tmp_path, *QUICK)
    assert run.exit_code == 0 and "twin: too few games to tell" in run.stdout
    assert [trial["card"] for trial in findings(tmp_path)["trials"]] == ["archer", "twin"]
    assert "data:image/svg+xml" in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["duel", "--card", "archr"], "did you mean `archer`"),
        (["duel", "--card", "watchtower"], "`balance siege`"),
        (["duel", "--card", "spark", "--hero", "warrior"], "only for"),
        (["siege", "--threshold", 5], "--card or --mod"),
        (["siege", "--out", f"{__file__}/report"], "cannot write to"),
    ],
)
def test_a_wrong_call_says_why_with_status_2(arguments, message):
    run = command("balance", *arguments)
    assert (run.exit_code, run.stdout) == (2, "") and message in run.stderr
