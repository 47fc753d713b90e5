"""What a state of the battle is worth, in points of health. It knows what things do, and none by its id."""

from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.fields.masks import NOWHERE, disc
from shrinehold.battle.state import NEUTRAL, Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle import side_goals
from shrinehold.bots.battle.readings import LIFETIME, Reading, readings_of

VICTORY = 500
WIN_IN_SIGHT = 80  # A win some turns ahead is less sure.
HELD = 15  # For each turn ended on the banner.
LIFE = 8  # For being on the field at all.
LEADER = 2.5
CLAIM = 0.5
ENGAGED = 6  # Further than this from every foe, a buff runs out unused.


def standing(world: BattleWorld, side: int) -> float:
    """How far that side is ahead."""
    state = world.state
    total = sum([worth(world, unit) * _sign(unit, side) for unit in state.units if unit.hex != NOWHERE])
    total += HELD * state.held * (1 if world.terms.attacker == side else -1)
    total += side_goals.earned(world) if side == 0 else 0
    return total if state.winner is None else total + (WIN_IN_SIGHT if state.winner == side else -WIN_IN_SIGHT)


def gain(before: BattleWorld, after: BattleWorld, side: int, known: dict[int, float]) -> float:
    """`known` keeps each unit's worth before, for the next call."""
    total = 0.0
    for old, new in zip(before.state.units, after.state.units, strict=False):
        if old != new:
            if old.id not in known:
                known[old.id] = worth(before, old) * _sign(old, side)
            total += worth(after, new) * _sign(new, side) - known[old.id]
    for new in after.state.units[len(before.state.units) :]:
        total += worth(after, new) * _sign(new, side)
    if after.field is not before.field:
        total += _footholds(after, side) - _footholds(before, side)
    if after.state.claims is not before.state.claims:
        total += CLAIM * (_claims(after, side) - _claims(before, side))
    if side == 0 and after.state.tallies is not before.state.tallies:
        total += side_goals.earned(after) - side_goals.earned(before)
    if after.state.winner is not None:
        total += VICTORY if after.state.winner == side else -VICTORY
    return total


def worth(world: BattleWorld, unit: Unit) -> float:
    if unit.hex == NOWHERE:
        return 0
    kit, state = world.kit(unit), world.state
    if kit.structure == "inert":  # What a wall is worth depends on where it stands, which a plan sees to.
        return LIFE + unit.health / 2 if kit.kind.auras else 0
    # The last points of health count for more, so blows go to the weak and healing too.
    value = LIFE + kit.punch + unit.health * (1.3 - 0.3 * unit.health / kit.health)
    if unit.statuses:
        engaged = bool(world.sides(unit.side)[1] & disc(unit.hex, ENGAGED))
        readings = readings_of(world.book)
        for held in unit.statuses:
            turns = state.duration(unit, held)
            turns = LIFETIME if turns is None else turns
            value += _status(kit, unit, readings.status(held.status, held.stacks), turns, engaged)
    if kit.powered:
        value = max(1, value + readings_of(world.book).hosts(kit.hosts))
    if unit.id == world.terms.leader:
        value *= LEADER
    if unit.id != state.active:
        value -= 0.7 * kit.punch * min(200, unit.due - state.clock.now) / kit.speed
    return value + 3 * len(unit.items) - 0.3 * len(unit.resting) + unit.charged


def _status(kit: Kit, unit: Unit, does: Reading, turns: int, engaged: bool) -> float:
    each_turn = 0.35 * kit.punch * does.haste + 0.6 * does.might * kit.interactions + 0.45 * does.guard
    each_turn += 0.35 * does.move + does.rest
    if does.roots:
        each_turn += -2.5 if kit.attack.range == 1 else -0.5
    if does.silences:
        each_turn -= sum(each.source.style == "spell" for id, each in kit.abilities.items() if id)
    health = 0.75 * min(kit.health - unit.health, does.healing * turns) - 0.8 * min(unit.health, does.harm * turns)
    return health + each_turn * turns * engaged + does.once


def _sign(unit: Unit, side: int) -> int:
    return 1 if unit.side == side else 0 if unit.side == NEUTRAL else -1


def _footholds(world: BattleWorld, side: int) -> float:
    """What the ground under each unit gives it."""
    readings, field = readings_of(world.book), world.field
    return sum(
        _sign(unit, side) * (0.6 * field.cover(unit.hex) + sum(map(readings.ground, field.layers(unit.hex))))
        for unit in world.fighters()
    )


def _claims(world: BattleWorld, side: int) -> int:
    return sum(1 if owner == side else -1 for _, owner in world.state.claims)
