"""Aiming and using the default attack, a skill or an item."""

from shrinehold.battle import reactions
from shrinehold.battle.blows import Blow
from shrinehold.battle.events import Moved, Used
from shrinehold.battle.field import APART, HEXES, NOWHERE, Mask, disc, hexes_in
from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Ability
from shrinehold.battle.state import Unit
from shrinehold.content.wording import count
from shrinehold.core.hexes import Hex

_NEEDS = {"foe": "a foe", "friend": "a friend", "unit": "a unit", "self": "its user", "empty": "an empty hex"}


def unavailable(unit: Unit, ability: Ability) -> str | None:
    """Why the unit cannot use it on its turn, wherever it aims."""
    if ability.id is None:
        return None
    if ability.item and ability.id not in unit.items:
        return "None is left."
    if (rest := unit.rest_left(ability.id)) > 0:
        return f"It is ready again in {count(rest, 'turn')}."
    if unit.statuses:
        if ability.source.leap and unit.has("rooted"):
            return f"{unit.name} is rooted."
        if ability.source.style == "spell" and not ability.item and unit.has("silenced"):
            return f"{unit.name} is silenced."
    return None


def reach(fight: Fight, ability: Ability, origin: Hex) -> Mask:
    """The hexes in its range and in sight. Height does not lengthen a leap."""
    if ability.target == "self":
        return 1 << origin
    mask = fight.field.in_range(origin, ability.range)
    return mask & disc(origin, ability.range) if ability.source.leap else mask


def targets(fight: Fight, unit: Unit, ability: Ability) -> list[Hex]:
    mask, aim = reach(fight, ability, unit.hex), ability.target
    if aim in ("self", "hex"):
        return list(hexes_in(mask))
    if aim == "empty":
        taken = {each.hex for each in fight.state.units}
        return [each for each in hexes_in(mask) if fight.field.costs[each] and each not in taken]
    found = [
        other.hex
        for other in fight.state.units
        if other.hex != NOWHERE
        and mask >> other.hex & 1
        and (aim == "unit" or (other.side == unit.side) == (aim == "friend"))
    ]
    return [each for each in found if landing(fight, unit, each) is not None] if ability.source.leap else found


def misaimed(fight: Fight, unit: Unit, ability: Ability, hex: Hex) -> str | None:
    if hex in targets(fight, unit, ability):
        return None
    if ability.target != "self" and not reach(fight, ability, unit.hex) >> hex & 1:
        return "There is no line of sight." if APART[unit.hex][hex] <= ability.range else "That is out of range."
    there = fight.at(hex)
    if ability.source.leap and ability.target == "foe" and there and there.side != unit.side:
        return "There is no room to land."
    return f"{ability.source.name} needs {_NEEDS[ability.target]}."


def landing(fight: Fight, unit: Unit, hex: Hex) -> Hex | None:
    """Where a leap at that hex ends: on it, or on the nearest free hex beside whoever is there."""
    if fight.is_free(hex):
        return hex
    free = [each for each in HEXES.beside[hex] if each == unit.hex or fight.is_free(each)]
    return min(free, key=APART[unit.hex].__getitem__, default=None)


def touched(fight: Fight, unit: Unit, ability: Ability, hex: Hex) -> list[Unit]:
    """From the middle outwards."""
    apart, whom = APART[hex], ability.source.touches
    found = [each for each in fight.state.units if each.hex != NOWHERE and apart[each.hex] <= ability.radius]
    if ability.radius and whom != "all":
        found = [each for each in found if (each.side == unit.side) == (whom == "friends")]
    return sorted(found, key=lambda each: apart[each.hex])


def use(fight: Fight, ability: Ability, hex: Hex) -> None:
    """The whole of it lands first. Then those whom it provoked, and who still stand, react."""
    unit = fight.active
    _spend(fight, unit, ability)
    if ability.source.leap and (end := landing(fight, unit, hex)) is not None and end != unit.hex:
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


def _spend(fight: Fight, unit: Unit, ability: Ability) -> None:
    fight.state.interactions -= 1
    fight.state.steps_back = ()
    if ability.id and ability.item:
        index = unit.items.index(ability.id)
        unit.items = unit.items[:index] + unit.items[index + 1 :]
    elif ability.id and ability.cooldown:
        unit.resting = (*unit.resting, (ability.id, unit.turns + ability.cooldown + 1))
