"""Results that are kept between runs, each sealed with a hash of all that it depends on."""

import contextlib
import functools
import hashlib
import os
import sys
import threading
import time
import zlib
from pathlib import Path

import msgspec

FORGET_AFTER_SECONDS = 30 * 24 * 60 * 60
CODE = (".py", ".j2")


def digest(*parts: str | bytes) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        whole.update(len(data).to_bytes(8) + data)
    return whole.hexdigest()[:24]


def code_digest(*places: Path) -> str:
    """Of these files, and of the code and templates below these folders."""
    files = [str(place) for place in places if place.is_file()]
    for place in places:
        for top, folders, names in os.walk(place):
            folders[:] = sorted(name for name in folders if name != "__pycache__")
            files += [os.path.join(top, name) for name in sorted(names) if name.endswith(CODE)]
    return digest(*(Path(file).read_bytes() for file in files))


@functools.cache
def code_stamp() -> str:
    """Changes with any of the game's code. It goes by sizes and times, as Python does for its own bytecode."""
    stamps: list[object] = [sys.version, msgspec.__version__]
    folders = [str(Path(__file__).parents[1])]
    for folder in folders:
        for each in os.scandir(folder):
            if each.name.endswith((".py", ".pyc")):
                stamps.append(file_stamp(each.path))
            elif "." not in each.name and each.name not in ("__pycache__", "packaged") and each.is_dir():
                folders.append(each.path)
    return digest(repr(stamps))


def file_stamp(path: str) -> tuple[object, ...]:
    try:
        status = os.stat(path)
    except OSError:
        return (path,)
    return path, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Cache:
    """Holds one result for each name. With no folder, or one that is damaged or read-only, it only costs time."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._swept = False

    def recall(self, name: str, seal: str) -> bytes | None:
        if self._folder:
            with contextlib.suppress(OSError), open(os.path.join(self._folder, digest(name)), "rb") as file:
                head, data = file.readline(), file.read()
                if head == _head(seal, data):
                    return data
        return None

    def keep(self, name: str, seal: str, data: bytes = b"") -> None:
        if self._folder:
            with contextlib.suppress(OSError):
                self._sweep(self._folder)
                draft = os.path.join(self._folder, f"{os.getpid()}-{threading.get_ident()}")
                with open(draft, "wb") as file:
                    file.write(_head(seal, data) + data)
                os.replace(draft, os.path.join(self._folder, digest(name)))

    def _sweep(self, folder: Path) -> None:
        if not self._swept:
            self._swept = True
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for old in list(os.scandir(folder)):
                if old.stat().st_mtime < time.time() - FORGET_AFTER_SECONDS:
                    os.unlink(old)


def _head(seal: str, data: bytes) -> bytes:
    return f"{seal} {zlib.crc32(data)}\n".encode()
