"""The hexes on which a unit could be hit on a foe's next turn."""

from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.fields.masks import BIT, EVERYWHERE, Mask, disc, grown, hexes_in
from shrinehold.battle.play import abilities, movement
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld


def threatened_by(world: BattleWorld, unit: Unit, ghost: Unit | None = None) -> Mask:
    """All that it could hit in one turn, with what it has ready. `ghost` is a foe that is about to move off."""
    if world.kits[unit.id].structure == "inert":
        return 0
    friends, foes = world.sides(unit.side)
    foes &= ~BIT[ghost.hex] if ghost else foes
    kit, threatened = world.kit(unit), within_reach(world, unit, EVERYWHERE, friends, foes)
    for leap in kit.abilities.values() if kit.interactions > 1 or kit.free else ():
        spare = kit.interactions > 1 or leap.spends != "interaction"
        if leap.leap and spare and abilities.ready(world, unit, leap):
            stands = _leaping_stands(world, unit, leap, friends ^ BIT[unit.hex], foes)
            threatened |= hit_from(world, unit, stands, spent=leap if leap.cooldown or leap.item else None)
    return threatened


def within_reach(world: BattleWorld, unit: Unit, wanted: Mask, friends: Mask, foes: Mask) -> Mask:
    """Those of the wanted hexes that it could hit after a walk."""
    moves = movement.allowance(world, unit)
    if not wanted & disc(unit.hex, moves + world.kit(unit).longest):
        return 0
    return wanted & hit_from(world, unit, walking_stands(world, unit, moves, friends, foes))


def walking_stands(world: BattleWorld, unit: Unit, moves: int, friends: Mask, foes: Mask) -> Mask:
    return movement.walks(world, unit, moves, foes)[-1] & ~friends | BIT[unit.hex]


def hit_from(world: BattleWorld, unit: Unit, stands: Mask, spent: Ability | None = None) -> Mask:
    threatened = 0
    for ability in world.kit(unit).usables:
        if ability.hostile and ability is not spent and abilities.ready(world, unit, ability):
            if ability.target == "self":
                mask = stands
            elif ability.leap or not ability.source.sight:
                mask = 0
                for stand in hexes_in(stands):
                    mask |= abilities.reach(world, ability, stand)
            else:
                mask = world.field.covered(stands, ability.range)
            for _ in range(ability.radius):
                mask = grown(mask)
            threatened |= mask
    return threatened


def _leaping_stands(world: BattleWorld, unit: Unit, leap: Ability, friends: Mask, foes: Mask) -> Mask:
    """Where it could stand with an interaction to spare: after a walk, that leap, and the rest of its walk."""
    budget, step_costs, stands = movement.allowance(world, unit), movement.step_costs_of(world, unit), 0
    free = step_costs.open & ~foes & ~friends
    for spent, within in enumerate(movement.walks(world, unit, budget, foes)):
        landings = 0
        for start in hexes_in(within & free):
            reach = abilities.reach(world, leap, start)
            if leap.target == "empty":
                landings |= reach & free
            for foe in hexes_in(reach & foes if leap.target == "foe" else 0):
                landings |= BIT[abilities.nearest(start, disc(foe, 1) & free)]
        stands |= movement.spread(landings, budget - spent, step_costs, foes)[-1]
    return stands & free
