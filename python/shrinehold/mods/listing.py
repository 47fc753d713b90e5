"""The mods that a game knows of: those named with `--mod`, and those in the player's folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from shrinehold.content.checking.mod import Manifest
from shrinehold.content.diagnostics import Diagnostic, has_errors
from shrinehold.core import places
from shrinehold.core.basis import ModStamp
from shrinehold.mods.finding import DEPTH, Found, find_mods, manifest_of, sources_in
from shrinehold.mods.switches import key_of, switched_off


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


@dataclass
class Assembly:
    """There is no `folder` if even the game's own content could not be built; `diagnostics` then say why."""

    mods: list[ListedMod]
    folder: Path | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def errors(self) -> list[Diagnostic]:
        every = [*self.diagnostics, *(each for mod in self.mods for each in mod.diagnostics)]
        return [each for each in every if each.severity == "error"]


def list_mods(named: Sequence[Path], personal: bool) -> list[ListedMod]:
    """Without `personal`, nothing in the player's data folder is looked at."""
    unique = {os.path.realpath(mod.folder): mod for mod in _listed(find_mods(named))}
    mods = list(unique.values())
    for mod in mods:
        mod.named = True
    if not personal:
        return mods
    ids = {mod.manifest.id for mod in mods if mod.manifest}
    off = switched_off()
    for mod in _listed(installed()):
        if os.path.realpath(mod.folder) not in unique:
            mod.on, mod.replaced = key_of(mod.folder) not in off, bool(mod.manifest and mod.manifest.id in ids)
            mod.diagnostics = mod.diagnostics if mod.on else []
            mods.append(mod)
    return mods


def installed() -> Found:
    """A folder that holds no mod is among them, as it was surely meant to."""
    top = places.mods()
    try:
        folders = sorted(
            each for each in top.iterdir() if os.path.isdir(each) and not each.name.startswith((".", "__"))
        )
    except OSError:
        return Found()
    found = find_mods([top]) if sources_in(top) else Found()
    found.folders += [each for each in folders if not sources_in(each, DEPTH - 1)]
    return found


def _listed(found: Found) -> list[ListedMod]:
    mods = [ListedMod(folder, manifest_of(folder), on=True) for folder in found.folders]
    mods += [ListedMod(Path(fault.file), None, on=True, diagnostics=[fault]) for fault in found.faults]
    return mods
