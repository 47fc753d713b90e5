"""Takes merged definitions, parents first, through form, references and their own rules."""

from collections import Counter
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
from shrinehold.content.checking.passed import LazyContent, Passed, PassedGame
from shrinehold.content.checking.pictures import picture_of
from shrinehold.content.checking.register import Register
from shrinehold.content.checking.reliance import Reliance, WatchedContent, lineage
from shrinehold.content.checking.removals import still_named
from shrinehold.content.definition import Definition, KeyPath, Problem, class_path
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.form.faults import MISSING_KEY, read_form
from shrinehold.content.form.shapes import Record
from shrinehold.content.form.values import narrow
from shrinehold.content.library import Content
from shrinehold.content.reading.nodes import at

# Aliases and children repeat a mistake. Each definition may repeat a few, and each file so many beyond those.
FREE_REPEATS = 3
MOST_REPEATS = 500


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
    def __init__(self, register: Register, game: PassedGame | None = None) -> None:
        self.game = game or PassedGame()
        # Those of the game's definitions that no mod has changed. `valid` has the others.
        self.passed: dict[str, Passed] = {}
        self.shapes = register.shapes
        self.register = register
        self.valid: dict[str, Definition] = {}
        self.origins: dict[str, Origin] = {}
        self.pictures: set[Path] = set()
        self.named_by: dict[str, list[str]] = {}
        # For each patched definition: its patches alone, and what it was without them.
        self.patched: dict[str, tuple[Entry, Any]] = {}
        self.overwrites: list[Overwrite] = []
        self._said: set[Diagnostic] = set()
        self._repeats: Counter[str] = Counter()

    def examine(self, entry: Entry) -> None:
        address = self.register.address(entry.kind, entry.id)
        if address in self.game.definitions and self._untouched(entry):
            self._take_as_passed(entry, address, self.game.definitions[address])
            return
        shape, latest = self.shapes[entry.kind], entry
        if len(entry.layers) > 1:
            # A patch must not hide a mistake that shows when its mod is off, nor have one of its own blamed on others.
            own, *patches = entry.layers
            bare = Entry(entry.id, [own], flatten(entry.parents, [own], self.register), entry.parents, entry.orphan)
            before = read_form(bare.merged, shape, definition=True)
            self.report(bare, before.problems, entry.abstract)
            latest = Entry(entry.id, patches, entry.merged, [bare], entry.orphan, faults=entry.faults)
            self.patched[address] = latest, before.data
            self.overwrites += overwrites(entry)

        reading = read_form(entry.merged, shape, definition=True, explain=not self._muted(entry))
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
                self.valid[address] = cast(Definition, msgspec.convert(filled, record.declaration))
            except msgspec.ValidationError as error:
                self.report(entry, [Problem((), str(error), "See the reference for this key.", code="bad-value")])
            self.origins[address] = Origin(entry.kind, layer.mod, layer.file, layer.node.line, reading.data, picture)

    def library(self) -> Content:
        # Whatever names a broken definition is left out too, so that every reference in the library leads somewhere.
        broken = [id for id in self.named_by if id not in self.valid and id not in self.passed]
        for id in broken:
            users = self.named_by.get(id, ())
            broken += [each for each in users if self.valid.pop(each, None) or self.passed.pop(each, None)]
        wanted = sum(entry.in_game for entry in self.register.entries.values())
        complete = len(self.valid) + len(self.passed) == wanted and not self.register.lost
        if not self.passed:
            return Content(self.valid.values(), complete=complete)
        return LazyContent(self.valid, self.passed, self.game, complete)

    def apply_rules(self, content: Content, game: Mod) -> None:
        """Asks definitions for their own problems, but for those that have passed and whose answer cannot differ."""
        changed = self._changed()
        dropped = {id for each in self.overwrites for id in each.dropped}
        by_mods: list[tuple[Entry, list[Problem]]] = []
        by_game: list[tuple[Entry, list[Problem]]] = []
        for id in [*self.valid, *(id for id, each in self.passed.items() if each.reliance.meets(changed))]:
            problems = problems_within(content[id], content)
            if id in dropped:
                problems = [each for each in problems if each.code != "never-offered"]
            if problems and id in self.patched:
                patches, before = self.patched[id]
                old = _faults_of(before, type(content[id]), content)
                by_mods.append((patches, [each for each in problems if (each.path, each.code) not in old]))
                problems = [each for each in problems if (each.path, each.code) in old]
            if problems:
                (by_game if self.origins[id].mod is game else by_mods).append((self.register.entries[id], problems))
        for entry, problems in by_mods:
            self.report(entry, problems)
        # Each member of a circle has its problem, and an author can mend only their own.
        told = {(each.path, each.hint) for _, problems in by_mods for each in problems}
        for entry, problems in by_game:
            self.report(entry, [each for each in problems if (each.path, each.hint) not in told])

    def as_passed(self, content: Content) -> PassedGame:
        """For a check of the game by itself that has found nothing."""
        watched, game = WatchedContent(content), PassedGame()
        names: dict[str, list[str]] = {}
        for target, users in self.named_by.items():
            for user in users:
                names.setdefault(user, []).append(target)
        for address, each in self.valid.items():
            origin, watched.reliance = self.origins[address], Reliance()
            problems_within(each, watched)
            picture = origin.picture.relative_to(origin.mod.folder).as_posix() if origin.picture else None
            encoded, path = msgspec.Raw(msgspec.json.encode(each)), class_path(type(each))
            named = sorted(set(names.get(address, ())))
            game.definitions[address] = Passed(path, encoded, origin.keys, picture, named, watched.reliance)
            game.lineages.setdefault(path, set(lineage(type(each))))
        watched.share_facts()
        return game

    def report(self, entry: Entry, problems: list[Problem], template: bool = False) -> None:
        repeats = -FREE_REPEATS
        for problem in problems if problems and not self._muted(entry) else ():
            # A child can add a key to its template's mapping, but not to an entry of its list.
            may_lack = entry.orphan or (template and all(isinstance(step, str) for step in problem.path))
            if may_lack and problem.code == MISSING_KEY:
                continue
            diagnostic = blame(entry, problem)
            if diagnostic and diagnostic not in self._said:
                self._said.add(diagnostic)
                self.register.diagnostics.append(diagnostic)
            elif problem.severity == "error":
                repeats += 1
        if repeats > 0:
            layer = entry.layers[-1]
            self._repeats[layer.file] += repeats
            if self._muted(entry):
                message = "the same mistakes recur so often that the rest of this file is not reported on"
                hint = "Mend those that are listed, and check again."
                self.register.diagnostics.append(at(layer.file, layer.node, "limit", message, hint, "warning"))

    def _muted(self, entry: Entry) -> bool:
        return self._repeats.get(entry.layers[-1].file, 0) > MOST_REPEATS

    def _untouched(self, entry: Entry) -> bool:
        """One of the game's is as it passed, unless a patch changes it or an ancestor, or removes what it names."""
        address = self.register.address(entry.kind, entry.id)
        entries = self.register.entries
        if entries.get(address) is not entry or len(entry.layers) > 1:
            return False
        if any(entries[each].removed for each in self.game.definitions[address].names):
            return False
        return not entry.parents or all(
            len(entries[self.register.address(entry.kind, id)].layers) == 1 for id in entry.ancestors()
        )

    def _take_as_passed(self, entry: Entry, address: str, passed: Passed) -> None:
        layer = entry.layers[0]
        self.passed[address] = passed
        for target in passed.names:
            self.named_by.setdefault(target, []).append(address)
        if picture := layer.mod.folder / passed.picture if passed.picture else None:
            self.pictures.add(picture)
        self.origins[address] = Origin(entry.kind, layer.mod, layer.file, layer.line, passed.keys, picture)

    def _changed(self) -> Reliance:
        """What mods have added, changed, broken or removed."""
        gone = {id: each for id, each in self.game.definitions.items() if id not in self.passed}
        classes = {path for each in gone.values() for path in self.game.lineages[each.declaration]}
        classes.update(*map(lineage, set(map(type, self.valid.values()))))
        return Reliance(classes, {*gone, *self.valid})


def _faults_of(data: Any, declaration: type[Definition], content: Content) -> set[tuple[KeyPath, str]]:
    try:
        return {(each.path, each.code) for each in problems_within(msgspec.convert(data, declaration), content)}
    except (msgspec.ValidationError, KeyError):  # It is broken, or names something that is, and that has been said.
        return set()
