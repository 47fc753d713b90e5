"""A mod: its `mod.yaml` and the files below it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import ID_PATTERN, MAX_ID_LENGTH, Part
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.reading.nodes import START, Node, at

MANIFEST = "mod.yaml"
MAX_FILES = 50_000

ModId = Annotated[str, Meta(pattern=ID_PATTERN, max_length=MAX_ID_LENGTH)]


class Manifest(Part, frozen=True, kw_only=True):
    """What a mod says of itself, in the `mod.yaml` at the top of its folder."""

    id: Annotated[ModId, Meta(description="What other mods call this one: lower-case letters, digits and `_`.")]
    name: Annotated[str, Meta(description="What the player sees in the list of mods.", min_length=1, max_length=120)]
    version: Annotated[str, Meta(description="Any text, such as `1.0.0`.", min_length=1, max_length=40)]
    requires: Annotated[
        tuple[ModId, ...],
        Meta(description="The ids of the mods that this one builds on. They load before it.", max_length=200),
    ] = ()


@dataclass(eq=False)
class Mod:
    """With a broken `mod.yaml` there is no manifest, but the files are still checked."""

    folder: Path
    id: str
    manifest: Manifest | None = None
    node: Node | None = None
    requires: tuple[str, ...] = ()
    files: list[Path] = field(default_factory=list)
    # Every file that is not hidden, as a path from the folder in the letter case that it really has.
    listing: set[str] = field(default_factory=set)
    # The mods whose definitions it can count on: the game, itself, and all that it requires.
    sees: "set[Mod]" = field(default_factory=set)
    # A required mod is not there, so an id that is not found may well be in it.
    lacks_a_mod: bool = False

    @property
    def manifest_file(self) -> str:
        return str(self.folder / MANIFEST)

    def holds(self, path: Path) -> bool:
        """False for a link that leads out of the mod: it would break elsewhere, and could show a private file."""
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder))


def list_files(mod: Mod) -> list[Diagnostic]:
    """Fills in the mod's files. Hidden ones, such as `.github/`, are no part of it."""
    diagnostics: list[Diagnostic] = []

    def unreadable(error: OSError) -> None:
        message = f"cannot read this folder: {error.strerror}"
        diagnostics.append(at(str(error.filename), START, "unreadable", message, "See that you may read it."))

    for top, folders, names in os.walk(mod.folder, onerror=unreadable):
        here = Path(top)
        if here != mod.folder and MANIFEST in names:
            message = "this is a mod inside another mod, so its folder is left out"
            hint = "Move it out, to stand beside the other."
            diagnostics.append(at(str(here / MANIFEST), START, "mod", message, hint, "warning"))
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in folders:
            if (here / name).is_symlink() and not mod.holds(here / name):
                diagnostics.append(leads_out(here / name))
        prefix = "" if here == mod.folder else here.relative_to(mod.folder).as_posix() + "/"
        for name in sorted(name for name in names if not name.startswith(".")):
            mod.listing.add(prefix + name)
            if name.lower().endswith((".yaml", ".yml")) and prefix + name != MANIFEST:
                path = here / name
                if path.is_symlink() and not mod.holds(path):
                    diagnostics.append(leads_out(path))
                else:
                    mod.files.append(path)
        if len(mod.listing) > MAX_FILES:
            mod.files.clear()
            message = f"this mod has more than the limit of {MAX_FILES:,} files"
            return [at(mod.manifest_file, START, "limit", message, "Give the mod a folder that holds nothing else.")]
    return diagnostics


def leads_out(path: Path) -> Diagnostic:
    return at(
        str(path), START, "unreadable", "this is a link that leads out of the mod", "Copy it into the mod instead."
    )
