"""Which mods the player has switched off. A mod that is new in the folder is on."""

import os
from pathlib import Path

from msgspec import Struct

from shrinehold.core import places
from shrinehold.core.formats import Format
from shrinehold.core.store import Store
from shrinehold.core.troubles import troubles


class Switches(Struct):
    # The names of folders, as a broken mod may have no id.
    off: list[str] = []


SWITCHES = Format("shrinehold-mods", Switches)


def switched_off() -> set[str]:
    return set((Store(_file(), SWITCHES, troubles.append).read() or Switches()).off)


def switch(folder: Path, on: bool) -> None:
    """Raises OSError, whose `strerror` is for the player, if the choice cannot be kept."""

    def switched(old: Switches | None) -> Switches:
        others = set(old.off if old else ()) - {key_of(folder)}
        return Switches(sorted(others if on else others | {key_of(folder)}))

    store = Store(_file(), SWITCHES)
    if not store.change(switched):
        raise OSError(None, store.trouble)
    if store.trouble:
        troubles.append(store.trouble)


def key_of(folder: Path) -> str:
    return os.fsencode(folder.name).decode(errors="backslashreplace")


def _file() -> Path:
    return places.data() / "mods.json"
