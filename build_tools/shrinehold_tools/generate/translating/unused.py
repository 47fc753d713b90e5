"""Finds translations of texts that the game does not have. It reads the game's sources, so only `check` does it."""

from collections.abc import Iterator

from shrinehold.content.checking.check import Checked
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.language.catalogue import FOLDER
from shrinehold.content.language.po_file import PoFile
from shrinehold_tools.generate.translating.messages import content_messages, game_messages


def unused_translations(checked: Checked) -> Iterator[Diagnostic]:
    known = {each.text for each in (*game_messages(checked), *content_messages(checked, checked.mods))}
    for mod in checked.mods:
        for name in sorted(mod.listing & {f"{FOLDER}/{code}.po" for code in checked.languages}):
            yield from PoFile(mod.folder / name).strangers(known)
