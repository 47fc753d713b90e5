"""Taking back an order that rolled no dice and set off no trigger."""

from collections.abc import Iterable

from shrinehold.kingdom.events import Built, Demolished, Undone
from shrinehold.kingdom.state import PLAYER, Before
from shrinehold.kingdom.world import KingdomWorld

DEPTH = 12


def before(kingdom: KingdomWorld) -> Before:
    state, player = kingdom.state, kingdom.player
    return Before(
        stores=player.stores.copy(),
        units=tuple(player.units),
        mercenaries=tuple(state.mercenaries),
        steward=state.steward,
        enlisted=state.enlisted,
        unlocks=player.unlocks,
        statuses=state.statuses,
        tallies=state.tallies,
        projects=state.projects,
        hero_cards=state.hero_cards,
        stash=state.stash,
        preparations=state.preparations,
    )


def remember(
    kingdom: KingdomWorld, earlier: Before, buildings: list[tuple[str, ...]], events: Iterable[object]
) -> None:
    """Of the `buildings` as they were, it keeps only the tiles that those events changed."""
    earlier.buildings = [(each.hex, buildings[each.hex]) for each in events if isinstance(each, Built | Demolished)]
    kingdom.state.undoable = (*kingdom.state.undoable[1 - DEPTH :], earlier)


def undo(kingdom: KingdomWorld) -> None:
    state, player = kingdom.state, kingdom.player
    earlier, state.undoable = state.undoable[-1], state.undoable[:-1]
    player.stores, player.units = dict.fromkeys(player.stores, 0) | earlier.stores, list(earlier.units)
    state.mercenaries, state.steward, state.enlisted = list(earlier.mercenaries), earlier.steward, earlier.enlisted
    player.unlocks, state.statuses, state.tallies = earlier.unlocks, earlier.statuses, earlier.tallies
    state.projects, state.hero_cards, state.stash = earlier.projects, earlier.hero_cards, earlier.stash
    state.preparations = earlier.preparations
    kingdom.rearranged(PLAYER)
    for hex, buildings in earlier.buildings:
        kingdom.set_buildings(hex, buildings)
    kingdom.events.append(Undone())
