import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.authoring import ROOT, command, edit, files_of
from tests.engine import run
from tests.programs import require

BIN = Path(sys.executable).parent


@pytest.fixture
def mod(tmp_path):
    assert command("new", tmp_path / "marsh").exit_code == 0
    return tmp_path / "marsh"


def on_path(**more):
    return {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", **more}


def test_a_new_mod_passes_its_test_and_plays(mod):
    assert command("try", mod).stdout == "1 passed, 0 failed\n"
    flags = ["--give", "marsh_tower", "--spawn", "marsh_scout", "--days", "2", "--json"]
    assert json.loads(command("sim", "siege", "--mod", mod, *flags).stdout)["actions"] > 0


@pytest.mark.parametrize("name", ["Forêt noire", "1984", "null", "塔", "a: #b {{ c }}", "shrinehold", "x" * 200])
def test_a_new_mod_checks_whatever_its_folder_is_called(tmp_path, name):
    assert command("new", tmp_path / name).exit_code == command("check", "--strict", tmp_path / name).exit_code == 0


def test_new_overwrites_nothing(mod):
    (mod / "mod.yaml").unlink()
    before = files_of(mod)
    assert command("new", mod).exit_code == 2 and files_of(mod) == before


def test_each_file_names_a_schema_that_is_there(mod):
    for file in [*mod.glob("[!.]*.yaml"), mod / "tests/examples.yaml"]:
        named = file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", file.read_text())[1]
        assert named.read_text() == (ROOT / "schemas" / named.name).read_text()


def test_the_workflow_is_valid_and_its_steps_mark_a_mistake(mod):
    workflow = mod / ".github/workflows/check.yml"
    run([BIN / "check-jsonschema", "--builtin-schema", "vendor.github-workflows", workflow]).clean()
    steps = [step.get("run", "") for step in YAML().load(workflow)["jobs"]["check"]["steps"]]
    script = ["bash", "-ec", "\n".join(step for step in steps if step.startswith("shrinehold"))]
    assert "1 passed" in run(script, cwd=mod, env=on_path(GITHUB_WORKSPACE=str(mod))).clean().stdout
    edit(mod / "cards.yaml", "range", "rnage")
    done = run(script, cwd=mod, env=on_path(GITHUB_WORKSPACE=str(mod)))
    assert done.status == 1 and done.stdout.startswith("::error file=cards.yaml,line=9,col=7,")


def commit_in(folder, tmp_path):
    """Turns the folder's hooks on, and gives a function that commits everything."""
    git = [require("git", "git"), "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    environment = on_path(PRE_COMMIT_HOME=str(tmp_path / "hooks"))
    subprocess.run([*git, "init", "-q"], check=True)
    run([BIN / "pre-commit", "install"], cwd=folder, env=environment).clean()
    return lambda: run([*git, "add", "."]).clean() and run([*git, "commit", "-m", "x"], env=environment, timeout=900)


def test_the_pre_commit_hook_stops_a_commit_with_a_mistake(mod, tmp_path):
    commit = commit_in(mod, tmp_path)
    assert commit().status == 0
    edit(mod / "cards.yaml", "range", "rnage")
    refused = commit()
    assert refused.status == 1 and "cards.yaml:9:7: error" in refused.output


@pytest.mark.slow
def test_a_mods_repository_can_take_the_hook_from_ours(mod, tmp_path):
    revision = run(["git", "-C", ROOT, "rev-parse", "HEAD"]).stdout.strip()
    hooks = {"repos": [{"repo": str(ROOT), "rev": revision, "hooks": [{"id": "shrinehold-check"}]}]}
    (mod / ".pre-commit-config.yaml").write_text(json.dumps(hooks))
    edit(mod / "cards.yaml", "range", "rnage")
    refused = commit_in(mod, tmp_path)()
    assert refused.status == 1 and "cards.yaml:9:7: error" in refused.output


def test_the_hook_stops_a_commit_whose_example_fails(mod, tmp_path):
    edit(mod / "tests/examples.yaml", "alive: true", "alive: false")
    refused = commit_in(mod, tmp_path)()
    assert refused.status == 1 and "0 passed, 1 failed" in refused.output


def test_the_workflow_installs_the_game_with_no_variables_as_on_a_fork(tmp_path):
    command("new", mod := tmp_path / "m", "--game", "git+https://example.invalid/shrinehold")
    workflow = mod / ".github/workflows/check.yml"
    (step,) = [each["run"] for each in YAML().load(workflow)["jobs"]["check"]["steps"] if "pip" in each.get("run", "")]
    script = ["bash", "-ec", f'pip() {{ grep -v "^#" "$3"; }}\n{step}']
    assert "${{" not in workflow.read_text()
    assert run(script, cwd=mod).clean().stdout == "git+https://example.invalid/shrinehold\n"
    (mod / ".github/shrinehold.txt").write_text("# None\n")
    assert run(script, cwd=mod).stdout.startswith("::error file=.github/shrinehold.txt")
