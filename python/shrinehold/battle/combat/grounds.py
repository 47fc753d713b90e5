"""Grounds that effects lay, and that pass again."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shrinehold.battle.events import GroundChanged
from shrinehold.battle.fields.layout import Laid
from shrinehold.battle.fields.masks import BIT
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex

if TYPE_CHECKING:
    from shrinehold.battle.world import BattleWorld


def lay(world: "BattleWorld", doer: Unit, hexes: Sequence[Hex], id: str | None, time: int | None) -> int:
    """Without a ground, takes away what was laid there. Gives the number of hexes that it changed."""
    state, known, ground = world.state, world.book.grounds, world.book.grounds.get(id or "")
    hexes = [hex for hex in hexes if world.terms.field.inside & BIT[hex]]
    if ground is None:
        changed = {each.hex for each in state.laid}
        hexes = [hex for hex in hexes if hex in changed and (world.terms.field.grounds[hex].cost or not world.at(hex))]
        laid = tuple([each for each in state.laid if each.hex not in hexes])
    else:
        if ground.overlay:
            hexes = [hex for hex in hexes if world.field.grounds[hex].cost]
        elif not ground.cost:
            hexes = [hex for hex in hexes if not world.at(hex) and hex != world.field.banner]
        # A lasting ground stays under a passing one and under an overlay, to show again later.
        stays = time is not None or ground.overlay
        kept = [
            each
            for each in state.laid
            if each.hex not in hexes
            or (stays and not known[each.ground].overlay and (ground.overlay or each.until is None))
        ]
        laid = (*kept, *[Laid(hex, ground.id, time and state.clock.now + time) for hex in hexes])
    if laid == state.laid or (id and not ground):
        return 0
    state.laid = laid
    world.take_stock()
    world.events.append(GroundChanged(doer.id, tuple(hexes), id, laid))
    return len(hexes)


def wear_off(world: "BattleWorld", unit: Unit) -> None:
    """As that unit's turn begins. A ground that would shut a unit in waits until the hex is empty."""
    state = world.state
    if not (due := [each for each in state.laid if each.until is not None and each.until <= state.clock.now]):
        return
    after = world.terms.field_with(tuple([each for each in state.laid if each not in due]))
    if due := [each for each in due if after.grounds[each.hex].cost or not world.at(each.hex)]:
        state.laid = tuple([each for each in state.laid if each not in due])
        world.take_stock()
        world.events.append(GroundChanged(unit.id, tuple([each.hex for each in due]), None, state.laid))
