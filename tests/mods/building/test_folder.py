import pytest

from shrinehold.mods.building import folder
from shrinehold.mods.building.folder import Output, publish


def one_file(text):
    return [Output("a.txt", text, text.encode)]


def test_where_folders_cannot_be_exchanged_a_build_cut_off_between_two_renames_is_put_back(tmp_path, monkeypatch):
    monkeypatch.setattr(folder.system, "exchange", lambda one, other: False)
    out = tmp_path / "out"
    publish(out, one_file("old"))
    publish(out, one_file("good"))
    out.rename(tmp_path / ".out.old")

    def full_disk():
        raise OSError(28, "No space left on device")

    with pytest.raises(OSError):
        publish(out, [Output("a.txt", "new", full_disk)])
    assert (out / "a.txt").read_text() == "good" and not (tmp_path / ".out.draft").exists()


def test_a_linked_folder_stays_a_link(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "out").symlink_to("real")
    publish(tmp_path / "out", one_file("new"))
    assert (tmp_path / "out").is_symlink() and (tmp_path / "real/a.txt").read_text() == "new"
