"""References to other definitions, and their names."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from shrinehold.content.definition import Text, refers_to
from shrinehold.content.library import Content
from shrinehold.core.language import tr
from shrinehold.rules.text import all_of

LandId = Annotated[str, refers_to("lands")]
BuildingId = Annotated[str, refers_to("buildings")]
UnlockId = Annotated[str, refers_to("unlocks")]
LandmarkId = Annotated[str, refers_to("landmarks")]
EventId = Annotated[str, refers_to("events")]
MonsterId = Annotated[str, refers_to("monsters")]
SiegeCardId = Annotated[str, refers_to("siege_cards")]


def named(content: Content, id: str) -> str:
    """During a check that found errors, what an id names may be missing."""
    return tr(content[id].name) if id in content else id


def all_named(content: Content, ids: Iterable[str]) -> Text:
    """As in `Ballista and Keep (2)`."""
    names = Counter(named(content, id) for id in ids)
    return all_of([name if n == 1 else tr("{name} ({n})", name=name, n=n) for name, n in names.items()])
