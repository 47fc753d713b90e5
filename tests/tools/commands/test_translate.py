import re

import polib

from shrinehold.content.definition import plain
from shrinehold.content.glossary import meanings
from shrinehold.core.language import English, speaking
from shrinehold.mods.loading import examine
from shrinehold_tools.generate.translating.stretching import stretched
from tests.authoring import AWKWARD_NAMES, awkward_mod, command, edit, write_mod
from tests.languages import STRETCHED, stretched_mod

CARD = "siege_cards: [{id: pike, extends: watchtower, name: Pike Post, flavour: Mind the point.}]"


class Strict(English):
    """Raises for a text that the language lacks."""

    def __init__(self, language):
        self.language = language

    def one(self, text):
        return self.language.texts[text] if text.strip() else text

    def counted(self, one, many, n):
        return self.language.counted[one].forms[n != 1]


def letters_in(texts):
    return sum(letter.isalpha() for text in texts.values() for letter in plain(text))


def test_the_stretched_language_is_sound_and_has_all_the_rules_text_with_its_keywords(tmp_path):
    checked = examine([stretched_mod(tmp_path)])
    assert checked.diagnostics == []
    language, content = checked.languages[STRETCHED], checked.content
    assert {"Quit", "Watchtower", "heavy"} <= language.texts.keys() and "{n} timber" in language.counted
    english = {each.id: each.text(content) for each in content}
    with speaking(Strict(language)):
        texts = {each.id: each.text(content) for each in content}
        assert all(len(meanings(texts[id])) == len(meanings(english[id])) for id in texts)
    assert {id: plain(text) for id, text in texts.items() if re.search("[aeiou]", plain(text))} == {}
    assert 4 / 3 <= letters_in(texts) / letters_in(english) < 1.5


def test_stretching_leaves_blanks_and_terms_alone():
    assert stretched("[slows] {whom} by {n:g}") == "[sllówws|slows] {whom} býý {n:g}"


def test_running_it_again_keeps_what_was_translated_even_when_its_english_has_gone(tmp_path):
    mod = write_mod(tmp_path / "pikes", {"a.yaml": CARD})
    file = mod / "languages/pl.po"
    assert "2 texts, 0 translated" in command("translate", mod, "pl", "--own").output
    edit(file, '"Pike Post"\nmsgstr ""', '"Pike Post"\nmsgstr "Pika"')
    edit(file, "#. siege_cards: pike: flavour", "# Hard.\n#. siege_cards: pike: flavour")
    edit(file, '"Mind the point."\nmsgstr ""', '"Mind the point."\nmsgstr "Uwaga."')
    edit(mod / "a.yaml", "Mind the point.", "Sharp.")
    assert "2 texts, 1 translated. 1 translation no longer used" in command("translate", mod, "pl", "--own").output
    assert examine([mod]).languages["pl"].texts == {"Pike Post": "Pika"}
    edit(mod / "a.yaml", "Sharp.", "Mind the point.")
    assert "2 texts, 2 translated" in command("translate", mod, "pl", "--own").output
    assert "# Hard." in file.read_text()


def test_awkward_names_reach_the_template_as_typed(tmp_path):
    mod = awkward_mod(tmp_path / "awkward")
    assert command("translate", mod, "--own").exit_code == 0
    assert [each.msgid for each in polib.pofile(str(mod / "languages/template.pot"))] == AWKWARD_NAMES
    assert command("translate", mod, "--own", "--stretched").exit_code == 0
    checked = examine([mod])
    assert checked.diagnostics == [] and list(checked.languages[STRETCHED].texts) == AWKWARD_NAMES


def test_a_file_with_a_mistake_is_left_as_it_is(tmp_path):
    mod = write_mod(tmp_path / "pikes", {"languages/de.po": 'msgid "a"\nmsgstr "b'})
    done = command("translate", mod, "de")
    assert done.exit_code == 1 and "de.po:2:8" in done.output
    assert (mod / "languages/de.po").read_text() == 'msgid "a"\nmsgstr "b'


def test_a_name_in_place_of_a_code_is_a_wrong_call(tmp_path):
    done = command("translate", write_mod(tmp_path / "pikes", {}), "German")
    assert done.exit_code == 2 and "is not a language's code" in done.output
