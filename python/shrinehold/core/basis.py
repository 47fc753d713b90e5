"""What a stored game was played with."""

from collections.abc import Sequence

from msgspec import Struct

from shrinehold.core.language import tr


class ModStamp(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    version: str
    digest: str  # Of what its files say, however they were written.
    folder: str  # Where it was.


class Basis(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str  # The version of Shrinehold.
    content: str  # The digest of all the content.
    mods: tuple[ModStamp, ...] = ()  # Those that bear on the rules.
    # The definitions themselves, packed. With them a replay outlives a release that retunes the cards.
    definitions: bytes = b""

    def lacks(self, mods: Sequence[ModStamp]) -> str | None:
        """Why these mods cannot stand for its own. More mods do no harm."""
        present = {mod.id: mod for mod in mods}
        for mod in self.mods:
            if mod.id not in present:
                return tr("it needs the mod {name} {version}, which is not in play", name=mod.name, version=mod.version)
            if (now := present[mod.id]).digest != mod.digest:
                if now.version == mod.version:
                    return tr("the mod {name} has changed since", name=mod.name)
                return tr(
                    "the mod {name} has changed since, from version {old} to {new}",
                    name=mod.name,
                    old=mod.version,
                    new=now.version,
                )
        return None
