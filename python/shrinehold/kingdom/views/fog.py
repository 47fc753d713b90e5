"""Hides the unexplored land. Its coasts, rivers and seats are on the player's charts, and so is every capital."""

from msgspec.structs import replace

from shrinehold.core.game import Event
from shrinehold.kingdom.events import Built, Demolished, Looted, RivalFought, Taken
from shrinehold.kingdom.state import WILD
from shrinehold.kingdom.things import parts_of
from shrinehold.kingdom.world import KingdomWorld


def as_seen(kingdom: KingdomWorld) -> KingdomWorld:
    """A copy in which each unexplored tile is bare and wild."""
    twin, known = kingdom.copy(), kingdom.state.explored
    if not known:
        return twin
    state, charter = twin.state, kingdom.charter.as_charted(known)
    state.owners = [owner if seen else WILD for owner, seen in zip(state.owners, known, strict=True)]
    state.buildings = [built if seen else () for built, seen in zip(state.buildings, known, strict=True)]
    state.history = [each for each in state.history if known[each.hex]]
    state.looted, state.lands = tuple(hex for hex in state.looted if known[hex]), charter.changed_lands
    state.statuses = {id: held for id, held in state.statuses.items() if _is_seen(known, id)}
    return KingdomWorld(charter, state)


def told(kingdom: KingdomWorld, events: list[Event]) -> list[Event]:
    """What the player hears of them."""
    if not kingdom.state.explored:
        return events
    heard: list[Event] = []
    for event in events:
        if isinstance(event, Taken):
            seen = [pair for pair in zip(event.tiles, event.former, strict=True) if kingdom.is_explored(pair[0])]
            tiles, former = tuple(hex for hex, _ in seen), tuple(owner for _, owner in seen)
            heard += [replace(event, tiles=tiles, former=former)] if seen else []
        elif not isinstance(event, Built | Demolished | Looted | RivalFought) or kingdom.is_explored(event.hex):
            heard.append(event)
    return heard


def _is_seen(known: bytes, id: int) -> bool:
    sort, number = parts_of(id)
    return sort not in ("tile", "building") or number >= len(known) or bool(known[number])
