"""The game's own definitions, as the build sees them."""

from functools import cache

from shrinehold.content.kinds import KINDS
from shrinehold.mods.building.looks import look_of
from shrinehold_tools.loading import load
from tests.art.studio import source

SIEGE = ("siege_cards", "enemies", "soldiers", "commanders")
DUEL = ("heroes", "duel_cards")
BATTLE = ("classes", "promotions", "monsters", "skills", "reactions", "equipment", "items", "horoscopes")
KINGDOM = ("buildings", "lands", "landmarks", "unlocks", "rivals", "events")
PICTURED = (*SIEGE, *DUEL, *BATTLE, *KINGDOM)


@cache
def looks(kinds=PICTURED):
    """By the name of the drawing that each should have."""
    content = load()
    named = {f"{kind}/{each.id}": each for kind in kinds for each in content.of(KINDS[kind]).values()}
    return {name: look_of(definition, source(name)) for name, definition in named.items()}


def of_type(*types):
    return {name: look for name, look in looks((*DUEL, *BATTLE)).items() if look.type in types}
