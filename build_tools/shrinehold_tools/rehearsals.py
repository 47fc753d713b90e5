"""Plays each tutorial through for `check`, so that a step which nobody could finish is a mistake with a place."""

import functools
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

import shrinehold
from shrinehold.content.cache import Cache, code_digest, digest
from shrinehold.content.checking.blame import blame
from shrinehold.content.checking.check import Checked
from shrinehold.content.definition import Definition, Problem
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.form.shapes import forms_of, shape_of
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content, D
from shrinehold.core import places
from shrinehold.tutorial.definitions.tutorials import Tutorial

SPOILT = "A mod has changed what this tutorial relies on. Patch the tutorial too, or its players have to skip it."


class Reliance(msgspec.Struct):
    """What a game asked of the content: whole kinds, and single ids whether or not they are there."""

    kinds: set[str] = set()
    ids: set[str] = set()

    def digest(self, checked: Checked) -> str:
        ids = sorted(self.ids.union(*(checked.register.by_kind[kind] for kind in self.kinds)))
        return digest(msgspec.json.encode([checked.content[id] for id in ids if id in checked.content]))


class WatchedContent(Content):
    """Notes what it is asked for."""

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._whole, self.reliance = content, Reliance()

    def of(self, kind: type[D]) -> Mapping[str, D]:
        self.reliance.kinds |= _kinds_with(kind)
        return self._whole.of(kind)

    def __getitem__(self, id: str) -> Definition:
        self.reliance.ids.add(id)
        return self._whole[id]

    def __contains__(self, id: object) -> bool:
        self.reliance.ids.add(str(id))
        return id in self._whole

    def __iter__(self) -> Iterator[Definition]:
        return iter(self.of(Definition).values())

    def __len__(self) -> int:
        return len(self.of(Definition))


def rehearse_tutorials(checked: Checked, games_too: bool) -> Iterator[Diagnostic]:
    """They are slow, so those that no mod has written or patched are played only on request."""
    game, passed = checked.mods[0], Cache(places.cache_of("rehearsed"))
    for tutorial in checked.content.of(Tutorial).values():
        entry = checked.register.entries[tutorial.id]
        games_own = all(layer.mod is game for layer in entry.layers)
        if games_own and not games_too:
            continue
        bystander = games_own and len(checked.mods) > 1
        for problem in _problems(tutorial, checked, passed):
            if found := blame(entry, problem):
                yield replace(found, severity="warning", hint=SPOILT) if bystander else found


def _problems(tutorial: Tutorial, checked: Checked, passed: Cache) -> list[Problem]:
    """One that has passed is played again only when the code, or something that its game asked for, has changed."""
    name, seal = digest(tutorial.id, *(os.path.abspath(mod.folder) for mod in checked.mods)), _rules_code()
    if kept := passed.recall(name, seal):
        reliance, then = msgspec.json.decode(kept, type=tuple[Reliance, str])
        if reliance.digest(checked) == then:
            return []
    from shrinehold.tutorial.rehearsal import rehearse

    content = WatchedContent(checked.content)
    content.reliance.ids.add(tutorial.id)
    if not (problems := list(rehearse(tutorial, content))):
        passed.keep(name, seal, msgspec.json.encode((content.reliance, content.reliance.digest(checked))))
    return problems


@functools.cache
def _kinds_with(cls: type) -> set[str]:
    forms = {kind: forms_of(shape_of(declared)) for kind, declared in KINDS.items()}
    return {kind for kind in forms if any(issubclass(form.declaration, cls) for form in forms[kind])}


@functools.cache
def _rules_code() -> str:
    return code_digest(Path(shrinehold.__file__).parent, Path(__file__))
