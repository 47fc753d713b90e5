import os

import pytest

from shrinehold.core import system
from shrinehold.core.files import write_whole


@pytest.fixture
def held(monkeypatch):
    """Renaming is refused this many times, as Windows refuses it while another program has the file open."""
    refusals, replace = [], os.replace

    def reluctant(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", reluctant)
    return lambda times: refusals.extend([PermissionError(13, "Access is denied")] * times)


def test_a_file_that_is_held_for_a_moment_is_replaced_once_it_is_free(tmp_path, monkeypatch, held):
    monkeypatch.setattr(system, "HELD_FILE_PATIENCE", 60)
    (tmp_path / "save").write_bytes(b"old")
    held(4)
    write_whole(tmp_path / "save", b"new")
    assert (tmp_path / "save").read_bytes() == b"new"


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, monkeypatch, held):
    monkeypatch.setattr(system, "HELD_FILE_PATIENCE", 0.02)
    (tmp_path / "save").write_bytes(b"old")
    held(1000)
    with pytest.raises(PermissionError):
        write_whole(tmp_path / "save", b"new")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("save", b"old")]


@pytest.mark.parametrize("name", ["con", "CON.yaml", "nul.tar.gz", "aux .txt", "com1", "LPT³", "a:b", "a?", "a.", "a "])
def test_names_that_windows_refuses_are_known_on_any_system(name):
    assert system.unportable(name).startswith("Windows")


@pytest.mark.parametrize("name", ["console.yaml", "falcon", "com10", "my.con", ".gitignore", "Moje gry 塔 é"])
def test_ordinary_names_are_portable(name):
    assert system.unportable(name) is None


def test_on_windows_a_path_that_is_too_long_is_not_just_said_to_be_missing(monkeypatch):
    short, long = (FileNotFoundError(2, "No such file", name) for name in ("/mod/cards.yaml", "/mod" * 70))
    assert system.cause(long) == "No such file"
    monkeypatch.setattr(system, "WINDOWS", True)
    assert system.cause(short) == "No such file" and "of 280 characters, may be too long" in system.cause(long)
