"""Takes merged definitions, parents first, through form, references and their own rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import msgspec

from shrinehold.content.checking.blame import blame
from shrinehold.content.checking.entry import Entry
from shrinehold.content.checking.inheritance import flatten
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.overwrites import Overwrite, overwrites
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.checking.pictures import picture_of
from shrinehold.content.checking.register import Register
from shrinehold.content.checking.removals import still_named
from shrinehold.content.definition import Definition, KeyPath, Problem
from shrinehold.content.form.faults import MISSING_KEY, read_form
from shrinehold.content.form.shapes import Record
from shrinehold.content.form.values import narrow
from shrinehold.content.library import Content


@dataclass(slots=True)
class Origin:
    """Where a definition came from, and its keys as they were written, after inheritance."""

    kind: str
    mod: Mod
    file: str
    line: int
    keys: dict[str, Any]
    picture: Path | None


class Examiner:
    def __init__(self, register: Register) -> None:
        self.shapes = register.shapes
        self.register = register
        self.sound: dict[str, Definition] = {}
        self.origins: dict[str, Origin] = {}
        self.pictures: set[Path] = set()
        self.named_by: dict[str, list[str]] = {}
        # For each patched definition: its patches alone, and what it was without them.
        self.patched: dict[str, tuple[Entry, Any]] = {}
        self.overwrites: list[Overwrite] = []

    def examine(self, entry: Entry) -> None:
        shape, address = self.shapes[entry.kind], self.register.address(entry.kind, entry.id)
        latest = entry
        if len(entry.layers) > 1:
            # A patch must not hide a mistake that shows when its mod is off, nor have one of its own blamed on others.
            own, *patches = entry.layers
            bare = Entry(entry.id, [own], flatten(entry.parents, [own], self.register), entry.parents, entry.orphan)
            before = read_form(bare.merged, shape, definition=True)
            self.report(bare, before.problems, entry.abstract)
            latest = Entry(entry.id, patches, entry.merged, [bare], entry.orphan, faults=entry.faults)
            self.patched[address] = latest, before.data
            self.overwrites += overwrites(entry)

        reading = read_form(entry.merged, shape, definition=True)
        self.report(latest, reading.problems, entry.abstract)
        problems: list[Problem] = []
        for path, kind, id in reading.references:
            writer = entry.writer_of(path)
            target, problem = self.register.find(id, kind, path, writer[1].mod if writer else None)
            problems += [problem] if problem else []
            if target and target.removed and entry.in_game:
                self.register.diagnostics.append(still_named(target, entry, path))
            self.named_by.setdefault(self.register.address(kind, id) if target else "", []).append(address)
        picture = picture_of(entry, reading.data.get("art"))
        if isinstance(picture, Problem):
            problems.append(picture)
            picture = None
        elif picture:
            self.pictures.add(picture)
        self.report(entry, problems)

        if reading.valid and entry.in_game and not entry.orphan and self.register.entries.get(address) is entry:
            record, layer = narrow(shape, entry.merged), entry.layers[0]
            assert isinstance(record, Record)
            if key := getattr(record.declaration, "ancestors_key", ""):
                reading.data[key] = list(dict.fromkeys([*reading.data.get(key, ()), *entry.ancestors()]))
            try:
                # Twice, so that a default of 1 for a float is 1.0, as it is when the game reads a build.
                filled = msgspec.to_builtins(msgspec.convert(reading.data, record.declaration))
                self.sound[address] = cast(Definition, msgspec.convert(filled, record.declaration))
            except msgspec.ValidationError as error:
                self.report(entry, [Problem((), str(error), "See the reference for this key.", code="bad-value")])
            self.origins[address] = Origin(entry.kind, layer.mod, layer.file, layer.node.line, reading.data, picture)

    def library(self) -> Content:
        # Whatever names a broken definition is left out too, so that every reference in the library leads somewhere.
        broken = [id for id in self.named_by if id not in self.sound]
        for id in broken:
            broken += [each for each in self.named_by.get(id, ()) if self.sound.pop(each, None)]
        wanted = sum(entry.in_game for entry in self.register.entries.values())
        complete = len(self.sound) == wanted and not self.register.lost
        content = Content(self.sound.values(), complete=complete)
        dropped = {id for each in self.overwrites for id in each.dropped}
        for id, definition in self.sound.items():
            problems = problems_within(definition, content)
            if id in dropped:
                problems = [each for each in problems if each.code != "never-offered"]
            if problems and id in self.patched:
                patches, before = self.patched[id]
                old = _faults_of(before, type(definition), content)
                self.report(patches, [each for each in problems if (each.path, each.code) not in old])
                problems = [each for each in problems if (each.path, each.code) in old]
            self.report(self.register.entries[id], problems)
        return content

    def report(self, entry: Entry, problems: Iterable[Problem], template: bool = False) -> None:
        for problem in problems:
            # A child can add a key to its template's mapping, but not to an entry of its list.
            may_lack = entry.orphan or (template and all(isinstance(step, str) for step in problem.path))
            if not (may_lack and problem.code == MISSING_KEY) and (diagnostic := blame(entry, problem)):
                self.register.diagnostics.append(diagnostic)


def _faults_of(data: Any, declaration: type[Definition], content: Content) -> set[tuple[KeyPath, str]]:
    try:
        return {(each.path, each.code) for each in problems_within(msgspec.convert(data, declaration), content)}
    except (msgspec.ValidationError, KeyError):  # It is broken, or names something that is, and that has been said.
        return set()
