"""What a stored game was played with, by name. The definitions themselves are stored beside it."""

from shrinehold.core.stored import StoredValue


class ModStamp(StoredValue, frozen=True, kw_only=True):
    id: str
    name: str
    version: str
    digest: str  # Of what its files say, however they were written.
    folder: str  # Where it was.


class Basis(StoredValue, frozen=True, kw_only=True, omit_defaults=True):
    game: str  # The version of Shrinehold.
    content: str  # The digest of all the content.
    mods: tuple[ModStamp, ...] = ()  # Those that bear on the rules.
