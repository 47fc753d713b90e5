"""What the list says of a mod: how it stands, in words and as an icon, and what it says of itself."""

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


def facts(mod: ListedMod) -> list[str]:
    """What its `mod.yaml` says, line by line."""
    if (said := mod.manifest) is None:
        return []
    made = tr("Version {version}", version=said.version)
    if said.author:
        made = tr("Version {version}, by {author}", version=said.version, author=said.author)
    terms, game = said.license or said.licence, said.game_version or ""
    lines = [
        made,
        terms and tr("Licence: {name}", name=terms),
        game
        and tr("For Shrinehold {version} or later" if game[0].isdigit() else "For Shrinehold {version}", version=game),
        tr("Requires {mods}", mods=", ".join(said.requires)) if said.requires else "",
        tr("Does not load beside {mods}", mods=", ".join(said.conflicts)) if said.conflicts else "",
    ]
    return list(filter(None, lines))
