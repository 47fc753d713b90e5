"""Joins `tr` to Godot's TranslationServer, which also translates the text that stands in a .tscn."""

from functools import lru_cache

from godot import Translation, TranslationServer
from shrinehold.content.language.catalogue import Language
from shrinehold.content.language.plurals import form_for
from shrinehold.core.language import English


class GodotTranslator:
    """One is made for each change of language, so what it remembers never goes stale."""

    def __init__(self, language: Language) -> None:
        self._counted = language.counted
        self._translated = lru_cache(maxsize=8192)(_translated)

    def one(self, text: str) -> str:
        return self._translated(text, "")

    def counted(self, one: str, many: str, n: int) -> str:
        if (counted := self._counted.get(one)) and 0 <= (form := form_for(counted.rule, n)) < len(counted.forms):
            return self._translated(one, _context(form))
        return English().counted(one, many, n)


def translation_of(code: str, language: Language) -> Translation:
    translation = Translation()
    translation.locale = code
    for english, text in language.texts.items():
        # A label translates whatever it is given. The German for "Poison" is "Gift", which must not become "Geschenk".
        again = language.texts.get(text, text) != text
        translation.add_message(english, text + "\N{WORD JOINER}" * again)
    # Each form goes in under a context of its own, as the engine's plural rules are an expression that it would run.
    for english, counted in language.counted.items():
        for form, text in enumerate(counted.forms):
            translation.add_message(english, text, _context(form))
    return translation


def _context(form: int) -> str:
    return f"form {form}"


def _translated(text: str, context: str) -> str:
    translated = str(TranslationServer.translate(text, context))
    return text if translated == text else translated
