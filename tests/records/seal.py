"""Makes the archive of the first release's rules and content from its commit: `python -m tests.records.seal`."""

import io
import re
import subprocess
import tarfile
import zipfile
from collections.abc import Iterator

from shrinehold.records.release_1 import sealed

COMMIT = "60fd8f3"
PACKAGES = ("core", "content", "siege", "duel", "battle", "kingdom", "campaign", "tutorial")
MODULES = ("__init__.py", "records/__init__.py", "records/definitions.py")


def released_files() -> Iterator[tuple[str, bytes]]:
    paths = ["content", *(f"python/shrinehold/{part}" for part in (*PACKAGES, *MODULES))]
    tar = subprocess.run(["git", "archive", COMMIT, *paths], check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(tar)) as archive:
        for member in archive:
            if member.isfile() and (file := archive.extractfile(member)):
                if member.name.endswith(".py"):
                    source = re.sub(rb"(?m)^(\s*from )shrinehold\b", rb"\1" + sealed.PACKAGE.encode(), file.read())
                    yield member.name.replace("python/shrinehold", sealed.PACKAGE), source
                elif member.name.endswith(".yaml"):
                    yield member.name, file.read()


def write(files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(sealed.ARCHIVE, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    files = dict(released_files())
    write(files)
    write({**files, sealed.BUNDLE: sealed.module("content.bundle").pack(sealed.content_with([]))})
