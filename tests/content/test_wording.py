import pytest

from shrinehold.content.definition import Span, plain
from shrinehold.content.glossary import GLOSSARY, meanings
from shrinehold.content.wording import bold, key, phrase, plural, sentence
from shrinehold.core.language import English, speak, tr, trn


class Phrasebook:
    def __init__(self, entries):
        self.entries = entries

    def one(self, text):
        return self.entries.get(text, text)

    def counted(self, one, many, n):
        return self.entries.get(one, (one, many))[n != 1]


@pytest.fixture
def translate():
    yield lambda entries: speak(Phrasebook(entries))
    speak(English())


def test_a_phrase_marks_its_keywords_and_fills_its_blanks():
    text = sentence(phrase("[slows] {whom} for {seconds} s", whom=key("boss"), seconds=2.0))
    assert text == (Span("Slows", True, "slows"), Span(" "), Span("boss", True, "boss"), Span(" for 2 s."))


def test_a_translation_reorders_the_blanks_and_its_keywords_still_explain_themselves(translate):
    translate({"[slows] {whom} by {percent}%": "um {percent} % {whom} [bremsen|slows]", GLOSSARY["slows"]: "Bremst."})
    text = phrase("[slows] {whom} by {percent}%", whom=bold("alle"), percent=5)
    assert plain(text) == "um 5 % alle bremsen"
    assert meanings(text) == {"bremsen": "Bremst."}


def test_a_plural_follows_its_number():
    said = [plain(plural("{n} [worker]", "{n} [workers]", n)) for n in (1, 1.0, 1.5, 0)]
    assert said == ["1 worker", "1 worker", "1.5 workers", "0 workers"]


def test_what_fills_a_blank_stays_text():
    assert phrase("by {name}", name="[heavy] {name}") == (Span("by [heavy] {name}"),)


@pytest.mark.parametrize(
    "bad", ["{unit.__class__}", "{unit[0]}", "{other}", "{}", "{0}", "{unit", "}", "{unit:>999999999}", "{unit!r}"]
)
def test_a_translation_with_a_blank_of_its_own_gives_way_to_the_english(translate, bad):
    translate({"{unit} falls": bad, "{n} {unit}": (bad, bad)})
    assert tr("{unit} falls", unit="Ada") == plain(phrase("{unit} falls", unit="Ada")) == "Ada falls"
    assert trn("{n} {unit}", "{n} {unit}s", 2, unit="elf") == "2 elfs"
    assert plain(plural("{n} {unit}", "{n} {unit}s", 1, unit="elf")) == "1 elf"


@pytest.mark.parametrize("odd", ["[{unit}", "[a|{unit}]", "[{{|b]}} {unit}", "[no such word] {unit}", "{{[a}}]{unit}"])
def test_odd_brackets_in_a_translation_never_raise(translate, odd):
    translate({"{unit} falls": odd})
    assert meanings(phrase("{unit} falls", unit="Ada")) == {}
