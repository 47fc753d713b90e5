"""What mods change, and what each change needs in order to be played by itself."""

from collections.abc import Collection, Iterable, Iterator

import msgspec
from msgspec.structs import replace

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.definition import Definition
from shrinehold.content.library import Content

_LOOKS = {"name": "", "art": None, "flavour": ""}


class Changes:
    def __init__(self, game: Content, modded: Content) -> None:
        self.game, self.modded = game, modded
        self.removed = [each.address for each in game if each.address not in modded and not each.cosmetic]
        # What is new or plays differently, by address.
        self.changed = {each.address: each for each in modded if not each.cosmetic and self._differs(each)}
        own = {each.address: each for each in game}
        self.originals = {each: own.get(each) for each in (*self.changed, *self.removed)}
        self._by_id: dict[str, list[Definition]] = {}
        for each in self.changed.values():
            self._by_id.setdefault(each.id, []).append(each)

    def named_in(self, value: object) -> list[Definition]:
        """Whatever word is a changed id counts, so this may find too much but never too little."""
        return [
            each for word in dict.fromkeys(_words(msgspec.to_builtins(value))) for each in self._by_id.get(word, ())
        ]

    def alone(self, wanted: Iterable[Definition], apart: Collection[str]) -> dict[str, Definition]:
        """These with all that they name, but for the changes at the addresses in `apart`, if it works without them."""
        wanted = list(wanted)
        kept = self._with_needs(wanted, apart)
        content = Content(({each.address: each for each in self.game} | kept).values())
        return self._with_needs(wanted, ()) if any(problems_within(each, content) for each in kept.values()) else kept

    def listing(self, id: str, lister: type[Definition]) -> Iterator[Definition]:
        """Each changed definition of that class that lists the id. One of the game's own gains nothing but that id."""
        for each in self.changed.values():
            if isinstance(each, lister) and (keys := _keys_that_list(each, id)):
                old = self.originals[each.address]
                if not isinstance(old, lister):
                    yield each
                elif gained := set(keys) - set(_keys_that_list(old, id)):
                    yield replace(old, **{key: (*getattr(old, key), id) for key in gained})

    def _with_needs(self, wanted: list[Definition], apart: Collection[str]) -> dict[str, Definition]:
        kept = {each.address: each for each in wanted}
        for each in (waiting := list(wanted)):
            for needed in self.named_in(replace(each, **_LOOKS)):
                if needed.address not in kept and not (needed.address in apart and needed.address in self.game):
                    waiting.append(kept.setdefault(needed.address, needed))
        return kept

    def _differs(self, definition: Definition) -> bool:
        if definition.address not in self.game:
            return True
        return replace(self.game[definition.address], **_LOOKS) != replace(definition, **_LOOKS)


def _keys_that_list(definition: Definition, id: str) -> list[str]:
    values = msgspec.structs.asdict(definition)
    return [key for key, value in values.items() if isinstance(value, tuple) and id in value]


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _words(inner)
