import shutil
import tempfile
from pathlib import Path

import godot
from shrinehold.content.definition import plain
from shrinehold.content.glossary import meanings
from shrinehold.core.language import tr, trn
from tests.inside import in_godot
from tests.languages import language_mod

POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
ENTRIES = """\
msgid "Name of this language"
msgstr "Polski"

msgid "Quit"
msgstr "[b]Wyjdź[/b]"

msgid "Poison"
msgstr "Gift"

msgid "Gift"
msgstr "Prezent"

msgid "heavy"
msgstr "ciężki"

msgid "{n} tile"
msgid_plural "{n} tiles"
msgstr[0] "jedno pole"
msgstr[1] "{n} pola"
msgstr[2] "{n} pól"
"""


@in_godot
async def test_a_mods_language_reaches_scripts_scenes_and_card_text_at_once(root):
    from scenes.content.shelf import shelf
    from scenes.language import languages
    from shrinehold.content.wording import key

    root.add_child(label := godot.Label())
    label.text = "Quit"
    with tempfile.TemporaryDirectory() as folder:
        assert shelf.open([language_mod(Path(folder), ENTRIES, "pl", POLISH)])
    digest = shelf.content.digest
    assert languages.offered() == {"en": "English", "pl": "Polski"}
    assert not languages.choose("en") and tr("Quit") == "Quit"

    assert languages.choose("pl_PL") and not languages.choose("pl")
    await root.get_tree().process_frame
    assert tr("Quit") == label.atr("Quit") == "[b]Wyjdź[/b]"
    assert label.get_total_character_count() == len("[b]Wyjdź[/b]")
    assert [trn("{n} tile", "{n} tiles", n) for n in (1, 3, 5, 22)] == ["jedno pole", "3 pola", "5 pól", "22 pola"]
    assert trn("{n} elf", "{n} elves", 5) == "5 elves"
    assert label.atr(tr("Poison")).startswith("Gift"), "what is translated already is not translated again"
    assert list(meanings(key("heavy"))) == ["ciężki"]
    assert any("ciężki" in plain(each.text(shelf.content)).lower() for each in shelf.content)

    assert languages.choose("fr") and tr("Quit") == label.atr("Quit") == "Quit"
    assert shelf.open([]) and shelf.content.digest == digest, "a language has no bearing on saves and replays"


@in_godot
def test_mods_are_built_in_english_whatever_is_spoken_and_their_fonts_fill_in(root):
    from scenes.content.shelf import shelf
    from scenes.language import languages

    display, snowman = godot.load("res://generated/fonts/display.tres"), ord("☃")
    with tempfile.TemporaryDirectory() as folder:
        mod = language_mod(Path(folder), ENTRIES, "pl", POLISH)
        assert shelf.open([mod]) and languages.choose("pl") and not display.has_char(snowman)
        import matplotlib

        shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), mod / "languages/pl.ttf")
        shelf.take(assembly := shelf.prepare())
        languages.choose("pl")
    assert display.has_char(snowman)
    assert [file.name for file in assembly.folder.rglob("*.tres")] == ["index.tres"]


@in_godot
async def test_latin_american_spanish_is_a_language_of_its_own(root):
    from scenes.content.shelf import shelf
    from scenes.language import languages

    with tempfile.TemporaryDirectory() as folder:
        words = {"es": "Ordenador", "es_419": "Computadora"}
        mods = [language_mod(Path(folder), f'msgid "Quit"\nmsgstr "{words[code]}"', code, name=code) for code in words]
        assert shelf.open(mods)
    assert len(set(languages.offered().values())) == 3
    for locale, code in {"es_419": "es_419", "es_ES": "es", "es_MX": "es_419", "es": "es"}.items():
        languages.choose(locale)
        assert tr("Quit") == words[code], locale
    languages.choose("en")
