"""The licences of the shared libraries in an export for Linux, as Debian states them."""

import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from shrinehold_tools.engine.find import Engine
from shrinehold_tools.export.licences import warn_of

_COMMON = Path("/usr/share/common-licenses")  # Debian's notices point here for the long texts.
PREFACE = """\
The shared libraries in game/lib can be replaced by others of the same name. The sources of those from Debian
are at https://snapshot.debian.org, and the long texts that their notices point to are in common/.

"""


def gather_notices(engine: Engine, libraries: Mapping[str, Path], folder: Path) -> Iterator[str]:
    """`libraries` says where each came from. Gives the lines of the index."""
    (folder / "system").mkdir()
    if _COMMON.is_dir():
        shutil.copytree(_COMMON, folder / "common", symlinks=True)
    # Debian's engine is unpacked with no record of which package a file is from, so all their notices go in.
    for each in engine.prefix.glob("usr/share/doc/*/copyright") if engine.prefix else ():
        shutil.copy(each, folder / f"system/{each.parent.name}.txt")
    for name, origin in sorted(libraries.items()):
        if engine.prefix and origin.is_relative_to(engine.prefix):
            yield f"{name}: system/, under the name of its Debian package"
        elif notice := _notice_of(origin):
            shutil.copy(notice, folder / f"system/{notice.parent.name}.txt")
            yield f"{name}: system/{notice.parent.name}.txt"
        else:
            warn_of(origin)


def _notice_of(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    asked = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    package = subprocess.run(asked, capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    return notice if notice.is_file() else None
