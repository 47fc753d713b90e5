import json

import pytest

from shrinehold_tools.lab import report, study
from tests.authoring import command, write_mod

QUICK = ["--bot", "random", "--opponent", "random", "--jobs", 1]
# Each is planted alone, as a broken card would win the games in which the others are tried.
PLANTED = {
    "duel overpowered": "duel_cards: [{extends: hill_ogre, mana: 0, regain: 3, weapon: {attack: 6, range: 4}, ...}]",
    "duel useless": "duel_cards: [{type: spell, mana: 8, effects: [{do: hit, to: self}], ...}]",
    "duel fair": "duel_cards: [{extends: archer, ...}]",
    "battle overpowered": "equipment: [{cost: {money: 1}, slot: charm, gives: {damage: 9, magic: 9, health: 30}, ...}]",
    "battle useless": "items: [{cost: {money: 2}, target: self, effects: [{do: damage, amount: 9}], ...}]",
    "battle fair": "items: [{extends: healing_potion, ...}]",
    "siege overpowered": "siege_cards: [{extends: watchtower, weight: 60, ...,"
    " attack: {range: 12, cooldown: 0.5, damage: [heavy, cursed, area], power: 5}}]",
    "siege useless": "siege_cards: [{extends: watchtower, weight: 60, cost: {metal: 30}, attack: {cooldown: 30}, ...}]",
    "siege fair": "siege_cards: [{extends: watchtower, ...}]",
}
# A fair card never ends its trial early, and a siege is long.
SHORTER = {"siege useless": ["--days", 4], **{case: ["--games", 50] for case in PLANTED if "fair" in case}}


def planted(folder, case):
    return write_mod(folder / "planted", {"cards.yaml": PLANTED[case].replace("...", "id: plant, name: Plant")})


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "balance cache"))


def findings(folder):
    return json.loads((folder / "findings.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("case", PLANTED)
def test_it_flags_an_overpowered_card_and_a_useless_one_but_not_a_renamed_fair_one(tmp_path, monkeypatch, case):
    monkeypatch.setattr(study, "SHORT_SURVEY", 4)
    mode, truth = case.split()
    call = ["balance", mode, "--mod", planted(tmp_path, case), "--games", 200, "--threshold", 10, "--out", tmp_path]
    run = command(*call, *SHORTER.get(case, []))
    print(run.stdout)
    (trial,) = findings(tmp_path)["trials"]
    if truth == "fair":
        assert run.exit_code == 0 and trial["verdict"] in ("fair", "too few games to tell") and trial["taken"]
    else:
        assert (run.exit_code, trial["verdict"]) == (1, truth)


def test_a_threshold_fails_on_a_broken_card_and_without_one_the_status_is_0(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "can_plot", lambda: False)
    call = ["balance", "battle", "--mod", planted(tmp_path, "battle overpowered"), "--games", 10, "--out", tmp_path]
    call += ["--foes", "band", "--difficulty", "hard", "--jobs", 1]
    judged, lenient = command(*call, "--threshold", 5), command(*call)
    assert (judged.exit_code, lenient.exit_code) == (1, 0) and "plant: overpowered" in judged.stdout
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
        (["battle", "--card", "wild_boar"], "is in `monsters`, and `balance battle` tries only equipment"),
        (["siege", "--card", "my_own_lantern"], "add --mod DIR"),
        (["duel", "--card", "spark", "--hero", "warrior"], "only for"),
        (["siege", "--threshold", 5], "--card or --mod"),
        (["siege", "--out", f"{__file__}/report"], "cannot write to"),
    ],
)
def test_a_wrong_call_says_why_with_status_2(arguments, message):
    run = command("balance", *arguments)
    assert (run.exit_code, run.stdout) == (2, "") and message in run.stderr
