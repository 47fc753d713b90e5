"""Packages from npm that a test compares us with. They are fetched once, into the user's cache."""

import subprocess

from filelock import FileLock

from shrinehold.core import places
from tests.programs import require


def npm_package(name, version):
    """The folder of the installed package."""
    prefix = places.cache() / "npm" / f"{name.replace('/', '-')}-{version}"
    prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix / "lock"):
        if not (prefix / "done").exists():
            flags = ["--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund", "--omit=peer"]
            subprocess.run([require("npm", "npm"), "install", *flags, f"{name}@{version}"], check=True)
            (prefix / "done").touch()
    return prefix / "node_modules" / name
