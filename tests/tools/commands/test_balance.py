import json

import pytest

from shrinehold_tools.lab import report, study
from tests.authoring import command, write_mod

QUICK = ["--bot", "random", "--opponent", "random", "--jobs", 1]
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
    assert [trial["card"] for trial in findings(tmp_path)["trials"]] == ["archer", "twin", "(all changes)"]
    assert "WARNING: 3 changes got no verdict" in run.stderr
    assert "data:image/svg+xml" in (tmp_path / "index.html").read_text()


DOOM = "type: defender, weight: 100, workers: 0, body: 100000,"
DOOM += " attack: {damage: [heavy, piercing, area], radius: 40, power: 1000, range: 40, cooldown: 0.3}"
BROKEN = {
    "siege": (
        f"siege_cards: [{{id: doom_a, name: A, {DOOM}}}, {{id: doom_b, name: B, {DOOM}}}]",
        {"doom_a": "overpowered", "doom_b": "overpowered", "(all changes)": "too easy"},
    ),
    "duel": ("heroes: [{patch: warrior, weapon: {attack: 99, range: 16}}]", {"warrior": "overpowered"}),
    "battle": (
        "classes: [{id: titan, name: Titan, extends: knight_class, health: 99, guard: 9}]\n"
        "monsters: [{id: doom, name: Doom, extends: timber_wolf, health: 99, guard: 9, cost: {food: 1}}]",
        {"doom": "too hard", "titan": "overpowered"},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("mode", BROKEN)
def test_broken_cards_do_not_hide_each_other_and_heroes_classes_and_foes_are_tried_too(tmp_path, mode):
    text, verdicts = BROKEN[mode]
    mod = write_mod(tmp_path / "broken", {"a.yaml": text})
    run = command("balance", mode, "--mod", mod, "--threshold", 15, "--games", 30, "--out", tmp_path, "--jobs", 1)
    print(run.stdout)
    found = {trial["card"]: trial["verdict"] for trial in findings(tmp_path)["trials"]}
    assert run.exit_code == 1 and found.items() >= verdicts.items()


def test_a_change_that_cannot_be_tried_is_said_loudly(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "can_plot", lambda: False)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    mod = write_mod(tmp_path / "mod", {"a.yaml": "siege_cards: [{patch: watchtower, workers: 2}]"})
    run = command("balance", "duel", "--mod", mod, "--games", 1, "--threshold", 10, "--out", tmp_path, *QUICK)
    assert run.exit_code == 0 and "watchtower: NOT TRIED. It belongs to another mode; `balance siege`" in run.stdout
    assert (
        "::warning::1 change could not be tried" in run.stderr and "Not tried" in (tmp_path / "index.html").read_text()
    )


@pytest.mark.parametrize("name", ["index.html", "findings.json"])
def test_a_report_replaces_no_file_but_an_earlier_report(tmp_path, name):
    (tmp_path / name).write_text("My own")
    run = command("balance", "duel", "--games", 1, "--out", tmp_path, *QUICK)
    assert run.exit_code == 2 and f"its {name} is not a report" in run.stderr
    assert [each.read_text() for each in tmp_path.iterdir()] == ["My own"]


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


def test_a_gauntlet_is_no_place_to_try_cards():
    done = command("balance", "duel", "--gauntlet")
    assert done.exit_code == 2 and "takes no --gauntlet" in done.output
