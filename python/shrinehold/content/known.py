"""Finds what a setup or a command names."""

from collections.abc import Mapping
from typing import TypeVar

from shrinehold.content.diagnostics import nearest
from shrinehold.core.game import BadSetup

T = TypeVar("T")

MOST_LISTED = 12


def look_up(what: str, id: str, known: Mapping[str, T]) -> T:
    """Raises BadSetup, with the id that was most likely meant, or else with some that there are."""
    if id in known:
        return known[id]
    if meant := nearest(id, known):
        raise BadSetup(f"there is no {what} {id!r}; did you mean {meant!r}?")
    more = f" and {len(known) - MOST_LISTED} more" if len(known) > MOST_LISTED else ""
    raise BadSetup(f"there is no {what} {id!r}; there are {', '.join(list(known)[:MOST_LISTED]) or 'none'}{more}")
