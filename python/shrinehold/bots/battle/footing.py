"""How good a hex is for the active unit to end its turn on, given the battle's goal."""

from shrinehold.battle.fields.masks import BIT, EVERYWHERE, NOWHERE, Mask, grown, hexes_in
from shrinehold.battle.play import intents, movement, threats
from shrinehold.battle.verbs.health import Damage
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle import side_goals
from shrinehold.bots.battle.readings import readings_of
from shrinehold.bots.battle.walls import NO_WALLS, Walls
from shrinehold.core.hexes import Hex

BANNER = 14
MOST_DANGER = 40
DEADLY = 2  # Danger beyond all the health that a unit has counts this many times more.
AT_ONCE, LATER, SOON = 2.0, 0.5, 10  # What a foe's blow counts for now and in the end, and the wait halfway between.
FARTHEST = 40
PATIENCE = 0.3
BEHIND_WALLS = 0.05  # How keen a sheltered defender is to come to grips.
ANNOUNCED = 1.2  # What a point of damage counts for that is sure to come.


def footing(world: BattleWorld, wanted: Mask, nerve: float = 1, walls: Walls = NO_WALLS) -> dict[Hex, float]:
    """For each of those hexes. With more nerve, danger counts for less."""
    unit, terms, field = world.active, world.terms, world.field
    kit, bearing = world.kit(unit), side_goals.bearing(world)
    danger, firing, foes = _dangers(world, wanted)
    attacking, hunted = unit.side == terms.attacker, unit.id == terms.leader and not kit.boss
    # Both sides grow bolder as time runs on, unless waiting is the very goal.
    urgency = min(1.0, max(0.0, 3 * world.state.clock.now / (bearing.deadline or terms.limit) - PATIENCE))
    urgency = 1.0 if _follows_a_boss(world) else urgency
    waiting = walls.sheltered or (not attacking and (hunted or terms.goal == "hold_out"))
    keen = BEHIND_WALLS if walls.sheltered else 0.15 if waiting else 1 + urgency
    caution = 0.6 if hunted or bearing.guarded else 0.22 if kit.attack.range == 1 else 0.34
    caution *= (1 - 0.7 * urgency * (not waiting)) / nerve
    values, brink = {}, grown(field.pits) if field.pits and world.may(unit, "be_moved") else 0
    for hex, harm in danger.items():
        shelter = 0.6 * field.cover(hex) + field.grounds[hex].height
        values[hex] = shelter - caution * _dread(harm, kit.health) - bool(brink & BIT[hex]) if harm else 0.3 * shelter
    for hex in hexes_in(wanted & field.powered):
        values[hex] += sum(map(readings_of(world.book).ground, field.layers(hex)))
    if world.state.intents:
        _shun_announced_moves(world, values, wanted)
    quarry = world.state.units[terms.leader].hex if terms.leader is not None and attacking else NOWHERE
    aim, share = (field.banner, 0.65) if field.banner != NOWHERE else (quarry, 0.4 * (quarry != NOWHERE))
    if bearing.chest != NOWHERE:
        aim, share, keen = bearing.chest, 0.85, max(1, keen)
    open, rough, heavy, halts = movement.step_costs_of(world, unit)
    open, rough = open & ~walls.barring, rough | heavy | halts
    _add_distances(values, wanted, firing & open or foes, open, rough, -keen * (1 - share))
    if share:
        _add_distances(values, wanted, BIT[aim], open, rough, -keen * share)
    if kit.attack.range > 1 or hunted:
        _add_distances(values, wanted, foes, EVERYWHERE, 0, 0.5, most=max(3, kit.attack.range))
    for hex in values.keys() & {field.banner, bearing.chest}:
        values[hex] += BANNER
    return values


def _follows_a_boss(world: BattleWorld) -> bool:
    """Once a boss's side has struck a blow, none of it hangs back to let the others fight alone."""
    leader, units, side = world.terms.leader, world.state.units, world.active.side
    if leader is None or not world.kits[leader].boss or units[leader].side != side:
        return False
    return any(each.dealt for each in units if each.side == side)


def _dangers(world: BattleWorld, wanted: Mask) -> tuple[dict[Hex, float], Mask, Mask]:
    """What the foes could deal on each wanted hex, from where the unit could attack one, and where they stand."""
    unit, field, reach = world.active, world.field, world.kit(world.active).attack.range
    friends, others = world.sides(unit.side)
    friends ^= BIT[unit.hex]
    danger, firing, foes = dict.fromkeys(hexes_in(wanted), 0.0), 0, 0
    for foe in world.state.units:
        if foe.side != 1 - unit.side or foe.hex == NOWHERE or (built := world.kits[foe.id].structure) == "inert":
            continue
        if not built:
            firing, foes = firing | field.in_range(foe.hex, reach) ^ BIT[foe.hex], foes | BIT[foe.hex]
        if hit := world.may(foe, "take_turns") and threats.within_reach(world, foe, wanted, others, friends):
            force = world.kits[foe.id].punch * _imminence(foe.due - world.state.clock.now)
            for hex in hexes_in(hit):
                danger[hex] += force
    return danger, firing, foes


def _shun_announced_moves(world: BattleWorld, values: dict[Hex, float], wanted: Mask) -> None:
    """Unless it has another turn in which to step aside."""
    unit = world.active
    for boss, ability, _, area in intents.pending(world):
        if ability.hostile and intents.touches(boss, ability, unit) and boss.due <= unit.due + world.wait(unit):
            blows = [each.amount for each in ability.source.effects if isinstance(each, Damage)]
            harm = sum([each for each in blows if isinstance(each, int)]) + sum([by for _, by in ability.terms])
            for hex in hexes_in(wanted & area):
                values[hex] -= ANNOUNCED * _dread(max(harm, 1) + len(ability.source.effects), unit.health)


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
