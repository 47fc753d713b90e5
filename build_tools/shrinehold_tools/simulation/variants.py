"""The content with only some of the mods' changes, for games that compare one with another."""

from collections.abc import Mapping

import msgspec

from shrinehold.content.cache import digest
from shrinehold.content.definition import Definition
from shrinehold.content.library import Content

WHOLE = ""
"""The name of the content with all of its changes."""
MOST_HELD = 4


class Variants:
    """It is sent to each process that plays, so it holds only what differs."""

    def __init__(self, originals: Mapping[str, Definition | None]) -> None:
        """`originals` has, for each address that the mods change, what the game has there by itself."""
        self._originals = dict(originals)
        self._seal = digest(msgspec.json.encode(self._originals, order="sorted"))
        self._kept: dict[str, dict[str, Definition]] = {}
        self._held: dict[str, Content] = {}

    def name(self, kept: Mapping[str, Definition]) -> str:
        """Of the game with these definitions and no other change. It is the same in every run."""
        if not self._originals:
            return WHOLE
        self._kept[name := digest(self._seal, msgspec.json.encode(kept, order="sorted"))] = dict(kept)
        return name

    def content(self, whole: Content, name: str) -> Content:
        if name == WHOLE:
            return whole
        # A cluster's threads share this, so it is replaced and never changed.
        if (content := self._held.get(name)) is None:
            every = {each.address: each for each in whole} | self._originals | self._kept[name]
            content = Content(filter(None, every.values()))
            self._held = dict([*self._held.items(), (name, content)][-MOST_HELD:])
        return content

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_held": {}}
