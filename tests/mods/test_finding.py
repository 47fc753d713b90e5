import pytest

from shrinehold.core import places
from shrinehold.mods.finding import find_mods, manifest_of
from shrinehold.mods.listing import list_mods
from shrinehold.mods.watching import Watch
from tests.authoring import command, edit, sound, write_mod, zipped_mod


def plain_mod(folder):
    return write_mod(folder, {"a.yaml": f"enemies: [{{id: {folder.name}_foe, name: Foe}}]"})


@pytest.fixture
def mods(tmp_path):
    plain_mod(places.mods() / "pa")
    plain_mod(places.mods() / "deep-main" / "deep")
    (places.mods() / "linked").symlink_to(plain_mod(tmp_path / "linked"))
    (places.mods() / "circle").symlink_to(tmp_path / "nowhere")
    zipped_mod(places.mods() / "pb.zip")
    return places.mods()


def test_the_game_and_the_commands_find_the_same_mods(mods, content):
    assert sorted(mod.title for mod in list_mods([], personal=True)) == ["Deep", "Linked", "Pa", "Pb"]
    assert len(sound(mods)) == len(content) + 4
    counts = [int(command("check", *each).stdout.split()[1].replace(",", "")) for each in ([], [mods])]
    assert counts[1] == counts[0] + 4
    assert [mod.title for mod in list_mods([mods / "deep-main"], personal=False)] == ["Deep"]


def test_an_edit_behind_a_link_or_to_a_zip_is_noticed(mods, tmp_path):
    (mods / "pa" / "back").symlink_to(mods)
    watch, of_one_zip = Watch([mods]), Watch([mods / "pb.zip"])
    assert not watch.changed()
    edit(tmp_path / "linked/a.yaml", "Foe", "Fiend")
    assert watch.changed() and not of_one_zip.changed()
    zipped_mod(mods / "pb.zip", version="1.1")
    assert watch.changed() and of_one_zip.changed()


def test_a_zip_gives_way_to_a_later_one_and_to_its_folder(tmp_path):
    for name, version in {"a": "1.9", "b": "1.10", "c": "1.10"}.items():
        zipped_mod(tmp_path / f"{name}.zip", version=version)
    assert [manifest_of(each).version for each in find_mods([tmp_path]).folders] == ["1.10"]
    plain_mod(tmp_path / "pb")
    assert find_mods([tmp_path]).folders == [tmp_path / "pb"]
