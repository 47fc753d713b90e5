"""The game's own cards and enemies, as the build sees them."""

from functools import cache

from shrinehold.content.kinds import KINDS
from shrinehold_tools.loading import load
from shrinehold_tools.looks import look_of
from tests.art.studio import source

PICTURED = ("siege_cards", "enemies")


@cache
def looks():
    """By the name of the drawing that each should have."""
    content = load()
    named = {f"{kind}/{each.id}": each for kind in PICTURED for each in content.of(KINDS[kind]).values()}
    return {name: look_of(definition, source(name)) for name, definition in named.items()}
