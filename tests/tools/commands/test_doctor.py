import re

from shrinehold.core import places
from tests.authoring import command, write_mod
from tests.engine import engine


def said(run):
    return {subject: (state, rest) for state, subject, rest in re.findall(r"^(\w+) +(.{15}) (.*)", run.stdout, re.M)}


def about(run, subject):
    return said(run)[f"{subject:15}"]


def test_on_a_sound_machine_it_finds_the_engine_and_exits_0():
    program = engine().program
    run = command("doctor")
    assert run.exit_code == 0 and about(run, "Godot")[0] == "found" and str(program) in about(run, "Godot")[1]


def test_it_fetches_nothing_and_points_at_a_broken_mod(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GODOT", raising=False)
    write_mod(places.mods() / "broken", {"a.yaml": "siege_cards: [{id: x}]"})
    run = command("doctor")
    assert run.exit_code == 0 and about(run, "Godot") == ("note", "not here yet")
    assert "with mistakes" in about(run, "Mods")[1] and not (places.cache() / "engine").exists()


def test_it_says_all_that_is_missing_and_what_to_do_and_exits_1(monkeypatch):
    monkeypatch.setenv("GODOT", "/bin/true")
    monkeypatch.setenv("XDG_DATA_HOME", __file__)
    run = command("doctor")
    assert run.exit_code == 1 and run.stdout.endswith("To be mended: Godot, Player's files.\n")
    assert "godotengine.org" in run.stdout and "XDG_DATA_HOME" in run.stdout
