"""The mods that a game knows of: those named with `--mod`, and those in the player's folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from shrinehold.content.checking.mod import Manifest
from shrinehold.content.checking.order import open_mod
from shrinehold.content.diagnostics import Diagnostic, has_errors
from shrinehold.content.reading.nodes import START, at
from shrinehold.core import places
from shrinehold.core.basis import ModStamp
from shrinehold.mods.finding import mods_in
from shrinehold.mods.loading import reader
from shrinehold.mods.switches import key_of, switched_off

ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz")


@dataclass(eq=False)
class ListedMod:
    folder: Path
    manifest: Manifest | None
    on: bool
    # Named on the command line, so it has no switch.
    named: bool = False
    # A mod of the same id that was named on the command line stands in for it.
    replaced: bool = False
    diagnostics: list[Diagnostic] = field(default_factory=list)
    # How many definitions of each kind it adds, and under "patches" how many it changes.
    brings: dict[str, int] = field(default_factory=dict)
    # Only if it is in play and bears on the rules.
    stamp: ModStamp | None = None

    @property
    def title(self) -> str:
        return self.manifest.name if self.manifest else key_of(self.folder)

    @property
    def broken(self) -> bool:
        return has_errors(self.diagnostics)

    @property
    def in_play(self) -> bool:
        return self.on and not self.replaced and not self.broken

    def owns(self, diagnostic: Diagnostic) -> bool:
        return Path(diagnostic.file).is_relative_to(self.folder)


def list_mods(named: Sequence[Path], personal: bool) -> list[ListedMod]:
    """Without `personal`, nothing in the player's data folder is looked at."""
    unique = {os.path.realpath(folder): folder for folder in named}
    mods = [ListedMod(folder, _manifest(folder), on=True, named=True) for folder in unique.values()]
    if not personal:
        return mods
    ids = {mod.manifest.id for mod in mods if mod.manifest}
    off = switched_off()
    for folder in installed():
        if os.path.realpath(folder) in unique:
            continue
        manifest = _manifest(folder)
        mod = ListedMod(folder, manifest, on=key_of(folder) not in off, replaced=bool(manifest and manifest.id in ids))
        if folder.is_file() and mod.on:
            hint = "Unpack it into the mods folder, and remove the archive."
            mod.diagnostics.append(at(str(folder), START, "mod", "this is an archive, and a mod is a folder", hint))
        mods.append(mod)
    return mods


def installed() -> list[Path]:
    try:
        found = sorted(each for each in places.mods().iterdir() if not each.name.startswith((".", "__MACOSX")))
    except OSError:
        return []
    folders = []
    for each in found:
        if os.path.isdir(each):
            # Unpacking an archive often puts the mod one folder deeper.
            folders += [each] if os.path.lexists(each / "mod.yaml") else mods_in(each) or [each]
        elif each.suffix.lower() in ARCHIVES and not os.path.isdir(each.with_suffix("")):
            folders.append(each)
    return folders


def _manifest(folder: Path) -> Manifest | None:
    return open_mod(folder, reader(), []).manifest
