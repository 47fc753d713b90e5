"""The hexes on which a unit could be hit on a foe's next turn."""

from shrinehold.battle import abilities, movement
from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Ability
from shrinehold.battle.masks import BIT, Mask, disc, grown, hexes_in
from shrinehold.battle.state import Unit


def threatened_by(fight: Fight, unit: Unit, ghost: Unit | None = None) -> Mask:
    """All that it could hit in one turn, with what it has ready. `ghost` is a foe that is about to move off."""
    friends, foes = fight.sides(unit.side)
    foes &= ~BIT[ghost.hex] if ghost else foes
    kit, threatened = fight.kits[unit.id], hit_from(fight, unit, walking_stands(fight, unit, friends, foes))
    for leap in kit.abilities.values() if kit.interactions > 1 else ():
        if leap.leap and abilities.ready(unit, leap):
            stands = _leaping_stands(fight, unit, leap, friends ^ BIT[unit.hex], foes)
            threatened |= hit_from(fight, unit, stands, spent=leap if leap.cooldown or leap.item else None)
    return threatened


def walking_stands(fight: Fight, unit: Unit, friends: Mask, foes: Mask) -> Mask:
    return movement.walks(fight, unit, movement.allowance(fight, unit), foes)[-1] & ~friends | BIT[unit.hex]


def hit_from(fight: Fight, unit: Unit, stands: Mask, spent: Ability | None = None) -> Mask:
    threatened = 0
    for ability in fight.kits[unit.id].abilities.values():
        if ability.hostile and ability is not spent and abilities.ready(unit, ability):
            if ability.target == "self":
                mask = stands
            elif ability.leap:
                mask = 0
                for stand in hexes_in(stands):
                    mask |= abilities.reach(fight, ability, stand)
            else:
                mask = fight.field.covered(stands, ability.range)
            for _ in range(ability.radius):
                mask = grown(mask)
            threatened |= mask
    return threatened


def _leaping_stands(fight: Fight, unit: Unit, leap: Ability, friends: Mask, foes: Mask) -> Mask:
    """Where it could stand with an interaction to spare: after a walk, that leap, and the rest of its walk."""
    budget, open, stands = movement.allowance(fight, unit), fight.field.open & ~foes, 0
    free = open & ~friends
    for spent, within in enumerate(movement.walks(fight, unit, budget, foes)):
        landings = 0
        for start in hexes_in(within & free):
            reach = abilities.reach(fight, leap, start)
            if leap.target == "empty":
                landings |= reach & free
            for foe in hexes_in(reach & foes if leap.target == "foe" else 0):
                landings |= BIT[abilities.nearest(start, disc(foe, 1) & free)]
        stands |= movement.spread(landings, budget - spent, open, open & movement.rough_for(fight, unit))[-1]
    return stands & free
