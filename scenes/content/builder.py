"""Checks and builds mods in a worker process. That takes seconds, for which a thread would slow every frame."""

from godot import Worker
from shrinehold.content.diagnostic_text import UNPACKED_FROM
from shrinehold.mods.listing import Assembly, ListedMod

_worker = Worker()


def assemble_in_worker(mods: list[ListedMod], shipped: dict[str, str]) -> Assembly:
    return _worker.submit(_assemble, mods, shipped, dict(UNPACKED_FROM)).result()


def _assemble(mods: list[ListedMod], shipped: dict[str, str], zips: dict[str, str]) -> Assembly:
    from shrinehold.mods.assembly import assemble  # Only the worker needs the checker.

    UNPACKED_FROM.update(zips)
    return assemble(mods, shipped)
