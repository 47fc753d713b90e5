"""The languages that the mods in play bring, and the change from one to another."""

import re

from godot import OS, FileAccess, FontFile, Translation, TranslationServer, load
from scenes.content.shelf import shelf
from scenes.language.translator import GodotTranslator, translation_of
from shrinehold.content.language.catalogue import OWN_NAME, Language
from shrinehold.core.language import speak

ENGLISH = "en"
LONGEST_NAME = 40
LATIN_AMERICAN = "es_419"
_IN_LATIN_AMERICA = re.compile("es_(AR|BO|BR|BZ|CL|CO|CR|CU|DO|EC|GT|HN|MX|NI|PA|PE|PR|PY|SV|US|UY|VE)")
# The display font falls back on the bold one.
OWN_FONTS = ("regular", "bold", "italic")

_spoken: tuple[str, Language | None] | None = None
_translation: Translation | None = None
_font_files: list[str] = []


def offered() -> dict[str, str]:
    """Each language's code, and what it calls itself."""
    names = {
        code: " ".join((language.texts.get(OWN_NAME) or _english_name(code)).split())
        for code, language in sorted(shelf.languages.items())
    }
    return {ENGLISH: "English"} | {code: name[:LONGEST_NAME] for code, name in names.items() if code != ENGLISH}


def choose(code: str) -> bool:
    """No code stands for the system's language, and one that is not offered for English. True if any word changes."""
    global _spoken, _translation
    _fall_back_on([file for language in shelf.languages.values() for file in language.fonts])
    code = _nearest(code or OS.get_locale())
    language = shelf.languages.get(code)
    before, _spoken = _spoken, (code, language)
    if before == _spoken:
        return False
    if _translation:
        TranslationServer.remove_translation(_translation)
    _translation = translation_of(code, language) if language else None
    if _translation:
        TranslationServer.add_translation(_translation)
    speak(GodotTranslator(language or Language()))
    TranslationServer.set_locale(code)
    return before is not None or language is not None


def _english_name(code: str) -> str:
    """The engine knows no region that is a number, and would call `es_419` what it calls `es`."""
    name = TranslationServer.get_locale_name(code) or code
    return name if TranslationServer.standardize_locale(code) == code else f"{name} ({code})"


def _nearest(locale: str) -> str:
    """A player in Austria gets `de_AT` if there is one, and otherwise any German."""
    scores = {code: TranslationServer.compare_locales(locale, code) for code in offered()}
    if locale not in scores and LATIN_AMERICAN in scores and _IN_LATIN_AMERICA.match(locale):
        return LATIN_AMERICAN
    best = max(scores, key=lambda code: scores[code])
    return locale if locale in scores else best if scores[best] else ENGLISH


def _fall_back_on(files: list[str]) -> None:
    """All the mods' fonts, so that each language's name can be read. After them the engine tries the system's."""
    global _font_files
    if files == _font_files:
        return
    _font_files, fonts = files, []
    for file in filter(FileAccess.file_exists, files):
        fonts.append(font := FontFile())
        font.set_data(FileAccess.get_file_as_bytes(file))
    for name in OWN_FONTS:
        load(f"res://generated/fonts/{name}.tres").fallbacks = fonts
