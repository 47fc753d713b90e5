import json
import re

import pytest

from shrinehold.content.bundle import unpack
from shrinehold.core import places
from shrinehold.core.troubles import troubles
from shrinehold.mods.assembly import assemble
from shrinehold.mods.listing import list_mods
from shrinehold.mods.switches import switch, switched_off
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold_tools.loading import load
from tests.authoring import FRONTIER, copy_of_frontier, write_mod
from tests.engine import game_project


def installed(name, text="", requires=(), **files):
    return write_mod(places.mods() / name, {"a.yaml": text or f"enemies: [{{id: {name}, name: X}}]", **files}, requires)


def in_play(named=()):
    """On top of the game's own resources, as in a running game."""
    recipes = re.findall(r'"([0-9a-f]{24})"', (game_project() / "generated/index.tres").read_text())
    assembly = assemble(list_mods(named, personal=True), dict.fromkeys(recipes, "res://shipped.tres"))
    return [mod.folder.name for mod in assembly.mods if mod.in_play], assembly


def test_a_broken_mod_is_left_out_with_those_that_require_it_and_the_others_play():
    installed("bad", "enemies: [{id: bad, name: X, sped: 1}]")
    installed("blurred", "enemies: [{id: blurred, name: X, art: b.svg}]", **{"b.svg": "<svg"})
    installed("fine")
    installed("needy", requires=["bad"])
    names, assembly = in_play()
    assert names == ["fine"] and "fine" in unpack((assembly.folder / "bundle.json").read_bytes())
    assert [each.code for each in assembly.errors] == ["unknown-key", "picture", "unknown-mod"]
    assert assembly.mods[2].brings == {"enemies": 1}


def test_a_mod_whose_patch_breaks_the_games_own_content_is_the_one_left_out():
    parent, child = next((each.leaves.enemy, each.id) for each in load().of(Enemy).values() if each.leaves)
    installed("a_fine")
    installed("culprit", f"enemies: [{{patch: {parent}, leaves: {{enemy: {child}}}}}]", ["a_fine"])
    installed("fine")
    assert in_play()[0] == ["a_fine", "fine"]


def test_a_mod_named_on_the_command_line_stands_in_for_its_installed_copy():
    copy_of_frontier(places.mods())
    names, assembly = in_play([FRONTIER])
    assert names == ["frontier"] and assembly.mods[1].replaced and not assembly.errors


def test_a_mod_unpacked_one_folder_too_deep_plays_and_an_archive_is_explained():
    copy_of_frontier(places.mods() / "frontier-main")
    (places.mods() / "other.7z").write_bytes(b"PK")
    names, assembly = in_play()
    assert names == ["frontier"] and "Unpack" in assembly.errors[0].hint


def test_mods_play_when_the_cache_cannot_be_written(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(installed("fine") / "a.yaml"))
    assert (in_play()[1].folder / "enemies/fine.tres").exists()


def test_a_switch_is_kept():
    folder = installed("fine")
    switch(folder, on=False)
    assert in_play()[0] == [] and json.loads((places.data() / "mods.json").read_text())["off"] == ["fine"]
    switch(folder, on=True)
    assert in_play()[0] == ["fine"]


def test_damaged_switches_are_set_aside_and_the_player_is_told():
    folder = installed("fine")
    (places.data() / "mods.json").write_text('{"of')
    switch(folder, on=False)
    assert switched_off() == {"fine"} and (places.data() / "mods.json.damaged-1").read_text() == '{"of'
    assert "mods.json.damaged-1" in troubles.pop()


def test_switches_from_a_newer_version_are_left_alone():
    folder, newer = installed("fine"), '{"format": "shrinehold-mods", "version": 99}'
    (places.data() / "mods.json").write_text(newer)
    with pytest.raises(OSError, match="newer version"):
        switch(folder, on=False)
    assert (places.data() / "mods.json").read_text() == newer


def test_of_two_mods_in_conflict_one_plays_and_a_broken_mod_conflicts_with_nothing():
    manifest = "id: %s\nname: M\nversion: 1\nconflicts: [%s]"
    for own, other in (("one", "two"), ("two", "one"), ("wary", "bad")):
        installed(own, **{"mod.yaml": manifest % (own, other)})
    installed("bad", "enemies: [{id: bad}]")
    assert in_play()[0] == ["one", "wary"]


def test_an_overwrite_is_shown_with_both_mods():
    for name, cells in (("pa", 5), ("pb", 2)):
        installed(name, f"siege_cards: [{{patch: watchtower, attack: {{range: {cells}}}}}]")
    assert [[each.code for each in mod.diagnostics] for mod in in_play()[1].mods] == [["overwritten"]] * 2
