"""Aiming and using the default attack, a skill or an item."""

from shrinehold.battle import reactions
from shrinehold.battle.blows import Blow
from shrinehold.battle.events import Moved, Used
from shrinehold.battle.field import APART
from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Ability
from shrinehold.battle.masks import BIT, NOWHERE, Mask, disc, hexes_in
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr, trn

_NEEDS = {
    "foe": later("{ability} needs a foe."),
    "friend": later("{ability} needs a friend."),
    "unit": later("{ability} needs a unit."),
    "self": later("{ability} needs its user."),
    "empty": later("{ability} needs an empty hex."),
}


def ready(unit: Unit, ability: Ability) -> bool:
    """Whether the unit can use it on its turn, given something to aim at."""
    if ability.id is None:
        return True
    if ability.id not in unit.items if ability.item else unit.resting and unit.rest_left(ability.id) > 0:
        return False
    return not (unit.statuses and (_held_down(unit, ability) or _hushed(unit, ability)))


def unavailable(fight: Fight, unit: Unit, ability: Ability) -> str | None:
    """Why it is not ready."""
    if ready(unit, ability):
        return None
    if ability.item and ability.id not in unit.items:
        return tr("None is left.")
    if (rest := unit.rest_left(ability.id)) > 0:
        return trn("It is ready again in {n} turn.", "It is ready again in {n} turns.", rest)
    name = fight.name_of(unit)
    return tr("{unit} is rooted.", unit=name) if _held_down(unit, ability) else tr("{unit} is silenced.", unit=name)


def reach(fight: Fight, ability: Ability, origin: Hex) -> Mask:
    """The hexes in its range and in sight. Height does not lengthen a leap."""
    if ability.target == "self":
        return BIT[origin]
    mask = fight.field.in_range(origin, ability.range)
    return mask & disc(origin, ability.range) if ability.leap else mask


def targets(fight: Fight, unit: Unit, ability: Ability, friends: Mask, foes: Mask) -> Mask:
    target = ability.target
    if target == "foe":
        aims = foes & disc(unit.hex, ability.range + 1)
    elif target == "friend":
        aims = friends & disc(unit.hex, ability.range + 1)
    elif target == "unit":
        aims = friends | foes
    elif target == "empty":
        aims = fight.field.open & ~(friends | foes)
    else:
        return reach(fight, ability, unit.hex)
    if aims & ~BIT[unit.hex]:  # Mostly nobody else is near, which spares working out the sight.
        aims &= reach(fight, ability, unit.hex)
    if aims and ability.leap and target == "foe":
        free = fight.field.open & ~(friends | foes) | BIT[unit.hex]
        return sum([BIT[each] for each in hexes_in(aims) if disc(each, 1) & free])
    return aims


def misaimed(fight: Fight, unit: Unit, ability: Ability, hex: Hex) -> str | None:
    friends, foes = fight.sides(unit.side)
    if targets(fight, unit, ability, friends, foes) & BIT[hex]:
        return None
    if ability.target != "self" and not reach(fight, ability, unit.hex) & BIT[hex]:
        return (
            tr("There is no line of sight.") if APART[unit.hex][hex] <= ability.range else tr("That is out of range.")
        )
    if ability.leap and ability.target == "foe" and foes & BIT[hex]:
        return tr("There is no room to land.")
    return tr(_NEEDS[ability.target], ability=tr(ability.source.name))


def landing(fight: Fight, unit: Unit, hex: Hex) -> Hex:
    """Where a leap at that hex ends: on it, or on the nearest free hex beside whoever is there."""
    friends, foes = fight.sides(unit.side)
    free = fight.field.open & ~(friends | foes) | BIT[unit.hex]
    return hex if free & BIT[hex] else nearest(unit.hex, disc(hex, 1) & free)


def nearest(origin: Hex, among: Mask) -> Hex:
    return min(hexes_in(among), key=APART[origin].__getitem__, default=NOWHERE)


def touched(fight: Fight, unit: Unit, ability: Ability, hex: Hex) -> list[Unit]:
    """From the middle outwards."""
    if not ability.radius:
        return [there] if (there := fight.at(hex)) else []
    area, apart, whom = disc(hex, ability.radius), APART[hex], ability.source.touches
    found = [each for each in fight.state.units if area & BIT[each.hex]]
    if whom != "all":
        found = [each for each in found if (each.side == unit.side) == (whom == "friends")]
    return sorted(found, key=lambda each: apart[each.hex])


def use(fight: Fight, ability: Ability, hex: Hex) -> None:
    """The whole of it lands first. Then those whom it provoked, and who still stand, react."""
    unit = fight.active
    _spend(fight, unit, ability)
    if ability.leap and (end := landing(fight, unit, hex)) != unit.hex:
        fight.events.append(Moved(unit.id, (unit.hex, end), "leap"))
        unit.hex = end
    fight.events.append(Used(unit.id, ability.id, hex))
    answering = []
    for blow in [Blow(fight, unit, ability, each) for each in touched(fight, unit, ability, hex)]:
        reaction = reactions.provoked(fight, blow.target, unit, ability)
        if reaction and reaction.dodge:
            reactions.react(fight, blow.target, unit)
            continue
        blow.land(ability.effects)
        if reaction or (blow.wounded and reactions.waiting_for(fight, blow.target, "damaged")):
            answering.append(blow.target)
    for target in answering:
        reactions.react(fight, target, unit)


def _held_down(unit: Unit, ability: Ability) -> bool:
    return ability.leap and unit.has("rooted") > 0


def _hushed(unit: Unit, ability: Ability) -> bool:
    return ability.source.style == "spell" and not ability.item and unit.has("silenced") > 0


def _spend(fight: Fight, unit: Unit, ability: Ability) -> None:
    fight.state.interactions -= 1
    fight.state.steps_back = ()
    if ability.id and ability.item:
        index = unit.items.index(ability.id)
        unit.items = unit.items[:index] + unit.items[index + 1 :]
    elif ability.id and ability.cooldown:
        unit.resting = (*unit.resting, (ability.id, unit.turns + ability.cooldown + 1))
