import pytest

from tests.authoring import SQUARE, mistakes, write_mod
from tests.media import tone

IMP = {"a.yaml": "enemies: [{id: imp, name: Imp}]"}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("cards.yaml.txt", "named `cards.yaml`"),
        ("cards.ymal", "named `cards.yaml`"),
        ("languages/de.po.txt", "named `languages/de.po`"),
        ("boom.wav", "file: boom.wav"),
        ("sounds/card_play.OGG", "{patch: card_play, file: sounds/card_play.OGG}"),
        ("theme.mp3", "not OGG or WAV"),
        ("art/enemies/imp.gif", "not SVG, PNG, WebP or JPEG"),
        ("art/enemies/impp.png", "did you mean `imp`?"),
        ("art/enemies/Imp.png", "wrong letter case"),
        ("art/enemy/imp.png", "Move it to `art/enemies/imp.png`"),
        ("imp.png", "Move it to `art/enemies/imp.png`"),
        ("art/siege_cards/watchtower.png", "siege_cards: [{patch: watchtower}]"),
        ("art/sketch.jpg", "no definition shows"),
    ],
)
def test_a_file_that_looks_meant_for_the_game_and_is_unused_gets_a_warning(tmp_path, name, said):
    mod = write_mod(tmp_path / "m", IMP | {name: "x"})
    (found,) = mistakes(mod)
    assert (found.file, found.severity) == (str(mod / name), "warning") and said in f"{found.message} {found.hint}"


def test_of_two_pictures_for_one_id_the_unused_one_is_named(tmp_path):
    (found,) = mistakes(write_mod(tmp_path / "m", IMP | {"art/enemies/imp.svg": SQUARE, "art/enemies/imp.png": "x"}))
    assert found.file.endswith("imp.png") and "`art/enemies/imp.svg` is" in found.message


def test_a_repositorys_own_files_and_the_sources_of_what_is_used_get_none(tmp_path):
    names = ["README.md", "LICENSE.txt", "docs/screenshot.png", "docs/imp.png", "a.yaml.bak", "art/enemies/imp.xcf"]
    files = dict.fromkeys([*names, "art/enemies/imp.PNG", "horn.flac", "horn.wav"], "x")
    sounds = {"b.yaml": "sounds: [{patch: ui_click, file: horn.ogg}]", "horn.ogg": tone(format="OGG")}
    assert mistakes(write_mod(tmp_path / "m", IMP | files | sounds)) == []


def test_a_file_that_a_broken_definition_names_is_not_called_unused(tmp_path):
    files = {"a.yaml": "sounds: [{id: a, name: A, file: a.wav, gap: soon}]", "a.wav": tone()}
    assert [each.severity for each in mistakes(write_mod(tmp_path / "m", files))] == ["error"]
