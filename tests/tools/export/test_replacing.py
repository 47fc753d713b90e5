"""Exporting again deletes only what an export wrote."""

import json

import pytest

from shrinehold.core import system
from shrinehold_tools.export.replacing import RECORD, move_in

FIRST = {"play": "1", "game/engine": "1", "game/python/old/module": "1", "play-1.zip": "1"}
SECOND = {"play": "2", "game/engine": "2", "game/python/new": "2", "play-2.zip": "2"}
MINE = {"notes.txt": "mine", "game/override.cfg": "mine", "game/python/old/patch": "mine"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = {file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*") if file.is_file()}
    return {name: text for name, text in files.items() if name != RECORD}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def export(tmp_path_factory, out):
    return lambda files, lasts=lambda _: False: move_in(write(tmp_path_factory.mktemp("made"), files), out, lasts)


def test_what_the_last_export_wrote_gives_way_and_leaves_no_empty_folder(export, out):
    assert export(FIRST) is None and export(SECOND) is None
    assert contents(out) == SECOND and not (out / "game/python/old").exists()


def test_files_that_the_user_added_stay_where_they_are(export, out):
    export(FIRST)
    write(out, MINE)
    assert export(SECOND) is None and export(SECOND) is None
    assert contents(out) == SECOND | MINE


def test_a_file_that_the_user_changed_or_that_is_in_the_way_is_kept(export, out):
    export(FIRST)
    write(out, {"play": "edited", "game/python/new": "mine", "game/python/old/module": "edited too"})
    assert export(SECOND) == out / "kept-1"
    kept = {"kept-1/play": "edited", "kept-1/game/python/new": "mine", "game/python/old/module": "edited too"}
    assert contents(out) == SECOND | kept
    write(out, {"play": "edited again"})
    export(SECOND)
    assert contents(out) == SECOND | kept | {"kept-2/play": "edited again"}


def test_an_export_without_a_record_is_kept_whole_and_not_mixed_into_the_new_one(export, out):
    write(out, FIRST | MINE)
    export(SECOND)
    kept = {f"kept-1/{name}": text for name, text in (FIRST | MINE).items() if name == "play" or "/" in name}
    assert contents(out) == SECOND | kept | {"notes.txt": "mine", "play-1.zip": "1"}


def test_the_archive_of_another_version_lasts(export, out):
    export(FIRST)
    export(SECOND, lasts=lambda name: name == "play-1.zip")
    assert contents(out) == SECOND | {"play-1.zip": "1"}


def test_a_record_cannot_name_a_file_outside_the_export(export, out, tmp_path):
    export(FIRST)
    write(tmp_path, {"outside": "1"})
    record = json.loads((out / RECORD).read_text())
    (out / RECORD).write_text(json.dumps(record | dict.fromkeys(("../outside", f"{tmp_path}/outside"), record["play"])))
    export(SECOND)
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize("renames", range(len(SECOND) + 2))
def test_an_export_that_is_cut_off_loses_nothing_and_the_next_one_mends_it(export, out, monkeypatch, renames):
    export(FIRST)
    write(out, MINE)
    left, replace = iter(range(renames)), system.replace
    with monkeypatch.context() as patched, pytest.raises(StopIteration):
        patched.setattr(system, "replace", lambda *paths: (next(left), replace(*paths)))
        export(SECOND)
    assert MINE.items() <= contents(out).items()
    assert export(FIRST) is None and contents(out) == FIRST | MINE
