"""Where scenes get the content and its pictures: from the generated resources, with whatever mods are in play."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import msgspec

from godot import FileAccess, Resource, ResourceLoader
from scenes.content.definition_resource import DefinitionResource
from scenes.content.index_resource import IndexResource
from shrinehold.art import Look
from shrinehold.content.bundle import decode_definition
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.language.catalogue import Language
from shrinehold.content.library import Content
from shrinehold_tools.looks import look_of, new_studio
from shrinehold_tools.mods.assembly import Assembly, assemble
from shrinehold_tools.mods.listing import ListedMod, list_mods
from shrinehold_tools.reports.text import print_diagnostics

OWN_CONTENT = "res://generated"


class Shelf:
    def __init__(self) -> None:
        self.content = Content(())
        self.languages: dict[str, Language] = {}
        self.studio = new_studio()
        self.named: Sequence[Path] = ()
        self.personal = False
        # Every mod there is, as last checked, and the folders of those that `content` was made with.
        self.mods: list[ListedMod] = []
        self.mod_folders: list[Path] = []
        # What keeps a mod or an edit out of play.
        self.errors: list[Diagnostic] = []
        # Counts each time that `content` is replaced.
        self.edition = 0
        self._resources: dict[str, DefinitionResource] = {}
        # The game's own resources, by path.
        self._own: dict[str, DefinitionResource] = {}
        self._shipped: dict[str, str] = {}

    def open(self, mods: Sequence[Path] = (), personal: bool = True) -> bool:
        """Loads the content at the start. False if one of `mods` is broken, and so was left out.

        Without `personal`, the player's mods folder is not looked at.
        """
        self.named, self.personal = [Path(mod).absolute() for mod in mods], personal
        self._own = self._resources_in(OWN_CONTENT)
        self._shipped = {each.recipe: path for path, each in self._own.items()}
        self._stock(OWN_CONTENT, self._own, [])
        listed = list_mods(self.named, personal)
        self.take(assemble(listed, self._shipped) if any(mod.in_play for mod in listed) else Assembly(listed))
        return all(mod.folder in self.mod_folders for mod in listed if mod.named)

    def prepare(self) -> Assembly:
        """Checks and builds the files as they now are. It touches nothing of the engine's, so a thread may call it."""
        return assemble(list_mods(self.named, self.personal), self._shipped)

    def take(self, assembly: Assembly, *, keep_last_good: bool = False) -> None:
        """With `keep_last_good`, a mod that is in play and has just been broken stays as it was."""
        if assembly.errors != self.errors:
            print_diagnostics(assembly.errors, sys.stderr)
        self.mods, self.errors = assembly.mods, assembly.errors
        just_broken = any(mod.broken and mod.folder in self.mod_folders for mod in assembly.mods)
        if assembly.folder and not (keep_last_good and just_broken):
            folder = str(assembly.folder)
            self._stock(folder, self._resources_in(folder), [mod.folder for mod in assembly.mods if mod.in_play])

    def resource(self, id: str) -> DefinitionResource:
        return self._resources[id]

    def look(self, id: str) -> Look:
        """For drawing a card or an enemy again with `studio`."""
        resource = self._resources[id]
        definition = self.content[id] if id in self.content else decode_definition(resource.kind, resource.definition)
        return look_of(definition, resource.drawing) or Look(id=id)

    def _resources_in(self, folder: str) -> dict[str, DefinitionResource]:
        index = cast(IndexResource, _fresh(f"{folder}/index.tres"))
        paths = [file if file.startswith("res://") else f"{folder}/{file}" for file in index.files]
        return {path: self._own.get(path) or cast(DefinitionResource, _fresh(path)) for path in paths}

    def _stock(self, folder: str, by_path: dict[str, DefinitionResource], mod_folders: list[Path]) -> None:
        resources = by_path.values()
        self.content = Content(decode_definition(each.kind, each.definition) for each in resources)
        languages = FileAccess.get_file_as_bytes(f"{folder}/languages.json")
        self.languages = msgspec.json.decode(languages, type=dict[str, Language])
        # A running game may still show something whose definition an edit has removed.
        self._resources |= {each.id: each for each in resources}
        self.studio = new_studio()
        self.mod_folders = mod_folders
        self.edition += 1


def _fresh(path: str) -> Resource:
    resource: Resource | None = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
    if resource is None:
        raise FileNotFoundError(f"{path} is missing or damaged; `shrinehold build` writes it")
    return resource


shelf = Shelf()
