"""Plays each tutorial through for `check`, so that a step which nobody could finish is a mistake with a place."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

import msgspec
from msgspec.structs import replace

from shrinehold.content.cache import Cache, code_stamp, digest
from shrinehold.content.checking.blame import blame
from shrinehold.content.checking.check import Checked
from shrinehold.content.checking.reliance import Reliance, WatchedContent, lineage
from shrinehold.content.definition import Problem
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.library import Content
from shrinehold.core import places

if TYPE_CHECKING:
    from shrinehold.scenario.scenarios import Scenario

SPOILT = "A mod has changed what this tutorial relies on. Patch the tutorial too, or its players have to skip it."


def rehearse_tutorials(checked: Checked, games_too: bool) -> Iterator[Diagnostic]:
    """They are slow, so those that no mod has written or patched are played only on request."""
    game, passed = checked.mods[0], Cache(places.cache_of("rehearsed"))
    for id in sorted(id for id in checked.register.by_kind["scenarios"] if id in checked.content):
        entry = checked.register.entries[id]
        games_own = all(layer.mod is game for layer in entry.layers)
        if games_own and not games_too:
            continue
        bystander = games_own and len(checked.mods) > 1
        for problem in _problems(cast("Scenario", checked.content[id]), checked, passed):
            if found := blame(entry, problem):
                yield replace(found, severity="warning", hint=SPOILT) if bystander else found


def _problems(tutorial: "Scenario", checked: Checked, passed: Cache) -> list[Problem]:
    """One that has passed is played again only when the code, or something that its game asked for, has changed."""
    name, seal = digest(tutorial.id, *(os.path.abspath(mod.folder) for mod in checked.mods)), code_stamp()
    if kept := passed.recall(name, seal):
        reliance, then = msgspec.json.decode(kept, type=tuple[Reliance, str])
        if _digest(reliance, checked.content) == then:
            return []
    from shrinehold.tutorial.rehearsal import rehearse

    content = WatchedContent(checked.content)
    content.reliance.addresses.add(tutorial.id)
    if not (problems := list(rehearse(tutorial, content))):
        passed.keep(name, seal, msgspec.json.encode((content.reliance, _digest(content.reliance, checked.content))))
    return problems


def _digest(reliance: Reliance, content: Content) -> str:
    classes = {cls for cls in set(map(type, content)) if not reliance.classes.isdisjoint(lineage(cls))}
    return digest(
        msgspec.json.encode([each for each in content if type(each) in classes or each.address in reliance.addresses])
    )
