"""Which mods the player has switched off. A mod that is new in the folder is on."""

import os
from pathlib import Path

import msgspec

from shrinehold.core.files import write_whole
from shrinehold_tools import places

FORMAT = 1


class Switches(msgspec.Struct):
    format: int
    # The names of folders, as a broken mod may have no id.
    off: list[str] = []


def _file() -> Path:
    return places.data() / "mods.json"


def switched_off() -> set[str]:
    try:
        return set(msgspec.json.decode(_file().read_bytes(), type=Switches).off)
    except (OSError, msgspec.DecodeError):
        return set()


def switch(folder: Path, on: bool) -> None:
    """Raises OSError if the choice cannot be kept. The file is never left half written."""
    file = _file()
    file.parent.mkdir(parents=True, exist_ok=True)
    off = switched_off() - {key_of(folder)} if on else switched_off() | {key_of(folder)}
    _keep_if_strange(file)
    write_whole(file, msgspec.json.encode(Switches(FORMAT, sorted(off))) + b"\n")


def key_of(folder: Path) -> str:
    return os.fsencode(folder.name).decode(errors="backslashreplace")


def _keep_if_strange(file: Path) -> None:
    """A damaged file, or one from a newer version, is set aside instead of being overwritten."""
    try:
        if msgspec.json.decode(file.read_bytes(), type=Switches).format == FORMAT:
            return
    except FileNotFoundError:
        return
    except msgspec.DecodeError:
        pass
    os.replace(file, file.with_name("mods.json.old"))
