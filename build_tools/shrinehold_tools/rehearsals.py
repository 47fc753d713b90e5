"""Plays each tutorial through for `check`, so that a step which nobody could finish is a mistake with a place."""

from collections.abc import Iterator

from msgspec.structs import replace

from shrinehold.content.checking.blame import blame
from shrinehold.content.checking.check import Checked
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.tutorial.tutorials import Tutorial

SPOILT = "A mod has changed what this tutorial relies on. Patch the tutorial too, or its players have to skip it."


def rehearse_tutorials(checked: Checked, games_too: bool) -> Iterator[Diagnostic]:
    """Each takes half a second, so those that no mod has written or patched are played only on request."""
    game = checked.mods[0]
    for tutorial in checked.content.of(Tutorial).values():
        entry = checked.register.entries[tutorial.id]
        games_own = all(layer.mod is game for layer in entry.layers)
        if games_own and not games_too:
            continue
        from shrinehold.tutorial.rehearsal import rehearse  # It brings in every mode's rules.

        bystander = games_own and len(checked.mods) > 1
        for problem in rehearse(tutorial, checked.content):
            if found := blame(entry, problem):
                yield replace(found, severity="warning", hint=SPOILT) if bystander else found
