"""A later release, played out in a copy of the source: it changes rules, and renames a field of the duel's state."""

import hashlib
import json
import os
import re
import shutil
import sys

import pytest
from msgspec.msgpack import decode, encode

from shrinehold.battle.setup import BattleSetup
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from shrinehold.records import migrations
from shrinehold.records.definitions import basis_for
from shrinehold.records.migrations import Upgrade
from shrinehold.records.migrations.step import Step
from shrinehold.records.release_1 import sealed
from shrinehold.records.replays import replay_of
from tests.engine import ROOT, run
from tests.records.games import under_way

NEW_RULE = """
_apply = Duel.apply


def _with_more_mana(self, action):
    news = _apply(self, action)
    self.world.state.sides[0].mana += 1
    return news


Duel.apply = _with_more_mana
"""
MIGRATION = """
class RenameHurtIn(Step):
    release = (99, 0, 0)

    def state(self, saved):
        for side in saved[-1]["sides"]:
            side["first_hurt"] = side.pop("hurt_in")
        return saved


STEPS = (*STEPS, RenameHurtIn)
"""


@pytest.fixture
def later(tmp_path):
    for folder in ("python/shrinehold", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("content", "scenes", "build_tools"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    for name in ("pyproject.toml", "project.godot"):
        shutil.copy(ROOT / name, tmp_path)
    for file in [*(tmp_path / "python").rglob("*.py"), tmp_path / "tests/records/figures.py"]:
        if "migrations" not in file.parts:
            rewrite(file, r"\bhurt_in\b", "first_hurt")
    assert rewrite(tmp_path / "python/shrinehold/duel/game.py", r"\Z", NEW_RULE)
    assert rewrite(tmp_path / "python/shrinehold/core/dice.py", "0x9E3779B97F4A7C15", "0x1E3779B97F4A7C15")
    assert rewrite(tmp_path / "tests/records/test_samples.py", "(?m)^SAME_RULES = .*", "SAME_RULES = ()")
    return tmp_path


def rewrite(file, old, new):
    text, changes = re.subn(old, new, file.read_text(encoding="utf-8"))
    return changes and file.write_text(text, encoding="utf-8")


def in_release(folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(folder / "python"), "SHRINEHOLD_CHECKOUT": str(folder)}
    return run([sys.executable, "-m", *arguments], cwd=folder, env=environment, timeout=1500)


@pytest.mark.parametrize("which", ["duel", pytest.param("shrinehold", marks=pytest.mark.slow)])
def test_the_samples_are_refused_until_the_migration_is_added_and_then_open_with_their_figures(later, content, which):
    samples = ("pytest", "-q", "--tb=line", "tests/records/test_samples.py", "-k")
    refused = in_release(later, *samples, "save-v1-duel-late")
    assert "1 failed" in refused.stdout and "unknown field `hurt_in`" in refused.stdout

    rewrite(later / "python/shrinehold/records/migrations/duel.py", r"\Z", MIGRATION)
    opened = in_release(later, *samples, which)
    assert opened.status == 0 and int(re.search(r"(\d+) passed", opened.stdout)[1]) >= 7, opened.stdout

    replay = replay_of(under_way(content, "duel"), basis_for(content))
    replay.write(later / "today.json")
    verified = in_release(later, "shrinehold_tools", "replay", "today.json", "--verify")
    assert (verified.status, json.loads(verified.stdout)) == (0, replay.result)
    assert "the rules have changed since it was recorded" in verified.stderr


def test_a_step_reaches_the_encounter_in_a_campaign_and_adds_its_frozen_definitions(monkeypatch, tmp_path):
    class Marking(Step):
        release = (99, 0, 0)

        def setup(self, data):
            return data | {"marked": self.old["cards"]["old"]["cost"]}

        state = memory = action = setup

    (tmp_path / "siege_2.json").write_text('{"cards": [{"id": "old", "cost": 9}, {"id": "new"}]}')
    monkeypatch.setattr(migrations, "ADDED", tmp_path)
    monkeypatch.setattr(migrations, "STEPS", {"siege": [Marking]})
    upgrade, marked = Upgrade({}, {"cards": [{"id": "old", "cost": 3}]}), {"marked": 3}
    assert upgrade.definitions == {"cards": [{"id": "old", "cost": 3}, {"id": "new"}]}
    saved = {"kingdom": {"encounter": {"mode": "siege", "setup": {}}}, "encounter": encode({})}
    saved = decode(upgrade.state("kingdom", encode(saved)))
    assert saved["kingdom"]["encounter"]["setup"] == decode(saved["encounter"]) == marked
    memory = decode(upgrade.memory("kingdom", encode({"encounter": ["siege", 0], "captain": encode({})})))
    assert decode(memory["captain"]) == upgrade.action("siege", {}) == marked and upgrade.action("duel", {}) == {}


@pytest.mark.parametrize("mode", ["duel", "battle"])
def test_a_step_reaches_a_run_and_the_fight_in_it(monkeypatch, content, mode):
    setup = DuelSetup(gauntlet=True) if mode == "duel" else BattleSetup(run=True)
    match, reached = start_match(content, setup, "greedy"), []

    class Noting(Step):
        release = (99, 0, 0)

        def state(self, saved):
            reached.append(saved)
            return saved

        run = state

    monkeypatch.setattr(migrations, "STEPS", {mode: [Noting]})
    while not match.game.fight:
        match.step(1)
    saved = match.game.save()
    assert decode(Upgrade({}, {}).state(mode, saved)) == decode(saved)
    assert decode(match.game.fight.save()) in reached and len(reached) == 2


def test_the_sealed_archive_never_changes():
    assert hashlib.sha256(sealed.ARCHIVE.read_bytes()).hexdigest()[:16] == "0d178dc2b4b89ef9"
