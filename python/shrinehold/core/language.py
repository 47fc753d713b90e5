"""Every word that a player reads passes through here. Without a translator, as on the command line, it is English.

What comes out is for showing only. It never goes into a game's state, or the hash would depend on the language.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from string import Formatter
from typing import Protocol


class Translator(Protocol):
    def one(self, text: str) -> str: ...

    def counted(self, one: str, many: str, n: int) -> str: ...


class English:
    def one(self, text: str) -> str:
        return text

    def counted(self, one: str, many: str, n: int) -> str:
        return one if n == 1 else many


_translator: Translator = English()
_stand_in: ContextVar[Translator | None] = ContextVar("stand_in", default=None)


def speak(translator: Translator) -> None:
    global _translator
    _translator = translator


@contextmanager
def speaking(translator: Translator) -> Iterator[None]:
    """For this thread alone: a running game checks and builds mods in English, whatever it shows meanwhile."""
    token = _stand_in.set(translator)
    try:
        yield
    finally:
        _stand_in.reset(token)


def tr(text: str, /, **blanks: object) -> str:
    """`tr("{unit} is out of reach.", unit=name)`. With no blanks, braces are plain text, so content can pass too."""
    return template(text).format(**blanks) if blanks else _current().one(text)


def trn(one: str, many: str, n: float, /, **blanks: object) -> str:
    """`trn("{n} tile", "{n} tiles", owned)`"""
    return counted_template(one, many, n).format(n=int(n) if n == int(n) else n, **blanks)


def later(text: str) -> str:
    """Marks text in a table for the catalogue. Whatever shows it calls `tr`."""
    return text


def template(text: str) -> str:
    """The translation, if it is safe to fill in, and otherwise the English."""
    translated = _current().one(text)
    return translated if translated is text or _fits(translated, text) else text


def counted_template(one: str, many: str, n: float) -> str:
    # Plural rules know only whole numbers. A fraction takes the form of 2, which is the plural wherever there is one.
    translated = _current().counted(one, many, abs(int(n)) if n == int(n) else 2)
    return translated if _fits(translated, one, many, "{n}") else one if n == 1 else many


def blanks_in(text: str) -> set[str]:
    """Each as it is written, braces and all. Raises ValueError for a brace that has no partner."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "") + "}"
        for _, name, form, conversion in Formatter().parse(text)
        if name is not None
    }


def _current() -> Translator:
    return _stand_in.get() or _translator


@lru_cache(maxsize=4096)
def _fits(translated: str, *sources: str) -> bool:
    """A blank of the translator's own making could fail, or read an attribute, as `{unit.__class__}` does."""
    try:
        return blanks_in(translated) <= blanks_in("".join(sources))
    except ValueError:
        return False
