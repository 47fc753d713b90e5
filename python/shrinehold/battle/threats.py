"""The hexes on which a unit could be hit on a foe's next turn."""

from functools import cache

from shrinehold.battle import abilities, movement
from shrinehold.battle.field import HEXES, Mask, disc
from shrinehold.battle.fight import Fight
from shrinehold.battle.state import Unit


def threatened_by(fight: Fight, unit: Unit, ghost: Unit | None = None) -> Mask:
    """All that it could reach with a move and any attack that it has ready. `ghost` is about to move off."""
    found = movement.walks(fight, unit, movement.allowance(fight, unit), ghost=ghost)
    taken = {each.hex for each in fight.state.units if each is not unit and each is not ghost}
    stands = [each for each in found if each not in taken]
    ready = [each for each in fight.kits[unit.id].abilities.values() if not abilities.unavailable(unit, each)]
    shapes = {
        (each.target == "self", each.range, each.source.leap, each.radius): each for each in ready if each.hostile
    }
    threatened = 0
    for ability in shapes.values():
        mask = 0
        for stand in stands:
            mask |= abilities.reach(fight, ability, stand)
        for _ in range(ability.radius):
            mask = _grown(mask)
        threatened |= mask
    return threatened


def _grown(mask: Mask) -> Mask:
    grown = 0
    for row in range(HEXES.height):
        grown |= _around_row(row, mask >> row * HEXES.width & (1 << HEXES.width) - 1)
    return grown


@cache
def _around_row(row: int, columns: int) -> Mask:
    mask = 0
    for column in range(HEXES.width):
        if columns >> column & 1:
            mask |= disc(HEXES.at(column, row), 1)
    return mask
