"""Which buildings have their workers."""

from typing import Any, NamedTuple

from shrinehold.siege.events import Trained
from shrinehold.siege.state import Placed
from shrinehold.siege.world import SiegeWorld


class Workforce(NamedTuple):
    total: int  # From the shrine and the towns that stand, without the shrine's own hands.
    needed: int
    spare: int


def staff(world: SiegeWorld) -> None:
    """Older buildings get their workers first. Call after any change to towns or to what needs workers."""
    spare = _total(world)
    for placed in world.state.placed.values():
        needs = world.cards[placed.card].crew
        staffed = not placed.wrecked and not placed.resting and needs <= spare
        if staffed != placed.staffed:
            placed.staffed, world.posts, world.auras_stale = staffed, None, True
        spare -= needs if staffed else 0


def workforce(world: SiegeWorld) -> Workforce:
    total, needed, busy = _total(world), 0, 0
    for placed in world.state.placed.values():
        needs = 0 if placed.resting else world.cards[placed.card].crew
        needed += needs
        busy += needs if placed.staffed else 0
    return Workforce(total, needed, max(0, total - busy))


def promote(world: SiegeWorld, placed: Placed, levels: int) -> None:
    card: Any = world.cards[placed.card]
    if card.type == "trap":
        placed.left += card.uses_at(placed.level + levels) - card.uses_at(placed.level)
    placed.level += levels
    placed.tally.trained += levels
    world.events.append(Trained(placed.id, placed.level))
    world.posts, world.auras_stale = None, True
    staff(world)
    world.announce("trained", placed, None, levels)


def _total(world: SiegeWorld) -> int:
    return max(0, world.stat(world.state.shrine, "workers"))
