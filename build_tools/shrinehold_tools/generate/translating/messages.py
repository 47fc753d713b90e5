"""Every text that a player can read: in the sources, in the glossary and in the content."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from shrinehold.content.checking.check import Checked
from shrinehold.content.checking.mod import Mod
from shrinehold.content.definition import ID_PATTERN
from shrinehold.content.form.shapes import Choice, Either, Many, Record, Shape, Table, Text, shape_of
from shrinehold.content.glossary import GLOSSARY
from shrinehold.content.language.catalogue import OWN_NAME
from shrinehold.core.language import English, speaking
from shrinehold_tools.generate.translating.sources import Message, source_messages

# Any text of a definition that has no pattern is taken for words, unless it is a path or looks like an id.
NOT_WORDS = {"art", "rows"}
ALWAYS_WORDS = {"name", "flavour", "say", "speaker", "text"}


def game_messages(checked: Checked) -> Iterator[Message]:
    yield Message(OWN_NAME, note="What the settings call it, in its own words: Deutsch, Français.")
    for term, meaning in GLOSSARY.items():
        yield Message(term, note="A keyword.")
        yield Message(meaning, note=f"The meaning of the keyword: {term}")
    yield from source_messages()
    # A keyword that rules text takes from a field, perhaps in the plural, is seen only when the text is made.
    with speaking(listener := Listener()):
        for definition in checked.content:
            if checked.origins[definition.address].mod is checked.mods[0]:
                definition.text(checked.content)
    yield from listener.heard


def content_messages(checked: Checked, mods: Iterable[Mod]) -> Iterator[Message]:
    """Of the definitions that those mods add or patch."""
    wanted = set(mods)
    for definition in checked.content:
        if not definition.cosmetic and wanted & {
            each.mod for each in checked.register.entries[definition.address].layers
        }:
            kind = checked.origins[definition.address].kind
            for key, text in _free_texts(shape_of(type(definition)), msgspec.to_builtins(definition), ""):
                yield Message(text, note=f"{kind}: {definition.id}: {key}")


class Listener(English):
    def __init__(self) -> None:
        self.heard: list[Message] = []

    def one(self, text: str) -> str:
        self.heard.append(Message(text))
        return text


def _free_texts(shape: Shape, value: object, key: str) -> Iterator[tuple[str, str]]:
    match shape, value:
        case Text(pattern=None), str(text) if key not in NOT_WORDS:
            if key in ALWAYS_WORDS or not re.match(ID_PATTERN, text):
                yield key, text
        case Many(item=item), list(items) | tuple(items):
            for each in items:
                yield from _free_texts(item, each, key)
        case Table(value=inner), dict(entries):
            for each in entries.values():
                yield from _free_texts(inner, each, key)
        case Record(fields=fields), dict(entries):
            for name, each in entries.items():
                yield from _free_texts(fields[name].shape, each, name)
        case Choice(key=tag, forms=forms), dict(entries):
            yield from _free_texts(forms[entries[tag]], value, key)
        case Either(options=options), _:
            for option in options:
                yield from _free_texts(option, value, key)
