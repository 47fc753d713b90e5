import random

import pytest

from shrinehold.content.language.catalogue import Counted, Language
from shrinehold.content.language.po_file import PoFile
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import English, speaking, tr
from shrinehold.mods.loading import examine
from shrinehold_tools.generate.translating.unused import unused_translations
from tests.authoring import ROOT, command, mistakes, the_mistake, write_mod
from tests.languages import HEADER, TWO_FORMS, language_mod

GERMAN = HEADER.format(TWO_FORMS) + (
    '#. A note.\nmsgid "{unit} falls."\nmsgstr "{unit} fällt."\n\n'
    'msgid "[slows] {whom}"\nmsgstr ""\n"{whom} "\n"[bremsen|slows]"\n\n'
    'msgid "{n} tile"\nmsgid_plural "{n} tiles"\nmsgstr[0] "ein Feld"\nmsgstr[1] "{n} Felder"\n'
)
READ = Language(
    {"{unit} falls.": "{unit} fällt.", "[slows] {whom}": "{whom} [bremsen|slows]"},
    {"{n} tile": Counted("(n != 1)", ["ein Feld", "{n} Felder"])},
)


def read(folder, data):
    (folder / "de.po").write_bytes(data if isinstance(data, bytes) else data.encode())
    po, language = PoFile(folder / "de.po"), Language()
    po.add_to(language)
    return language, po.diagnostics


