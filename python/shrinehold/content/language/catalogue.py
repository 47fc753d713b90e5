"""What the mods in play say in one language."""

import re

from msgspec import Struct

from shrinehold.core.language import later

FOLDER = "languages"
CODE = re.compile(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2}|_[0-9]{3})?")
# Its translation is what the settings call the language.
OWN_NAME = later("Name of this language")


class Counted(Struct):
    """`rule` is gettext's formula, which picks one of `forms` for a number. Each file has its own."""

    rule: str
    forms: list[str]


class Language(Struct):
    """Texts are found by their English, and counted ones by the English for one."""

    texts: dict[str, str] = {}
    counted: dict[str, Counted] = {}
    fonts: list[str] = []
