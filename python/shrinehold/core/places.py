"""Where the game's files are, and where it may write."""

import os
from pathlib import Path

from shrinehold.core import system

PACKAGE = Path(__file__).resolve().parents[1]


def source() -> Path:
    """The folder with `content/`, `schemas/` and `scenes/`: inside an installed package, or else the checkout."""
    packaged = PACKAGE / "packaged"
    return packaged if packaged.is_dir() else PACKAGE.parents[1]


def content() -> Path:
    """The game's own content."""
    return source() / "content"


def cache() -> Path:
    return system.cache_folder()


def may_cache() -> bool:
    return not os.environ.get("SHRINEHOLD_NO_CACHE")


def cache_of(results: str) -> Path | None:
    """The folder for results that only save time, unless the user has turned those off."""
    return cache() / results if may_cache() else None


def data() -> Path:
    return system.data_folder()


def mods() -> Path:
    """The player's mods folder: one folder in it for each mod."""
    return data() / "mods"


def project() -> Path:
    """The Godot project that is played: the checkout under `./run`, and otherwise a copy in the cache."""
    checkout = os.environ.get("SHRINEHOLD_CHECKOUT")
    return Path(checkout) if checkout else cache() / "project"


def generated() -> Path:
    """Where `build` writes by default."""
    return project() / "generated"
