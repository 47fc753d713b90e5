"""Which files below a mod's folder are no part of it: those that its `.gitignore` files or its `ignore` name."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shrinehold.content.reading.nodes import Unreadable
from shrinehold.content.reading.text import decode, read_bytes

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

GITIGNORE = ".gitignore"


class Ignored:
    """Git's settings and the folders above the mod play no part, so a mod is the same wherever it lies."""

    def __init__(self, patterns: Iterable[str]) -> None:
        # Each with the folder that it applies to. The first that has an opinion decides.
        self._own = [("", _compiled(lines))] if (lines := list(patterns)) else []
        self._gits: list[tuple[str, GitIgnoreSpec]] = []

    def enter(self, folder: Path, prefix: str) -> None:
        """Takes up the `.gitignore` of a folder, whose path in the mod is `prefix`."""
        with contextlib.suppress(Unreadable):
            self._gits.insert(0, (prefix, _compiled(decode(read_bytes(folder / GITIGNORE), "replace").split("\n"))))

    def __contains__(self, name: str) -> bool:
        """A folder's name ends with a slash."""
        for prefix, rules in (*self._own, *self._gits):
            if name.startswith(prefix) and (verdict := rules.check_file(name[len(prefix) :]).include) is not None:
                return verdict
        return False


def _compiled(lines: list[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    patterns: list[Any] = []
    for line in lines:
        with contextlib.suppress(ValueError):  # To Git, a pattern that it cannot read matches nothing.
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return GitIgnoreSpec(patterns)
