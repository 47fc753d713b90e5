import json
import stat
import zipfile

import pytest

from shrinehold.mods import archives
from tests.authoring import FRONTIER, command, mistakes, sound, the_mistake, write_zip, zipped_mod

MANIFEST = {"mod.yaml": "id: pb\nname: Pb\nversion: 1"}


@pytest.fixture(autouse=True)
def short_lived_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(archives.places, "cache", lambda: tmp_path / "cache")


def member(name, **fields):
    made = zipfile.ZipInfo(name)
    for key, value in fields.items():
        setattr(made, key, value)
    return made


@pytest.mark.parametrize("top", ["", "pb/", "./pb/", "pb-main/mods/pb/", "pb\\"])
def test_a_zip_is_read_wherever_its_mod_lies_in_it(tmp_path, top):
    assert "pb_foe" in sound(zipped_mod(tmp_path / "pb.zip", top=top))


def test_a_mistake_in_a_zip_is_placed_in_the_zip_with_its_line(tmp_path):
    archive = zipped_mod(tmp_path / "pb.zip", text="enemies: [{id: x, name: X, sped: 1}]")
    said = command("check", archive)
    assert said.exit_code == 1 and said.stdout.startswith(f"{archive}/pb/a.yaml:1:28: error") and "^^^^" in said.stdout
    (found,) = json.loads(command("check", tmp_path, "--format", "json").stdout)["diagnostics"][:1]
    assert found["file"] == f"{archive}/pb/a.yaml"


def test_a_new_edition_of_a_zip_leaves_nothing_of_the_old(tmp_path):
    archive = write_zip(tmp_path / "pb.zip", {**MANIFEST, "old.yaml": "enemies: [{id: old, name: O}]", "e.yaml": ""})
    assert "old" in sound(archive)
    assert "old" not in sound(zipped_mod(archive, top=""))


def test_what_macos_adds_to_a_zip_is_left_out(tmp_path):
    assert mistakes(write_zip(tmp_path / "pb.zip", {**MANIFEST, "__MACOSX/._a.yaml": b"\0\5", "._b.yaml": b"\0"})) == []


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"../../../out.yaml": ""}, "leads out"),
        ({"a\\..\\..\\out.yaml": ""}, "leads out"),
        ({"/out.yaml": ""}, "leads out"),
        ({"C:/out.yaml": ""}, "every system"),
        ({"aux.yaml": ""}, "every system"),
        ({"A.yaml": "", "a.yaml": ""}, "twice"),
        ({"a": "", "a/b.yaml": ""}, "twice"),
        ({"a/" * 40 + "b.yaml": ""}, "deeper"),
        ({member("a.yaml", external_attr=stat.S_IFLNK << 16): "../b"}, "link"),
        ({member("a.yaml", compress_type=zipfile.ZIP_BZIP2): ""}, "Deflate"),
        ({"a.yaml": " " * 2000}, "larger"),
        ({f"{n}.yaml": " " * 900 for n in range(20)}, "past the limit"),
    ],
)
def test_a_zip_that_is_unsafe_is_refused_before_anything_is_written(tmp_path, monkeypatch, members, said):
    monkeypatch.setattr(archives, "MAX_FILE_BYTES", 1000)
    monkeypatch.setattr(archives, "MAX_BYTES", 10_000)
    archive = write_zip(tmp_path / "pb.zip", MANIFEST | members)
    found = the_mistake(archive)
    assert (found.file, found.code) == (str(archive), "archive") and said in found.message
    assert not (tmp_path / "cache/unpacked").exists()


def test_a_damaged_zip_is_one_clear_error_or_still_the_same_mod(tmp_path):
    whole = zipped_mod(archive := tmp_path / "pb.zip").read_bytes()
    damaged = [whole[:n] for n in range(0, len(whole), 40)]
    damaged += [whole[:n] + bytes([whole[n] ^ 0x81]) + whole[n + 1 :] for n in range(len(whole))]
    for data in damaged:
        archive.write_bytes(data)
        try:
            files = [each.read_bytes() for each in archives.unpack(archive).rglob("a.yaml")]
        except archives.BadArchive:
            continue
        assert files in ([], [b"enemies: [{id: pb_foe, name: Foe}]"])


def test_a_zip_without_a_mod_says_so(tmp_path):
    assert "no `mod.yaml`" in the_mistake(write_zip(tmp_path / "photos.zip", {"a.txt": ""})).message


def test_a_zip_is_read_when_the_cache_cannot_be_written(tmp_path):
    (tmp_path / "cache").write_text("")
    assert "pb_foe" in sound(zipped_mod(tmp_path / "pb.zip"))


def test_a_packed_mod_is_the_same_content_and_the_same_bytes_each_time(tmp_path):
    for name in ("one.zip", "two.zip"):
        assert command("pack", FRONTIER, "--out", tmp_path / name).exit_code == 0
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()
    assert sound(tmp_path / "one.zip").digest == sound(FRONTIER).digest
    assert command("show", "frontier_raider", "--mod", tmp_path / "one.zip").exit_code == 0
