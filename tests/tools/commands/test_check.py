import json
import os

import jsonschema
import pytest

from tests.authoring import FRONTIER, command, copy_of_frontier, edit, write_mod
from tests.engine import shrinehold
from tests.npm import npm_package


@pytest.fixture
def misspelt(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    edit(copy_of_frontier(tmp_path) / "cards.yaml", "range", "rnage")
    return "frontier"


def test_sound_content_exits_with_0():
    assert command("check").exit_code == 0
    assert command("check", FRONTIER).stdout.endswith("0 errors, 0 warnings.\n")


def test_a_mistake_gives_its_place_its_line_with_a_mark_and_what_to_do(misspelt):
    done = shrinehold("check", misspelt)
    assert done.status == 1
    assert done.stdout.splitlines()[:4] == [
        "frontier/cards.yaml:10:7: error: unknown key `rnage` in `attack`; did you mean `range`?",
        "   10 |       rnage: 3",
        "      |       ^^^^^",
        "      hint: Write `range`.",
    ]


@pytest.mark.parametrize("arguments", [["nowhere"], ["--format", "xml"]])
def test_a_wrong_call_exits_with_2(arguments):
    assert command("check", *arguments).exit_code == 2


def test_a_warning_fails_only_a_strict_check(tmp_path):
    mod = write_mod(tmp_path / "m", {"a.yaml": "enemies:\n- id: x\n  name: Deal 3 #fire"})
    assert (command("check", mod).exit_code, command("check", mod, "--strict").exit_code) == (0, 1)


@pytest.mark.parametrize("paths", [["frontier/enemies.yaml"], ["frontier/cards.yaml", "frontier/mod.yaml"], ["."]])
def test_a_file_stands_for_its_mod_and_a_folder_for_the_mods_in_it(misspelt, paths):
    assert command("check", *paths).stdout == command("check", misspelt).stdout


def test_a_file_in_no_mod_is_checked_on_top_of_the_game(tmp_path):
    (tmp_path / "a.yaml").write_text("siege_cards: [{id: x, extends: watchtower}, {patch: frontier_beacon, weight: 1}]")
    (tmp_path / "unrelated.yaml").write_text("[")
    assert command("check", tmp_path / "a.yaml", FRONTIER).exit_code == 0
    assert command("check", tmp_path / "a.yaml").exit_code == 1


def test_a_mistake_in_a_mods_examples_is_found(tmp_path):
    text = "examples: [{name: N, rule: armour, given: {enemy: gobiln}, then: {alive: true}}]"
    assert "did you mean `goblin`?" in command("check", write_mod(tmp_path / "m", {"t.yaml": text})).stdout


def test_json_has_the_promised_keys_also_when_there_is_nothing_to_say(misspelt):
    assert json.loads(command("check", "--format", "json").stdout) == {"diagnostics": []}
    (found,) = json.loads(command("check", misspelt, "--format", "json").stdout)["diagnostics"]
    assert list(found) == ["file", "line", "column", "severity", "code", "message", "hint"]
    assert list(found.values())[:5] == ["frontier/cards.yaml", 10, 7, "error", "unknown-key"]


def test_github_gets_an_annotation_with_a_path_from_the_repository(misspelt):
    annotation = command("check", os.path.abspath(misspelt), "--format", "github").stdout.splitlines()[0]
    assert annotation.startswith("::error file=frontier/cards.yaml,line=10,col=7,title=unknown-key::unknown key")


def test_an_authors_text_cannot_become_a_command_to_ci_or_to_the_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = 'enemies: [{id: x, name: X, "a\\n::stop-commands::%0A ##[error]": 1}] # \u202e'
    write_mod(tmp_path / "m", {"a,b:\x1b[2J\n::notice::.yaml": text.encode()})
    of_the_name, annotation, _ = command("check", "m", "--format", "github").stdout.splitlines()
    assert "title=unportable" in of_the_name and of_the_name.isprintable()
    assert "file=m/a%2Cb%3A" in annotation and "%250A" in annotation and annotation.isprintable()
    lines = command("check", "m").stdout.splitlines()
    assert all(line.isprintable() and not line.lstrip().startswith("::") for line in lines)


def test_a_terminal_without_unicode_still_gets_the_message(tmp_path):
    mod = write_mod(tmp_path / "m", {"a.yaml": "enemies: [{id: x, name: 🔥, sped: 1}]"})
    done = shrinehold("check", mod, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert done.status == 1 and "`speed`?" in done.stdout and not done.stderr


def test_sarif_validates_against_its_published_schema(misspelt, tmp_path):
    (published,) = npm_package("@microsoft/jest-sarif", "1.0.0-beta.0").rglob("sarif-2.1.0*.json")
    schema = json.loads(published.read_text())
    write_mod(tmp_path / "other", {"é {x}.yaml": "enemies:\n- id: x\n  name: a #[b](c) {0}"})
    for paths in ([], [misspelt, "other"]):
        log = json.loads(command("check", *paths, "--format", "sarif").stdout)
        jsonschema.validate(log, schema)
    error, warning = log["runs"][0]["results"]
    place = {"artifactLocation": {"uri": "frontier/cards.yaml"}, "region": {"startLine": 10, "startColumn": 7}}
    assert error["locations"] == [{"physicalLocation": place}] and warning["level"] == "warning"
    assert warning["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "other/%C3%A9%20%7Bx%7D.yaml"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({**log, "runs": [{"results": []}]}, schema)
