import pytest

from shrinehold.core import places
from shrinehold.mods.installing import NotInstalled, install
from shrinehold.mods.listing import list_mods
from shrinehold.mods.switches import switch
from tests.authoring import FRONTIER, files_of, write_mod, write_zip, zipped_mod


def in_play():
    return [(mod.manifest.id, mod.manifest.version) for mod in list_mods([], personal=True) if mod.in_play]


def test_another_version_takes_the_place_of_the_old_zip_which_is_kept_and_is_switched_on(tmp_path):
    old = zipped_mod(places.mods() / "pb (1).zip", version="2").read_bytes()
    switch(list_mods([], personal=True)[0].folder, on=False)
    install(zipped_mod(tmp_path / "download.zip", version="1"))
    install(places.mods() / "pb.zip")
    assert in_play() == [("pb", "1")] and (tmp_path / "download.zip").exists()
    assert list(files_of(places.mods() / ".replaced").values()) == [old]


def test_a_folder_is_installed_as_a_zip():
    install(FRONTIER)
    assert list(files_of(places.mods())) == ["frontier.zip"] and in_play()[0][0] == "frontier"


def test_a_folder_of_the_players_and_another_mods_zip_stay_as_they_are(tmp_path):
    write_mod(places.mods() / "marsh", {})
    zipped_mod(places.mods() / "pb.zip", id="other", top="other/")
    before = files_of(places.mods())
    with pytest.raises(NotInstalled, match="installed already"):
        install(zipped_mod(tmp_path / "a.zip", id="marsh"))
    install(zipped_mod(tmp_path / "b.zip"))
    assert files_of(places.mods()).items() > before.items() and len(in_play()) == 3


def test_what_is_no_mod_is_refused(tmp_path):
    (tmp_path / "save.json").write_text("{}")
    (tmp_path / "cut.zip").write_bytes(b"PK")
    for file in (tmp_path / "save.json", tmp_path / "cut.zip", write_zip(tmp_path / "a.zip", {"mod.yaml": "id: ["})):
        with pytest.raises(NotInstalled):
            install(file)
    assert not places.mods().exists()
