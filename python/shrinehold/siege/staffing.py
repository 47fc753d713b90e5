"""Which buildings have their workers."""

from typing import NamedTuple

from shrinehold.siege import raids
from shrinehold.siege.definitions.buildings import Town, Trap, Workplace
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.field import Field
from shrinehold.siege.levels import workers_given

# The shrine keeps these out of every building, so that repair and training are always possible.
HANDS = 2


class Workforce(NamedTuple):
    total: int  # From the shrine and the towns that stand, without the shrine's own hands.
    needed: int
    spare: int


def workers_needed(card: SiegeCard) -> int:
    return card.workers if isinstance(card, Workplace | Trap) else 0


def staff(field: Field) -> None:
    """Older buildings get their workers first. Call after any change to towns or to what needs workers."""
    spare = _total(field)
    for placed, card in field.placed(SiegeCard):
        needs = workers_needed(card)
        placed.staffed = not placed.wrecked and not placed.resting and needs <= spare
        spare -= needs if placed.staffed else 0
    field.posts = None


def workforce(field: Field) -> Workforce:
    total, needed, busy = _total(field), 0, 0
    for placed, card in field.placed(SiegeCard):
        needs = 0 if placed.resting else workers_needed(card)
        needed += needs
        busy += needs if placed.staffed else 0
    return Workforce(total, needed, total - busy)


def _total(field: Field) -> int:
    towns = (workers_given(field, card, town.level) for town, card in field.placed(Town) if not town.wrecked)
    crews = (workers_needed(card) for placed, card in field.placed(SiegeCard) if placed.garrison)
    return field.difficulty.workers + raids.MORE_WORKERS * field.is_raid + sum(towns) + sum(crews)
