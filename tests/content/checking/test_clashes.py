import json

import msgspec
import pytest

from shrinehold.content.bundle import kind_of
from shrinehold.mods.loading import examine
from tests.authoring import command, text_at, the_mistake, write_mod
from tests.surface import IDS

FIRST_RELEASE = {line.split()[1] for line in (IDS / "0.1.0.txt").read_text().splitlines()}
LATER = "marshal_edda"


def manifest(game_version):
    return {"mod.yaml": f"id: m\nname: M\nversion: 1\ngame_version: '{game_version}'"}


def enemies(*ids):
    return {"enemies.yaml": json.dumps({"enemies": [{"id": id, "name": "Mine"} for id in ids]})}


@pytest.mark.parametrize(
    "files",
    [
        enemies("watchtower"),
        enemies(LATER) | manifest("0.2"),
        {"a.yaml": f"soldiers: [{{id: {LATER}, name: Mine}}]"},
        enemies("siege_call"),
    ],
    ids=["an id of the first release", "a mod for this release", "a kind of this release", "a sound's id"],
)
def test_a_mod_cannot_use_an_id_of_the_game_that_it_could_know_of_or_that_the_code_names(tmp_path, files):
    found = the_mistake(write_mod(tmp_path / "m", files))
    assert (found.severity, found.code) == ("error", "duplicate-id") and "`patch`" in found.hint


def test_a_mod_keeps_an_id_that_the_game_took_later_and_other_mods_still_mean_the_games(tmp_path):
    old = write_mod(tmp_path / "m", enemies(LATER) | manifest("0.1"))
    stranger = write_mod(tmp_path / "s", {"a.yaml": f"commanders: [{{patch: {LATER}, name: Hers}}]"})
    friend = write_mod(tmp_path / "f", {"a.yaml": f"enemies: [{{id: f, extends: {LATER}}}]"}, requires=["m"])
    checked = examine([old, stranger, friend])
    (warning,) = checked.diagnostics
    assert warning.severity == "warning" and LATER in text_at(warning) and f"`shrinehold_{LATER}`" in warning.message
    assert [checked.content[id].name for id in (LATER, "f", f"shrinehold_{LATER}")] == ["Mine", "Mine", "Hers"]
    played = command("sim", "siege", "--mod", old, "--games", 1, "--days", 1, "--commander", f"shrinehold_{LATER}")
    assert played.exit_code == 0


def test_the_game_is_the_same_but_for_its_ids_when_a_mod_has_taken_all_the_later_ones(tmp_path):
    alone = examine()
    register = alone.register
    taken = {id for id, entry in register.entries.items() if "/" not in id and not register.asked_for_by_id(entry.kind)}
    taken -= FIRST_RELEASE
    checked = examine([write_mod(tmp_path / "m", enemies(*taken))])
    assert len(taken) > 300
    assert [each.code for each in checked.diagnostics] == ["duplicate-id"] * len(taken)
    assert checked.pictures == alone.pictures
    for each in alone.content:
        moved = checked.content[f"shrinehold_{each.id}" if each.address in taken else each.address]
        assert json.loads(msgspec.json.encode(moved).replace(b"shrinehold_", b"")) == json.loads(
            msgspec.json.encode(each)
        )
        if kind_of(each) != "tags":
            assert moved.text(checked.content) == each.text(alone.content)
