"""Checks the game's content and some mods in one pass, and gives whatever is sound as a library."""

import contextlib
import gc
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import msgspec

from shrinehold.content.checking.blame import blame
from shrinehold.content.checking.entry import Entry
from shrinehold.content.checking.inheritance import flatten, parents_first
from shrinehold.content.checking.languages import read_languages
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.order import in_order, open_mod
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.checking.pictures import picture_of, unused_pictures
from shrinehold.content.checking.register import Register
from shrinehold.content.definition import Definition, KeyPath, Problem
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.form.faults import MISSING_KEY, read_form
from shrinehold.content.form.shapes import Record, shape_of
from shrinehold.content.form.values import narrow
from shrinehold.content.language.catalogue import Language
from shrinehold.content.library import Content
from shrinehold.content.reading.reader import Reader
from shrinehold.core.language import English, speaking

Files = Sequence[tuple[Mod, Path]]


@dataclass(slots=True)
class Origin:
    """Where a definition came from, and its keys as they were written, after inheritance."""

    kind: str
    mod: Mod
    file: str
    line: int
    keys: dict[str, Any]
    picture: Path | None


@dataclass
class Checked:
    """If there are errors, `content` lacks the definitions that they touch."""

    content: Content
    origins: dict[str, Origin]
    mods: list[Mod]
    register: Register
    pictures: list[Path]
    diagnostics: list[Diagnostic]
    languages: dict[str, Language]

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        """A place that aliases lead to many times is still reported once."""
        self.diagnostics = sorted({*self.diagnostics, *diagnostics})


def check(
    kinds: Mapping[str, Any],
    game: Path,
    mods: Sequence[Path] = (),
    *,
    loose_files: Sequence[Path] = (),
    reader: Reader | None = None,
    progress: Callable[[Files], Iterable[tuple[Mod, Path]]] = iter,
) -> Checked:
    """Loose files belong to no mod. They load last, and may build on anything."""
    reader = reader or Reader()
    diagnostics: list[Diagnostic] = []
    with _collector_paused(), speaking(English()):
        folders = {os.path.realpath(folder): folder for folder in [game, *mods]}.values()
        opened = [open_mod(folder, reader, diagnostics) for folder in folders]
        order = in_order(opened[0], opened[1:], diagnostics)
        everything = [*order, *_loose_mods(loose_files, order)]
        register = Register(kinds, diagnostics)
        for mod, path in progress([(each, file) for each in everything for file in each.files]):
            register.add_file(mod, str(path), reader.read(path))
        register.apply_patches(everything)

        examiner = Examiner(kinds, register)
        for entry in parents_first(register):
            examiner.examine(entry)
        content = examiner.library()
        for mod in order:
            diagnostics += unused_pictures(mod, register, examiner.pictures)
        languages = read_languages(order, diagnostics)
    pictures = sorted(examiner.pictures)
    return Checked(content, examiner.origins, order, register, pictures, sorted(set(diagnostics)), languages)


class Examiner:
    """Takes merged definitions, parents first, through form, references and their own rules."""

    def __init__(self, kinds: Mapping[str, Any], register: Register) -> None:
        self.shapes = {kind: shape_of(declaration) for kind, declaration in kinds.items()}
        self.register = register
        self.sound: dict[str, Definition] = {}
        self.origins: dict[str, Origin] = {}
        self.pictures: set[Path] = set()
        self.named_by: dict[str, list[str]] = {}
        # For each patched definition: its patches alone, and what it was without them.
        self.patched: dict[str, tuple[Entry, Any]] = {}

    def examine(self, entry: Entry) -> None:
        shape = self.shapes[entry.kind]
        latest = entry
        if len(entry.layers) > 1:
            # A patch must not hide a mistake that shows when its mod is off, nor have one of its own blamed on others.
            own, *patches = entry.layers
            bare = Entry(entry.id, [own], flatten(entry.parents, [own]), entry.parents, entry.orphan)
            before = read_form(bare.merged, shape, definition=True)
            self.report(bare, before.problems)
            latest = Entry(entry.id, patches, entry.merged, [bare], entry.orphan, entry.faults)
            self.patched[entry.id] = latest, before.data

        reading = read_form(entry.merged, shape, definition=True)
        self.report(latest, reading.problems)
        problems: list[Problem] = []
        for path, kind, id in reading.references:
            writer = entry.writer_of(path)
            target, problem = self.register.find(id, kind, path, writer[1].mod if writer else None)
            problems += [problem] if problem else []
            self.named_by.setdefault(id if target else "", []).append(entry.id)
        picture = picture_of(entry, reading.data.get("art"))
        if isinstance(picture, Problem):
            problems.append(picture)
            picture = None
        elif picture:
            self.pictures.add(picture)
        self.report(entry, problems)

        if reading.valid and not entry.orphan and self.register.entries.get(entry.id) is entry:
            record, layer = narrow(shape, entry.merged), entry.layers[0]
            assert isinstance(record, Record)
            try:
                # Twice, so that a default of 1 for a float is 1.0, as it is when the game reads a build.
                filled = msgspec.to_builtins(msgspec.convert(reading.data, record.declaration))
                self.sound[entry.id] = cast(Definition, msgspec.convert(filled, record.declaration))
            except msgspec.ValidationError as error:
                self.report(entry, [Problem((), str(error), "See the reference for this key.", code="bad-value")])
            self.origins[entry.id] = Origin(entry.kind, layer.mod, layer.file, layer.node.line, reading.data, picture)

    def library(self) -> Content:
        # Whatever names a broken definition is left out too, so that every reference in the library leads somewhere.
        broken = [id for id in self.named_by if id not in self.sound]
        for id in broken:
            broken += [each for each in self.named_by.get(id, ()) if self.sound.pop(each, None)]
        complete = len(self.sound) == len(self.register.entries) and not self.register.lost
        content = Content(self.sound.values(), complete=complete)
        for id, definition in self.sound.items():
            problems = problems_within(definition, content)
            if problems and id in self.patched:
                patches, before = self.patched[id]
                old = _faults_of(before, type(definition), content)
                self.report(patches, [each for each in problems if (each.path, each.code) not in old])
                problems = [each for each in problems if (each.path, each.code) in old]
            self.report(self.register.entries[id], problems)
        return content

    def report(self, entry: Entry, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if not (entry.orphan and problem.code == MISSING_KEY) and (diagnostic := blame(entry, problem)):
                self.register.diagnostics.append(diagnostic)


def _faults_of(data: Any, declaration: type[Definition], content: Content) -> set[tuple[KeyPath, str]]:
    try:
        return {(each.path, each.code) for each in problems_within(msgspec.convert(data, declaration), content)}
    except (msgspec.ValidationError, KeyError):  # It is broken, or names something that is, and that has been said.
        return set()


def _loose_mods(files: Sequence[Path], order: list[Mod]) -> list[Mod]:
    mods: dict[Path, Mod] = {}
    for file in {os.path.realpath(file): file for file in files}.values():
        mods.setdefault(file.parent, Mod(file.parent, f"{file.parent}/")).files.append(file)
    for mod in mods.values():
        mod.sees = {*order, *mods.values()}
    return list(mods.values())


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """A check makes millions of objects and no garbage; looking for some would take as long as the check."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            # Or else the first collection would go through all that was just made.
            gc.freeze()
            gc.enable()
            gc.unfreeze()
