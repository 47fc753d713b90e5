import pytest

from shrinehold import __version__
from shrinehold.mods.loading import examine
from tests.authoring import mistakes, text_at, the_mistake, write_mod


def mod(tmp_path, id, more="", version="1"):
    return write_mod(tmp_path / id, {"mod.yaml": f"id: {id}\nname: M\nversion: {version}\n{more}\n"})


def test_a_mod_says_who_made_it_and_what_it_needs(tmp_path):
    more = 'author: Me\ndescription: A mod\nlicense: MIT\nconflicts: [pa]\ngame_version: "0.1"\nrequires: [zbase>=2]'
    checked = examine([mod(tmp_path, "meta", more), mod(tmp_path, "zbase", version="2.1")])
    assert checked.diagnostics == [] and [each.id for each in checked.mods[1:]] == ["zbase", "meta"]
    assert (checked.mods[2].manifest.author, checked.mods[2].manifest.license) == ("Me", "MIT")


@pytest.mark.parametrize(
    ("bounds", "version", "fits"),
    [
        (">=1.9", "1.10", True),
        (" >= 1.2 <2", "v1.5.0", True),
        (">=1.2, <2", "2.0", False),
        ("==2.*", "2.3.0-beta", True),
        (">=2", "1.9", False),
        (">=2", "autumn", False),
        ("", "autumn", True),
    ],
)
def test_versions_compare_by_their_numbers(tmp_path, bounds, version, fits):
    found = mistakes(mod(tmp_path, "m", f"requires:\n  - zbase{bounds}"), mod(tmp_path, "zbase", version=version))
    assert [(each.code, each.line) for each in found] == ([] if fits else [("version", 5)])
    assert all(version in each.message for each in found)


def test_a_range_that_is_mistyped_is_shown_how(tmp_path):
    assert "`marsh >=1.2 <2`" in the_mistake(mod(tmp_path, "m", "requires: [zbase=>2]")).message


def test_a_mod_for_a_later_game_says_so(tmp_path):
    found = the_mistake(mod(tmp_path, "m", "game_version: 99"))
    assert text_at(found) == "99" and __version__ in found.message


@pytest.mark.parametrize(("named", "conflicts"), [("pa", True), ("pa<2", True), ("pa>=2", False), ("absent", False)])
def test_a_conflict_is_an_error_only_beside_that_mod_in_those_versions(tmp_path, named, conflicts):
    found = mistakes(mod(tmp_path, "m", f"conflicts: [{named}]"), mod(tmp_path, "pa"))
    assert [each.code for each in found] == ["conflict"] * conflicts
