"""Units coming to a hex, coming to the field, and changing their form."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shrinehold.battle.events import Arrived, Moved, Transformed, Way
from shrinehold.battle.fields.masks import APART, BIT, hexes_in
from shrinehold.battle.state import LATEST, MOST_UNITS, Unit
from shrinehold.core.hexes import Hex

if TYPE_CHECKING:
    from shrinehold.battle.world import BattleWorld


def move(world: "BattleWorld", unit: Unit, path: tuple[Hex, ...], how: Way) -> None:
    unit.hex = path[-1]
    world.events.append(Moved(unit.id, path, how))
    world.announce("enter", unit, by=(how,))


def room_at(world: "BattleWorld", hexes: Sequence[Hex], side_of: Hex | None = None) -> Hex | None:
    """The first of those that is free, or else the free hex nearest to the first, and then to `side_of`."""
    if not hexes:
        return None
    friends, foes = world.sides(0)
    free = world.field.open & ~(friends | foes)
    if found := [hex for hex in hexes if free & BIT[hex]]:
        return found[0]
    near, then = APART[hexes[0]], APART[hexes[0] if side_of is None else side_of]
    return min(hexes_in(free), key=lambda hex: (near[hex], then[hex]), default=None)


def make_room(world: "BattleWorld", walker: Unit) -> None:
    """A walk has been stopped, perhaps as it passed a friend. Whoever shares a hex steps to the nearest free one."""
    taken = 0
    for unit in sorted(world.everyone(), key=lambda each: each is walker):
        if taken & BIT[unit.hex] and (hex := room_at(world, [unit.hex])) is not None:
            world.events.append(Moved(unit.id, (unit.hex, hex), "shove"))
            unit.hex = hex
        taken |= BIT[unit.hex]


def first_due(world: "BattleWorld", unit: Unit) -> int:
    return LATEST if world.kits[unit.id].structure == "inert" else world.state.clock.now + world.wait(unit)


def summon(world: "BattleWorld", monster: str, side: int, hex: Hex, summoner: Unit) -> Unit | None:
    units = world.state.units
    if len(units) >= MOST_UNITS or monster not in world.book.content:
        return None
    unit = Unit(len(units), side, world.book.content[monster].name, 0, summoner=summoner.id, summoned_as=monster)
    units.append(unit)
    world.take_stock()
    unit.speed, unit.hex = world.kits[unit.id].speed, hex
    unit.health, unit.due = world.kit(unit).health, first_due(world, unit)
    world.events.append(Arrived(unit.id, hex, unit.health))
    world.announce("arrival", unit, by=("summon",))
    world.announce("enter", unit, by=("summon",))
    return unit


def revive(world: "BattleWorld", unit: Unit, health: int) -> bool:
    """One that fell in its own turn goes on with it."""
    place = world.place(unit)
    if (hex := room_at(world, [place or 0])) is None:
        return False
    unit.hex, unit.fall = hex, None
    unit.health = min(health, world.kit(unit).health)
    if unit.id != world.state.active:
        unit.due = world.state.clock.now + world.wait(unit)
    world.events.append(Arrived(unit.id, hex, unit.health, revived=True))
    return True


def transform(world: "BattleWorld", unit: Unit, kind: str | None) -> bool:
    """Without a kind, back to its own."""
    own = unit.summoned_as or world.terms.kits[unit.id].kind.id
    form = None if kind == own else kind
    if form == unit.form or (form and form not in world.book.content):
        return False
    most, unit.form = world.kit(unit).health, form
    world.take_stock()
    kit = world.kit(unit)
    unit.speed, unit.health = kit.speed, min(kit.health, -(-unit.health * kit.health // most))
    unit.phase = min(unit.phase, len(kit.boss.phases) - 1) if kit.boss else 0
    world.events.append(Transformed(unit.id, kit.kind.id, unit.health))
    return True
