"""Godot from its makers' releases, checked against their checksums."""

import hashlib
import os
import shutil
import urllib.request
import zipfile
from http.client import HTTPException
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from shrinehold.core import system
from shrinehold_tools.missing import Unavailable

RELEASE = "4.6.3-stable"
RELEASES = "https://github.com/godotengine/godot/releases/download"
PROGRAM = "godot"


def fetch(staging: Path) -> None:
    name = f"Godot_v{RELEASE}_linux.{_processor()}"
    _fetch_members(RELEASE, f"{name}.zip", {name: PROGRAM}, staging)


def template_name(platform: str, kind: str) -> str:
    return f"windows_{kind}_x86_64.exe" if platform == "windows" else f"linux_{kind}.{system.processor()}"


def fetch_templates(release: str, staging: Path) -> None:
    """The templates of all systems come as one download of over a gigabyte, so this waits for the first export."""
    names = [template_name(platform, kind) for platform in ("linux", "windows") for kind in ("debug", "release")]
    members = {f"templates/{name}": name for name in names}
    _fetch_members(release, f"Godot_v{release}_export_templates.tpz", members, staging)


def _processor() -> str:
    if not system.CAN_PLAY or system.processor() not in ("x86_64", "arm64"):
        raise Unavailable(f"there is no download set up for {system.name()}")
    return system.processor()


def _fetch_members(release: str, archive: str, members: dict[str, str], staging: Path) -> None:
    folder = f"{os.environ.get('SHRINEHOLD_GODOT_RELEASES', RELEASES).rstrip('/')}/{release}"
    download = staging / archive
    try:
        with urllib.request.urlopen(f"{folder}/SHA512-SUMS.txt", timeout=30) as sums:
            listed = [line.split() for line in sums.read().decode(errors="replace").splitlines()]
        if [_download(f"{folder}/{archive}", download), archive] not in listed:
            raise Unavailable(f"{archive} does not match its checksum")
        with zipfile.ZipFile(download) as packed:
            for member, name in members.items():
                with packed.open(member) as source, (staging / name).open("wb") as copy:
                    shutil.copyfileobj(source, copy)
                (staging / name).chmod(0o755)
    except (OSError, HTTPException, KeyError, zipfile.BadZipFile) as error:
        raise Unavailable(f"{folder}/{archive}: {error}") from error
    download.unlink()


def _download(url: str, target: Path) -> str:
    """Returns the SHA-512 of what arrived."""
    digest = hashlib.sha512()
    progress = Progress(console=Console(stderr=True))
    with urllib.request.urlopen(url, timeout=30) as reply, target.open("wb") as copy, progress:
        task = progress.add_task(target.name, total=reply.length)
        while block := reply.read(1 << 20):
            digest.update(block)
            copy.write(block)
            progress.advance(task, len(block))
    return digest.hexdigest()
