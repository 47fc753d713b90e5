"""Every word that a player reads passes through here. Without a translator, as on the command line, it is English.

What comes out is for showing only. It never goes into a game's state, or the hash would depend on the language.
"""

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


def speak(translator: Translator) -> None:
    global _translator
    _translator = translator


def tr(text: str, /, **blanks: object) -> str:
    """`tr("{unit} is out of reach.", unit=name)`. With no blanks, braces are plain text, so content can pass too."""
    translated = _translator.one(text)
    return translated.format(**blanks) if blanks else translated


def trn(one: str, many: str, n: int, /, **blanks: object) -> str:
    """`trn("{n} tile", "{n} tiles", owned)`"""
    return _translator.counted(one, many, n).format(n=n, **blanks)


def later(text: str) -> str:
    """Marks text in a table for the catalogue. Whatever shows it calls `tr`."""
    return text
