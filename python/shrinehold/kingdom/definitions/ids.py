"""References to other definitions, and their names."""

from typing import Annotated

from shrinehold.content.definition import refers_to
from shrinehold.content.library import Content
from shrinehold.core.language import tr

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
