"""How a mod stands, in words and as an icon."""

from typing import NamedTuple

from scenes.content.shelf import shelf
from shrinehold_tools.mods.listing import ListedMod
from shrinehold_tools.reports.text import counted


class Standing(NamedTuple):
    icon: str
    word: str
    sentence: str


def standing(mod: ListedMod) -> Standing:
    if mod.replaced:
        return Standing("pause", "Replaced", "A copy that was named with --mod plays in its place.")
    if not mod.on:
        return Standing("pause", "Off", "Switched off.")
    if mod.broken:
        errors = counted(sum(each.severity == "error" for each in mod.diagnostics), "error")
        outcome = "Its last good version stays in play" if mod.folder in shelf.mod_folders else "It is left out"
        return Standing("warning", errors, f"{outcome} until this is mended. It loads again when you save.")
    if mod.folder not in shelf.mod_folders:
        return Standing("pause", "Waiting", "It loads when the broken edit elsewhere is mended.")
    warnings = f", {counted(len(mod.diagnostics), 'warning')}" if mod.diagnostics else ""
    return Standing("tick", f"In play{warnings}", "In play, as it was named with --mod." if mod.named else "In play.")
