"""The DLLs that Python and its packages need, and that a new Windows does not have."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from shrinehold_tools.export.windows.python import Part

_OF_WINDOWS = ("api-ms-win-", "ucrtbase.dll")  # The C library, which has been a part of it since Windows 10.


def bundle_libraries(game: Path, parts: Iterable[Part]) -> dict[str, Part]:
    """Copies them beside the program, where Windows looks for those of any module. Says which part each is from."""
    binaries = [file for file in game.rglob("*") if file.suffix.lower() in (".dll", ".pyd")]
    present = {file.name.lower() for file in binaries if file.parent in (game, game / "python")}
    offered = {file.name.lower(): (file, part) for part in parts for file in part.files if file.suffix == ".dll"}
    bundled: dict[str, Part] = {}
    while binaries:
        for name in imports_of(binaries.pop()):
            if name in offered and name not in present and name not in bundled and not name.startswith(_OF_WINDOWS):
                file, bundled[name] = offered[name]
                binaries.append(Path(shutil.copyfile(file, game / name)))
    return bundled


def imports_of(binary: Path) -> list[str]:
    """The names of the DLLs that it is linked to, in lower case."""
    import pefile

    with pefile.PE(binary, fast_load=True) as parsed:
        imports = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        parsed.parse_data_directories([imports], import_dllnames_only=True)
        return [entry.dll.decode().lower() for entry in getattr(parsed, "DIRECTORY_ENTRY_IMPORT", ())]
