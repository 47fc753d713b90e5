import multiprocessing
import os
import resource
import shutil
import tempfile
from pathlib import Path

import pytest
from msgspec import Struct

from shrinehold.core.formats import Format
from shrinehold.core.store import Store

NOBODY = 65534


class Tally(Struct):
    n: int
    padding: str = ""


TALLY = Format("tally", Tally)


@pytest.fixture
def path(tmp_path):
    store = Store(tmp_path / "new" / "tally.json", TALLY)
    for n in range(1, 6):
        assert store.write(Tally(n))
    return store.path


def files(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.name != ".lock"}


def in_processes(*jobs):
    processes = [multiprocessing.get_context("fork").Process(target=job) for job in jobs]
    for each in processes:
        each.start()
    for each in processes:
        each.join()
    assert [each.exitcode for each in processes] == [0] * len(jobs)


def test_three_earlier_copies_are_kept(path):
    kept = {name: TALLY.decode(raw).n for name, raw in files(path.parent).items()}
    assert kept == {"tally.json": 5, "tally.json.1": 4, "tally.json.2": 3, "tally.json.3": 2}


def test_a_missing_file_is_no_trouble(tmp_path):
    store = Store(tmp_path / "none" / "tally.json", TALLY)
    assert (store.read(), store.trouble, list(tmp_path.iterdir())) == (None, None, [])


def test_a_damaged_file_is_kept_aside_and_the_newest_good_copy_takes_its_place(path):
    path.write_text('{"format": "tal')
    path.with_name("tally.json.1").write_bytes(bytes(99))
    told = []
    assert Store(path, TALLY, told.append).read() == Tally(3)
    assert len(told) == 1 and str(path) in told[0] and "tally.json.damaged-1" in told[0] and "good copy" in told[0]
    assert path.with_name("tally.json.damaged-1").read_text() == '{"format": "tal'
    assert Store(path, TALLY, told.append).read() == Tally(3) and len(told) == 1


def test_damage_that_comes_while_the_game_runs_never_becomes_an_earlier_copy(path):
    store = Store(path, TALLY)
    store.read()
    for n in (6, 7):
        path.write_text(f"damage {n}")
        assert store.write(Tally(n))
    assert all(TALLY.read(copy) for copy in store.copies)
    assert sorted(each.read_text() for each in path.parent.glob("*.damaged-*")) == ["damage 6", "damage 7"]


def test_a_file_from_a_newer_version_is_neither_read_nor_written_over(path):
    path.write_text('{"format": "tally", "version": 2, "m": 1}')
    before, store = files(path.parent), Store(path, TALLY)
    assert store.read() is None and "newer version" in store.trouble
    assert not store.write(Tally(9)) and files(path.parent) == before


def test_a_write_that_runs_out_of_room_costs_nothing(path):
    def write():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        store = Store(path, TALLY)
        assert not store.write(Tally(6, "x" * 5000)) and "Cannot write" in store.trouble

    before = files(path.parent)
    in_processes(write)
    assert files(path.parent) == before


def test_a_full_disk_costs_nothing(path):
    before, store = files(path.parent), Store(path, TALLY)
    path.with_name(".draft").symlink_to("/dev/full")
    assert not store.write(Tally(6)) and "No space left" in store.trouble
    assert files(path.parent) == before and store.write(Tally(6))


@pytest.mark.parametrize("damaged", [False, True])
def test_a_read_only_folder_is_still_read(path, damaged):
    def use():
        if os.geteuid() == 0:  # Root may write anywhere.
            os.setuid(NOBODY)
        store = Store(folder / path.name, TALLY)
        assert store.read() == Tally(4 if damaged else 5)
        assert not store.write(Tally(6)) and "Permission denied" in store.trouble

    if damaged:
        path.write_text("{")
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(path.parent, Path(name), dirs_exist_ok=True)
        folder.chmod(0o555)
        in_processes(use)
        assert files(folder) == files(path.parent)


def test_two_running_games_lose_none_of_each_others_changes(path):
    def count():
        store = Store(path, TALLY)
        assert all(store.change(lambda old: Tally(old.n + 1)) for _ in range(20))

    watcher = Store(path, TALLY)
    watcher.read()
    assert not watcher.changed_elsewhere
    in_processes(count, count)
    assert watcher.changed_elsewhere and watcher.read() == Tally(45)


def test_deleting_takes_the_copies_too(path):
    assert Store(path, TALLY).delete() and not files(path.parent)
