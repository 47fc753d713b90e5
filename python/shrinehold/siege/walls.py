"""Buildings under attack: they are struck, wrecked and repaired."""

from msgspec.structs import replace

from shrinehold.core.grid import Cell, apart, within
from shrinehold.siege.armour import Armour, blow_of
from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.definitions.attacks import Strike
from shrinehold.siege.definitions.buildings import Building
from shrinehold.siege.events import BuildingHurt, Fired, Repaired, Wrecked
from shrinehold.siege.field import Field
from shrinehold.siege.staffing import staff
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.track import spot

LOOKS_AGAIN_AFTER = 4  # ticks


def strike(field: Field, foe: Foe) -> None:
    """An enemy that is ready hits the nearest building that still stands, without stopping."""
    attack, now = field.enemies[foe.enemy].attack, field.state.tick
    if attack is None:  # Its author has just taken it away.
        foe.strikes_at = NEVER
        return
    near = _buildings_within(field, field.layout.steps[foe.step].cell, attack.range)
    target = next((building for building in near if not building.wrecked), None)
    if target is None:
        foe.strikes_at = now + LOOKS_AGAIN_AFTER
        return
    foe.strikes_at = now + ticks(attack.cooldown)
    attack = _in_own_element(attack, foe)
    hit = attack.hit
    field.events.append(Fired(foe.id, attack.missile, spot(field.point_of(foe)), target.id, target.cell, hit.area))
    for building in _buildings_within(field, target.cell, hit.area):
        if building.armour and not building.wrecked:
            field.events.append(BuildingHurt(building.id, building.cell, building.armour.take(blow_of(hit), now)))
            if building.wrecked:
                building.tally.wrecked += 1
                field.events.append(Wrecked(building.id))
                staff(field)


def damage_to(placed: Placed, card: Building) -> int:
    """The pieces and body points that it is missing."""
    assert placed.armour
    missing = card.body - placed.armour.strength()
    for layer in card.armour:
        missing += layer.pieces
    return missing


def repair(field: Field, placed: Placed, card: Building) -> None:
    placed.armour = Armour.new(card.armour, card.body)
    field.events.append(Repaired(placed.id))
    staff(field)


def _in_own_element(attack: Strike, foe: Foe) -> Strike:
    if "burning" in foe.armour.traits:
        return replace(attack, element="fire")
    return replace(attack, element="electric") if "electric" in foe.armour.traits else attack


def _buildings_within(field: Field, cell: Cell, radius: float) -> list[Placed]:
    """Nearest first."""
    memo, key = field.layout.memo, ("buildings", cell, radius)
    if key not in memo:
        near = [each for each in field.state.placed.values() if each.armour and within(each.cell, cell, radius)]
        memo[key] = sorted(near, key=lambda each: apart(each.cell, cell))
    found: list[Placed] = memo[key]
    return found