@pytest.mark.parametrize(
    "saved",
    [
        GERMAN,
        GERMAN.encode("utf-8-sig"),
        GERMAN.encode("utf-16"),
        GERMAN.replace("\n", "\r\n"),
        GERMAN.replace("\n", "  \n  ").rstrip(),
        GERMAN.replace('msgstr "', 'msgstr"').replace("\n\n", "\n"),
        GERMAN.replace("#. A note.", "#a note"),
        GERMAN.replace("UTF-8", "CHARSET"),
        GERMAN + "# The end.\n",
        GERMAN + '\n#, fuzzy\nmsgid "a"\nmsgstr "{b}"\n\nmsgid "c"\nmsgstr ""\n\n#~ msgid "d"\n#~ msgstr "e"\n',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert read(tmp_path, saved) == (READ, [])


@pytest.mark.parametrize(
    ("old", "new", "said", "line", "column"),
    [
        ('"{unit} fällt', '"Der {uint} fällt', "no blank `{uint}`; did you mean `{unit}`?", 8, 13),
        ("{unit} fällt", "{unit.__class__} fällt", "no blank `{unit.__class__}`", 8, 9),
        ("{unit} fällt", "{unit fällt", "a brace here has no partner", 8, 1),
        ("{unit} fällt", "Er fällt", "leaves out `{unit}`", 8, 1),
        ("|slows", "", "`[bremsen]` names no keyword", 13, 2),
        ("[bremsen|slows]", "bremsen", "does not mark the keyword `slows`", 11, 1),
        ("{n} Felder", "{m} Felder", "no blank `{m}`", 18, 12),
        ('fällt."', "fällt.", "no closing quote", 8, 8),
        ('"{unit} fällt."', "„{unit} fällt.“", "expected a text in quotes", 8, 8),
        ("fällt", '"fällt"', "ends the text too early", 8, 16),
        ("fällt", "f\\ällt", "`\\ä` means nothing", 8, 17),
        ('msgstr "{unit} fällt."\n', "", "`msgid` follows another `msgid`", 9, 1),
        ('msgstr "{unit}', 'msgtsr "{unit}', "expected a text in quotes", 8, 1),
        ('msgid_plural "{n} tiles"\n', "", "does not go with its `msgid`", 16, 1),
        ('msgstr[1] "{n} Felder"', 'msgstr[1] ""', "the forms given here are [0]", 17, 1),
        ("msgstr[1]", "msgstr[2]", "the forms given here are [0, 2]", 17, 1),
        ("(n != 1)", "n", "for n = 2 it picks form 2", 4, 2),
        ("(n != 1)", "1/n", "divides by zero", 4, 2),
        ("(n != 1)", "len(n)", "not a formula", 4, 2),
        ("nplurals=2", "nplurals=INTEGER", "should give `nplurals`", 4, 2),
        ("Plural-Forms", "X", "the header lacks it", 1, 1),
        ("#. A note.", 'msgid "{unit} falls."\nmsgstr "{unit}"', "translated twice; the first is on line 6", 8, 1),
        ("#. A note.", 'msgctxt "menu"', "no context", 6, 1),
    ],
)
def test_a_mistake_is_pointed_at(tmp_path, old, new, said, line, column):
    _, (mistake,) = read(tmp_path, GERMAN.replace(old, new))
    assert said in mistake.message and (mistake.line, mistake.column) == (line, column)


def test_a_wrong_encoding_is_pointed_at(tmp_path):
    _, (mistake,) = read(tmp_path, GERMAN.encode("cp1252"))
    assert (mistake.code, mistake.line, mistake.column) == ("encoding", 8, 17)


def test_check_fails_on_a_mods_bad_translation(tmp_path):
    done = command("check", language_mod(tmp_path, 'msgid "{unit} falls."\nmsgstr "{who} fällt."\n'))
    assert done.exit_code == 1 and "languages/de.po:7:9: error: the English text has no blank `{who}`" in done.output


@pytest.mark.parametrize(
    ("name", "hint"),
    [("de.po", "`languages/de.po`"), ("languages/pt-br.po", "`languages/pt_BR.po`"), ("languages/german.po", "code")],
)
def test_a_file_that_the_game_would_not_find_is_an_error(tmp_path, name, hint):
    assert hint in the_mistake(write_mod(tmp_path / "words", {name: GERMAN.encode()})).hint


def test_a_font_must_be_a_font_and_belong_to_a_language(tmp_path):
    files = {"languages/de.po": GERMAN.encode(), "languages/de.ttf": b"<html>", "languages/fr.otf": b"OTTO"}
    said = [each.message for each in mistakes(write_mod(tmp_path / "words", files))]
    assert said == ["this file is not a font", "this font is not used, as no mod has `languages/fr.po`"]


class Translator(English):
    def __init__(self, language):
        self.language = language

    def one(self, text):
        return self.language.texts.get(text, text)

    def counted(self, one, many, n):
        return self.language.counted[one].forms[-1] if one in self.language.counted else many


def test_a_mangled_file_gets_placed_diagnostics_and_what_is_left_can_be_shown(tmp_path):
    dice, refused = random.Random(0), 0
    marks = [*'"\\{}[]|#~\n :;=n%?', "msgid ", "msgstr[", "#~ ", "#| ", "#, ", "#: ", "{0}", "\\n", "9" * 30, "🔥"]
    for _ in range(600):
        text = GERMAN
        for _ in range(dice.choice([1, 1, 2, 5])):
            spot = dice.choice([dice.randrange(len(text) + 1), text.find("\n", dice.randrange(len(text) + 1)) + 1])
            text = text[:spot] + dice.choice([*marks, "", ""]) + text[spot + dice.choice([0, 0, 1, 9, 40]) :]
        language, found = read(tmp_path, text)
        refused += bool(found)
        assert all(1 <= each.line <= text.count("\n") + 1 and each.column >= 1 and each.hint for each in found)
        with speaking(Translator(language)):
            assert tr("{unit} falls.", unit="A") and phrase("[slows] {whom}", whom="A")
            assert plural("{n} tile", "{n} tiles", 2)
    assert 200 < refused < 580


def test_the_manuals_example_is_sound(tmp_path):
    example = (ROOT / "docs/author/translating.md").read_text().partition("```po\n")[2].partition("```")[0]
    language, found = read(tmp_path, example)
    assert found == [] and len(language.texts) == 2 and len(language.counted) == 1


def test_a_translation_of_a_text_that_the_game_lacks_is_a_warning(tmp_path):
    entries = 'msgid "Watchtower"\nmsgstr "Turm"\n\nmsgid "Name of this\u00a0language"\nmsgstr "Deutsch"\n'
    (found,) = unused_translations(examine([language_mod(tmp_path, entries)]))
    assert (found.severity, found.line) == ("warning", 9) and "did you mean `Name of this language`?" in found.message
