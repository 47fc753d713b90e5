"""Where scenes get the content and its pictures: from the generated folder, with whatever mods are in play.

The title screen waits for this module, so whatever only mods or pictures need is imported when they need it.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

import msgspec

from godot import FileAccess, Resource, ResourceLoader
from scenes.content.definition_resource import DefinitionResource
from scenes.content.index_resource import IndexResource
from shrinehold.content.bundle import decode_definition, unpack
from shrinehold.content.diagnostic_text import print_diagnostics
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.language.catalogue import Language
from shrinehold.content.library import Content
from shrinehold.content.sound import recording_file
from shrinehold.core.basis import ModStamp
from shrinehold.mods.listing import Assembly, ListedMod, list_mods

if TYPE_CHECKING:
    from shrinehold.art import Look, Studio

OWN_CONTENT = "res://generated"
MISSING = "{} is missing or damaged; `shrinehold build` writes it"


class Shelf:
    def __init__(self) -> None:
        # Gives `today`, which is read when it is first wanted. Each build has a function of its own.
        self.build: Callable[[], Content] = cache(lambda: Content(()))
        self._lent: Content | None = None
        self.languages: dict[str, Language] = {}
        self.named: Sequence[Path] = ()
        self.personal = False
        # Every mod there is, as last checked, and the folders of those that `content` was made with.
        self.mods: list[ListedMod] = []
        self.mod_folders: list[Path] = []
        # Of the mods as they are in `content`, which keeps the last good edition of one that an edit has broken.
        self.stamps: list[ModStamp] = []
        # What keeps a mod or an edit out of play.
        self.errors: list[Diagnostic] = []
        # Counts each time that `content` is replaced.
        self.edition = 0
        self._studio: Studio | None = None
        self._folder = OWN_CONTENT
        # The path of each definition's resource, and those that have been loaded.
        self._paths: dict[str, str] = {}
        self._loaded: dict[str, DefinitionResource] = {}
        # The paths of the game's own resources, by their recipes.
        self._shipped: dict[str, str] = {}

    @property
    def today(self) -> Content:
        """What is built from the files as they are."""
        return self.build()

    @property
    def content(self) -> Content:
        """What is shown: the same, or a stored game's own definitions."""
        return self.today if self._lent is None else self._lent

    def open(self, mods: Sequence[Path] = (), personal: bool = True) -> bool:
        """Loads the content at the start. False if one of `mods` is broken, and so was left out.

        Without `personal`, the player's mods folder is not looked at.
        """
        self.named, self.personal = [Path(mod).absolute() for mod in mods], personal
        self._shipped = self._stock(OWN_CONTENT, [])
        listed = list_mods(self.named, personal)
        if any(mod.in_play for mod in listed):
            self.take(self._assemble(listed))
        else:
            self._note(listed, [each for mod in listed for each in mod.diagnostics if each.severity == "error"])
        return all(mod.folder in self.mod_folders for mod in listed if mod.named)

    def prepare(self) -> Assembly:
        """Checks and builds the files as they now are. It waits for a worker process, so call it in a thread."""
        from scenes.content.builder import assemble_in_worker

        return assemble_in_worker(list_mods(self.named, self.personal), self._shipped)

    def take(self, assembly: Assembly, *, keep_last_good: bool = False) -> None:
        """With `keep_last_good`, a mod that is in play and has just been broken stays as it was."""
        self._note(assembly.mods, assembly.errors)
        just_broken = any(mod.broken and mod.folder in self.mod_folders for mod in assembly.mods)
        if assembly.folder and not (keep_last_good and just_broken):
            self.build()  # Its paths must not come after the new ones.
            self._stock(str(assembly.folder), [mod for mod in assembly.mods if mod.in_play])

    def lend(self, content: Content | None) -> None:
        """Shows a game's own definitions in place of today's, until it is called with None."""
        if content is not self._lent:
            before, self._lent = self.content, content
            self.edition += self.content is not before

    @property
    def studio(self) -> "Studio":
        if self._studio is None:
            from shrinehold.mods.building.looks import new_studio

            self._studio = new_studio()
        return self._studio

    def resource(self, id: str) -> DefinitionResource:
        """Loaded on first use, since the engine parses a picture as it loads it."""
        self.build()
        if id not in self._paths:
            from scenes.content.stand_in import stand_in

            return stand_in(self.content[id], self.studio)
        path = self._paths[id]
        if path not in self._loaded:
            self._loaded[path] = cast(DefinitionResource, _fresh(path))
        return self._loaded[path]

    def look(self, id: str) -> "Look":
        """For drawing a card or an enemy again with `studio`."""
        from shrinehold.art import Look
        from shrinehold.mods.building.looks import look_of

        resource = self.resource(id)
        definition = self.content[id] if id in self.content else decode_definition(resource.kind, resource.definition)
        return look_of(definition, resource.drawing) or Look(id=id)

    def recordings(self, names: Sequence[str]) -> dict[str, bytes]:
        """Without any that an edit has just taken out of the build."""
        paths = {name: f"{self._folder}/{recording_file(name)}" for name in names}
        return {name: _bytes(path) for name, path in paths.items() if FileAccess.file_exists(path)}

    def _assemble(self, mods: list[ListedMod]) -> Assembly:
        from shrinehold.mods.assembly import assemble

        return assemble(mods, self._shipped)

    def _note(self, mods: list[ListedMod], errors: list[Diagnostic]) -> None:
        if errors != self.errors:
            print_diagnostics(errors, sys.stderr)
        self.mods, self.errors = mods, errors

    def _stock(self, folder: str, mods: list[ListedMod]) -> dict[str, str]:
        """Gives the paths of that build's resources, by their recipes."""
        index = cast(IndexResource, _fresh(f"{folder}/index.tres"))
        paths = [file if file.startswith("res://") else f"{folder}/{file}" for file in index.files]
        self.build = cache(partial(self._unpack, _bytes(f"{folder}/bundle.json"), paths))
        self.languages = msgspec.json.decode(_bytes(f"{folder}/languages.json"), type=dict[str, Language])
        # What a mod has built is loaded now, before the next edit replaces its folder.
        built = [path for path in paths if not path.startswith("res://")]
        self._loaded |= {path: cast(DefinitionResource, _fresh(path)) for path in built}
        self._studio, self.mod_folders = None, [mod.folder for mod in mods]
        self.stamps = [mod.stamp for mod in mods if mod.stamp]
        self._folder = folder
        self.edition += 1
        return dict(zip(index.recipes, paths, strict=True))

    def _unpack(self, bundle: bytes, paths: list[str]) -> Content:
        """A running game may still show something whose definition an edit has removed, so no path is forgotten."""
        content = unpack(bundle)
        self._paths |= {each.address: path for each, path in zip(content, paths, strict=True)}
        return content


def _bytes(path: str) -> bytes:
    if not FileAccess.file_exists(path):
        raise FileNotFoundError(MISSING.format(path))
    return FileAccess.get_file_as_bytes(path)


def _fresh(path: str) -> Resource:
    resource: Resource | None = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
    if resource is None:
        raise FileNotFoundError(MISSING.format(path))
    return resource


shelf = Shelf()
