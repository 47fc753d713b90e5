"""The game's content with mods on top, read and checked."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from shrinehold.content.cache import Cache
from shrinehold.content.checking.check import Checked, check
from shrinehold.content.form.forms import Forms
from shrinehold.content.library import Content
from shrinehold.core import places
from shrinehold.core.progress import with_progress
from shrinehold.mods.finding import find_mods, reader


def game_content() -> Path:
    """From the working folder where it lies below that, so that messages are short and CI can place them."""
    content = places.content()
    return content.relative_to(os.getcwd()) if content.is_relative_to(os.getcwd()) else content


@functools.cache
def forms() -> Forms:
    return Forms(lambda: resolve_name("shrinehold.content.kinds:KINDS"), _cache("forms"))


def _cache(results: str) -> Cache | None:
    return Cache(folder) if (folder := places.cache_of(results)) else None


def examine(mods: Sequence[Path] = (), loose_files: Sequence[Path] = (), *, lazily: bool = False) -> Checked:
    """Reads and checks all that the rules need. Content that is loaded `lazily` is quick to get, and slow to play."""
    found = find_mods(map(Path, mods))
    checked = check(
        forms(),
        game_content(),
        found.folders,
        loose_files=loose_files,
        reader=reader(),
        cache=_cache("passed"),
        progress=lambda files: with_progress(files, "Reading"),
    )
    checked.add(found.faults)
    if not lazily:
        checked.content = Content(checked.content, checked.content.complete)
    return checked


def examine_media(checked: Checked, *, games_too: bool = False) -> Checked:
    """Checks pictures and recordings. No mod can break the game's pictures, so with mods those need `games_too`."""
    games_too = games_too or len(checked.mods) == 1
    game = os.path.join(checked.mods[0].folder, "")
    if paths := [path for path in checked.pictures if games_too or not str(path).startswith(game)]:
        from shrinehold.mods.building.looks import check_pictures

        checked.add(check_pictures(paths))
    if checked.recordings:
        from shrinehold.mods.building.recordings import check_recordings

        checked.add(check_recordings(checked.recordings))
    return checked
