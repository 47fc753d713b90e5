"""Taking back an order that rolled no dice."""

from collections.abc import Iterable

from shrinehold.kingdom.events import Built, Demolished, Undone
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import Before

DEPTH = 12


def before(kingdom: Kingdom) -> Before:
    state, player = kingdom.state, kingdom.player
    return Before(
        stores=player.stores.copy(),
        units=tuple(player.units),
        mercenaries=tuple(state.mercenaries),
        steward=state.steward,
        enlisted=state.enlisted,
    )


def remember(kingdom: Kingdom, earlier: Before, buildings: list[tuple[str, ...]], events: Iterable[object]) -> None:
    """Of the `buildings` as they were, it keeps only the tiles that those events changed."""
    earlier.buildings = [(each.hex, buildings[each.hex]) for each in events if isinstance(each, Built | Demolished)]
    kingdom.state.undoable = (*kingdom.state.undoable[1 - DEPTH :], earlier)


def undo(kingdom: Kingdom) -> None:
    state, player = kingdom.state, kingdom.player
    earlier, state.undoable = state.undoable[-1], state.undoable[:-1]
    player.stores, player.units = earlier.stores.copy(), list(earlier.units)
    state.mercenaries, state.steward, state.enlisted = list(earlier.mercenaries), earlier.steward, earlier.enlisted
    for hex, buildings in earlier.buildings:
        kingdom.set_buildings(hex, buildings)
    kingdom.events.append(Undone())
