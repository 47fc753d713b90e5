import zipfile

import pytest

from tests.authoring import command, edit, write_mod


@pytest.fixture
def mod(tmp_path, monkeypatch):
    command("new", tmp_path / "marsh")
    monkeypatch.chdir(tmp_path / "marsh")
    return tmp_path / "marsh"


def test_a_zip_holds_the_mod_and_nothing_hidden_ignored_or_packed_before(mod):
    for name, text in {".gitignore": "secret*", "secret.txt": "", ".env": "", "README.md": ""}.items():
        (mod / name).write_text(text)
    assert command("pack", ".").exit_code == command("pack", ".").exit_code == 0
    names = ["README.md", "cards.yaml", "enemies.yaml", "mod.yaml", "tests/examples.yaml"]
    assert zipfile.ZipFile("marsh-0.1.0.zip").namelist() == [f"marsh/{name}" for name in names]
    assert command("try", "marsh-0.1.0.zip").stdout == "1 passed, 0 failed\n"


def test_a_broken_mod_is_not_packed(mod):
    edit(mod / "cards.yaml", "range", "rnage")
    assert command("pack", ".").exit_code == 1 and not list(mod.glob("*.zip"))


def test_pack_replaces_nothing_but_a_zip_of_the_same_mod(mod, tmp_path):
    command("pack", write_mod(tmp_path / "other", {}), "--out", other := tmp_path / "other.zip")
    before = other.read_bytes()
    assert command("pack", ".", "--out", other).exit_code == 2 and other.read_bytes() == before


def test_a_link_to_a_file_outside_or_a_name_that_windows_refuses_stops_it(mod, tmp_path):
    (tmp_path / "private.txt").write_text("mine")
    (mod / "notes.txt").symlink_to(tmp_path / "private.txt")
    assert "leads out of the mod" in command("pack", ".").stderr
    (mod / "notes.txt").unlink()
    (mod / "why?.txt").write_text("")
    assert command("check", ".").exit_code == 0 and command("pack", ".").exit_code == 1
    assert not list(mod.glob("*.zip"))
