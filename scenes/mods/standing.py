"""How a mod stands, in words and as an icon."""

from typing import NamedTuple

from scenes.content.shelf import shelf
from shrinehold.core.language import tr, trn
from shrinehold.mods.listing import ListedMod


class Standing(NamedTuple):
    icon: str
    word: str
    sentence: str


def standing(mod: ListedMod) -> Standing:
    if mod.replaced:
        return Standing("pause", tr("Replaced"), tr("A copy that was named with --mod plays in its place."))
    if not mod.on:
        return Standing("pause", tr("Off"), tr("Switched off."))
    if mod.broken:
        errors = trn("{n} error", "{n} errors", sum(each.severity == "error" for each in mod.diagnostics))
        if mod.folder in shelf.mod_folders:
            return Standing("warning", errors, tr("Its last good version stays in play until you save a mended one."))
        return Standing("warning", errors, tr("It is left out until you save a mended version."))
    if mod.folder not in shelf.mod_folders:
        return Standing("pause", tr("Waiting"), tr("It loads when the broken edit elsewhere is mended."))
    warnings = len(mod.diagnostics)
    word = trn("In play, {n} warning", "In play, {n} warnings", warnings) if warnings else tr("In play")
    return Standing("tick", word, tr("In play, as it was named with --mod.") if mod.named else tr("In play."))
