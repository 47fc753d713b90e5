"""How good a hex is for the active unit to end its turn on, given the battle's goal."""

from shrinehold.battle.fields.masks import BIT, EVERYWHERE, NOWHERE, Mask, grown, hexes_in
from shrinehold.battle.play import movement, threats
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle.readings import readings_of
from shrinehold.core.hexes import Hex

BANNER = 14
MOST_DANGER = 40
DEADLY = 2  # Danger beyond all the health that a unit has counts this many times more.
AT_ONCE, LATER, SOON = 2.0, 0.5, 10  # What a foe's blow counts for now and in the end, and the wait halfway between.
FARTHEST = 40
PATIENCE = 0.3


def footing(world: BattleWorld, wanted: Mask, nerve: float = 1) -> dict[Hex, float]:
    """For each of those hexes. With more nerve, danger counts for less."""
    unit, terms, field = world.active, world.terms, world.field
    kit = world.kit(unit)
    friends, foes = world.sides(unit.side)
    friends ^= BIT[unit.hex]
    danger, firing = dict.fromkeys(hexes_in(wanted), 0.0), 0
    for foe in world.state.units:
        if foe.side == 1 - unit.side and foe.hex != NOWHERE:
            firing |= field.in_range(foe.hex, kit.attack.range) ^ BIT[foe.hex]
            if not world.may(foe, "take_turns"):
                continue
            if hit := wanted & threats.hit_from(world, foe, threats.walking_stands(world, foe, foes, friends)):
                force = world.kits[foe.id].punch * _imminence(foe.due - world.state.clock.now)
                for hex in hexes_in(hit):
                    danger[hex] += force

    attacking, hunted = unit.side == terms.attacker, unit.id == terms.leader
    # Both sides grow bolder as time runs on, unless waiting is the very goal.
    urgency = min(1.0, max(0.0, 3 * world.state.clock.now / terms.limit - PATIENCE))
    waiting = not attacking and (hunted or terms.goal == "hold_out")
    keen = 0.15 if waiting else 1 + urgency
    caution = (0.6 if hunted else 0.22 if kit.attack.range == 1 else 0.34) * (1 - 0.7 * urgency * (not waiting)) / nerve

    values = {}
    for hex, harm in danger.items():
        shelter = 0.6 * field.cover(hex) + field.grounds[hex].height
        values[hex] = shelter - caution * _dread(harm, kit.health) if harm else 0.3 * shelter
    for hex in hexes_in(wanted & field.potent):
        values[hex] += sum(map(readings_of(world.book).ground, field.layers(hex)))
    quarry = world.state.units[terms.leader].hex if terms.leader is not None and attacking else NOWHERE
    aim, share = (field.banner, 0.65) if field.banner != NOWHERE else (quarry, 0.4 * (quarry != NOWHERE))
    open, rough, heavy, _ = movement.going_for(world, unit)
    rough |= heavy
    _add_distances(values, wanted, firing & open or foes, open, rough, -keen * (1 - share))
    if share:
        _add_distances(values, wanted, BIT[aim], open, rough, -keen * share)
    if kit.attack.range > 1 or hunted:
        _add_distances(values, wanted, foes, EVERYWHERE, 0, 0.5, most=max(3, kit.attack.range))
    if field.banner in values:
        values[field.banner] += BANNER
    return values


def _dread(harm: float, health: int) -> float:
    """No first blow is worth standing alone where the foes together could fell a unit that is whole."""
    harm = harm if harm < MOST_DANGER else MOST_DANGER
    return harm + DEADLY * (harm - health) if harm > health else harm


def _imminence(wait: int) -> float:
    """A foe that is about to act counts for more than one whom friends may yet kill, block or draw off."""
    return LATER + (AT_ONCE - LATER) * SOON / (SOON + wait)


def _add_distances(
    values: dict[Hex, float], wanted: Mask, ends: Mask, open: Mask, rough: Mask, weight: float, most: int = FARTHEST
) -> None:
    """Weighs what the cheapest walk from each wanted hex to one of the ends costs."""
    within, a_step_ago, cost = ends, 0, 0
    wanted &= ~ends
    while wanted:
        cost += 1
        within, a_step_ago = within | grown(within & ~rough | a_step_ago & rough) & open, within
        if ring := wanted if cost == most else wanted & within:
            wanted ^= ring
            for hex in hexes_in(ring):
                values[hex] += weight * cost
