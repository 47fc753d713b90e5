"""Builds the game's content with as many of the mods as work. One broken mod does not take the others with it."""

import contextlib
import os
import shutil
from collections import Counter
from pathlib import Path

from shrinehold.content.cache import digest
from shrinehold.content.checking.check import Checked
from shrinehold.content.diagnostics import BrokenContent, has_errors
from shrinehold.content.reading.nodes import START, at
from shrinehold.core import places
from shrinehold.mods.basis import stamps_of
from shrinehold.mods.building.build import Shipped, build
from shrinehold.mods.building.folder import NotOurs, scratch
from shrinehold.mods.listing import Assembly, ListedMod
from shrinehold.mods.loading import examine

BUILDS_KEPT = 8


def assemble(mods: list[ListedMod], shipped: Shipped) -> Assembly:
    """Fills in each mod's diagnostics. Each round that fails leaves at least one more mod out."""
    while True:
        trying = [mod for mod in mods if mod.in_play]
        checked = examine([mod.folder for mod in trying])
        try:
            folder = _build(checked, shipped)
        except BrokenContent as broken:
            errors = [each for each in broken.diagnostics if each.severity == "error"]
            # A conflict with a mod that is left out anyway is none.
            gravest = [each for each in errors if each.code != "conflict"] or errors
            at_fault = [mod for mod in trying if any(map(mod.owns, gravest))]
            for mod in at_fault:
                mod.diagnostics = list(filter(mod.owns, broken.diagnostics))
            if not at_fault:
                if (culprit := _first_to_break(checked, trying)) is None:
                    return Assembly(mods, None, list(broken.diagnostics))
                culprit.diagnostics = errors
        else:
            stamps = stamps_of(checked)
            for mod in trying:
                mod.stamp = stamps.get(mod.folder)
                mod.diagnostics = list(filter(mod.owns, checked.diagnostics))
                mod.diagnostics += [each.warning for each in checked.overwrites if each.loser.folder == mod.folder]
                mod.brings = _brings(mod, checked)
            return Assembly(mods, folder)


def _first_to_break(checked: Checked, mods: list[ListedMod]) -> ListedMod | None:
    """A patch can cause an error that lies in the game's own files. Gives nothing if they are broken by themselves."""
    by_folder = {mod.folder: mod for mod in mods}
    order = [mod.folder for mod in checked.mods[1:]]
    for count in range(len(order) + 1):
        if has_errors(examine(order[:count]).diagnostics):
            return by_folder[order[count - 1]] if count else None
    return None


def _brings(mod: ListedMod, checked: Checked) -> dict[str, int]:
    files = (name for each in checked.mods if each.folder == mod.folder for name in each.listing)
    return Counter("languages" for name in files if name.endswith(".po")) + Counter(
        "patches" if index else layer.kind
        for entry in checked.register.entries.values()
        for index, layer in enumerate(entry.layers)
        if layer.mod.folder == mod.folder and (index or entry.in_game)
    )


def _build(checked: Checked, shipped: Shipped) -> Path:
    name = digest(*(os.fsencode(os.path.abspath(mod.folder)) for mod in checked.mods))
    builds = places.cache() / "builds"
    try:
        earlier = sorted(builds.glob("[!.]*"), key=os.path.getmtime, reverse=True)
        build(checked, builds / name, on_top_of=shipped, borrow_from=earlier[:2])
        os.utime(builds / name)
        for old in earlier[BUILDS_KEPT:]:
            if old.name != name:
                shutil.rmtree(old, ignore_errors=True)
                with contextlib.suppress(OSError):
                    old.with_name(f".{old.name}.lock").unlink()
        return builds / name
    except (OSError, NotOurs):
        pass
    try:
        build(checked, scratch() / name, on_top_of=shipped)
        return scratch() / name
    except OSError as error:
        message, hint = f"cannot write the built content: {error.strerror}", "Free some space, or set XDG_CACHE_HOME."
        raise BrokenContent([at(str(builds), START, "unreadable", message, hint)]) from None
