"""An export as one small file."""

import io
import lzma
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from shrinehold.core import system
from shrinehold.core.progress import Meter, with_progress

# An .xz file may hold several streams, so each core can pack a piece.
PIECE = 32 * 2**20
MOST_THREADS = 8
_FILTERS = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 6}]


def write_tar(folder: Path, name: str) -> None:
    """Of all that is in the folder, into the folder. It unpacks to a folder of that name."""
    whole = io.BytesIO()
    with tarfile.open(fileobj=whole, mode="w") as archive:
        archive.add(folder, name, filter=_for_anyone)
    data = whole.getbuffer()
    pieces = [data[start : start + PIECE] for start in range(0, len(data), PIECE)]
    with (
        (folder / f"{name}.tar.xz").open("wb") as file,
        ThreadPoolExecutor(min(MOST_THREADS, system.cores())) as threads,
        Meter("Exporting: the archive", len(pieces)) as meter,
    ):
        for packed in threads.map(lambda piece: lzma.compress(piece, filters=_FILTERS), pieces):
            file.write(packed)
            meter.advance()


def write_zip(folder: Path, name: str) -> None:
    """As `write_tar`. Deflate is the only packing that every Windows can open."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    with zipfile.ZipFile(folder / f"{name}.zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in with_progress(files, "Exporting: the archive"):
            archive.write(file, name / file.relative_to(folder), compresslevel=9)


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Whoever exported it, and whatever their umask."""
    entry.uid, entry.gid, entry.uname, entry.gname, entry.mtime = 0, 0, "", "", int(entry.mtime)
    entry.mode = 0o755 if entry.isdir() or entry.mode & 0o100 else 0o644
    return entry
