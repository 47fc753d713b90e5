"""A mod: its `mod.yaml` and the files below it."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from shrinehold.content.checking.ignoring import GITIGNORE, Ignored
from shrinehold.content.checking.versions import GAME_VERSION_PATTERN, REQUIREMENT_PATTERN, Requirement
from shrinehold.content.definition import ID_PATTERN, MAX_ID_LENGTH, Part
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.reading.nodes import START, Mapping, at
from shrinehold.core import system
from shrinehold.core.system import unportable

MANIFEST = "mod.yaml"
MAX_FILES = 50_000

ModId = Annotated[str, Meta(pattern=ID_PATTERN, max_length=MAX_ID_LENGTH)]
NamedMod = Annotated[
    str,
    Meta(
        pattern=REQUIREMENT_PATTERN,
        max_length=120,
        extra={"described_as": "a mod's id, alone or with versions, as in `marsh` or `marsh >=1.2 <2`"},
    ),
]


class Manifest(Part, frozen=True, kw_only=True):
    """What a mod says of itself, in the `mod.yaml` at the top of its folder."""

    id: Annotated[ModId, Meta(description="What other mods call this one: lower-case letters, digits and `_`.")]
    name: Annotated[str, Meta(description="What the player sees in the list of mods.", min_length=1, max_length=120)]
    version: Annotated[str, Meta(description="Any text, such as `1.0.0`.", min_length=1, max_length=40)]
    author: Annotated[str, Meta(description="Who made it.", max_length=200)] = ""
    description: Annotated[str, Meta(description="What it adds, for the list of mods.", max_length=2000)] = ""
    license: Annotated[str, Meta(description="On what terms others may use it, such as `MIT`.", max_length=200)] = ""
    licence: Annotated[str, Meta(description="The British spelling of `license`.", max_length=200)] = ""
    game_version: Annotated[
        Annotated[
            str,
            Meta(
                pattern=GAME_VERSION_PATTERN,
                max_length=60,
                extra={"described_as": 'a version or a range, as in `0.1` or `">=0.1 <0.3"`'},
            ),
        ]
        | None,
        Meta(description="The versions of the game that it works with. One alone means that one or a later."),
    ] = None
    requires: Annotated[
        tuple[NamedMod, ...],
        Meta(description="The mods that this one builds on. They load before it.", max_length=200),
    ] = ()
    conflicts: Annotated[
        tuple[NamedMod, ...], Meta(description="The mods beside which this one does not load.", max_length=200)
    ] = ()
    ignore: Annotated[
        tuple[Annotated[str, Meta(max_length=200)], ...],
        Meta(description="Files and folders that are no part of the mod, written as in `.gitignore`.", max_length=200),
    ] = ()


@dataclass(eq=False)
class Mod:
    """With a broken `mod.yaml` there is no manifest, but the files are still checked."""

    folder: Path
    id: str
    manifest: Manifest | None = None
    node: Mapping | None = None
    requires: tuple[Requirement, ...] = ()
    files: list[Path] = field(default_factory=list)
    # Every file that is not hidden or ignored, as a path from the folder in the letter case that it really has.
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


def list_files(mod: Mod, ignore: Iterable[str] = ()) -> list[Diagnostic]:
    """Fills in the mod's files. Hidden ones, such as `.github/`, are no part of it."""
    diagnostics: list[Diagnostic] = []
    ignored = Ignored(ignore)

    def unreadable(error: OSError) -> None:
        message = f"cannot read this folder: {system.cause(error)}"
        diagnostics.append(at(str(error.filename), START, "unreadable", message, "See that you may read it."))

    for top, folders, names in os.walk(mod.folder, onerror=unreadable):
        here = Path(top)
        if here != mod.folder and MANIFEST in names:
            message = "this is a mod inside another mod, so its folder is left out"
            hint = "Move it out, to stand beside the other."
            diagnostics.append(at(str(here / MANIFEST), START, "mod", message, hint, "warning"))
            folders.clear()
            continue
        prefix = "" if here == mod.folder else here.relative_to(mod.folder).as_posix() + "/"
        if GITIGNORE in names:
            ignored.enter(here, prefix)
        folders[:] = sorted(name for name in folders if name[0] != "." and f"{prefix}{name}/" not in ignored)
        names = sorted(name for name in names if name[0] != "." and (name == MANIFEST or prefix + name not in ignored))
        diagnostics += _unportable(here, [*folders, *names])
        for name in folders:
            if (here / name).is_symlink() and not mod.holds(here / name):
                diagnostics.append(leads_out(here / name))
        for name in names:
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


def _unportable(folder: Path, names: list[str]) -> Iterator[Diagnostic]:
    seen: dict[str, str] = {}
    for name in names:
        twin = seen.setdefault(name.casefold(), name)
        if why := unportable(name) or (twin != name and f"only letter case tells it from {quoted(twin)}"):
            message = f"this name does not work on every system: {why}"
            yield at(
                str(folder / name), START, "unportable", message, "Rename it, or list it under `ignore`.", "warning"
            )


def leads_out(path: Path) -> Diagnostic:
    return at(
        str(path), START, "unreadable", "this is a link that leads out of the mod", "Copy it into the mod instead."
    )
