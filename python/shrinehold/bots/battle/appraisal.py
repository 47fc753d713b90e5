"""What a state of the battle is worth, in points of health. It knows conditions and numbers, but no skill by id."""

from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Kit
from shrinehold.battle.masks import NOWHERE, disc
from shrinehold.battle.state import Status, Unit

VICTORY = 500
WIN_IN_SIGHT = 80  # A win some turns ahead is less sure.
HELD = 15  # For each turn ended on the banner.
LIFE = 8  # For being on the field at all.
LEADER = 2.5
ENGAGED = 6  # Further than this from every foe, a buff runs out unused.


def standing(fight: Fight, side: int) -> float:
    """How far that side is ahead."""
    state = fight.state
    total = sum([worth(fight, unit) * (1 if unit.side == side else -1) for unit in state.units if unit.hex != NOWHERE])
    total += HELD * state.held * (1 if fight.terms.attacker == side else -1)
    return total if state.winner is None else total + (WIN_IN_SIGHT if state.winner == side else -WIN_IN_SIGHT)


def gain(before: Fight, after: Fight, side: int, known: dict[int, float]) -> float:
    """`known` keeps each unit's worth before, for the next call."""
    total = 0.0
    for old, new in zip(before.state.units, after.state.units, strict=False):
        if old != new:
            if old.id not in known:
                known[old.id] = worth(before, old) * (1 if old.side == side else -1)
            total += worth(after, new) * (1 if new.side == side else -1) - known[old.id]
    if after.state.winner is not None:
        total += VICTORY if after.state.winner == side else -VICTORY
    return total


def worth(fight: Fight, unit: Unit) -> float:
    if unit.hex == NOWHERE:
        return 0
    kit, state = fight.kits[unit.id], fight.state
    # The last points of health count for more, so blows go to the weak and healing too.
    value = LIFE + kit.punch + unit.health * (1.3 - 0.3 * unit.health / kit.health)
    if unit.statuses:
        engaged = bool(fight.sides(unit.side)[1] & disc(unit.hex, ENGAGED))
        for status in unit.statuses:
            value += _status(kit, unit, status, engaged)
    if unit.id == fight.terms.leader:
        value *= LEADER
    if unit.id != state.active:
        value -= 0.7 * kit.punch * min(200, unit.due - state.clock.now) / kit.speed
    return value + 3 * len(unit.items) - 0.3 * len(unit.resting) + unit.charged


def _status(kit: Kit, unit: Unit, status: Status, engaged: bool) -> float:
    amount, turns = status.amount, status.turns
    match status.condition:
        case "poison":
            return -0.8 * min(unit.health, amount * turns)
        case "regrowth" | "mending":
            return 0.75 * min(kit.health - unit.health, amount * turns)
        case "haste":
            each_turn = 0.35 * kit.punch
        case "might":
            each_turn = 0.6 * amount * kit.interactions
        case "guard":
            each_turn = 0.45 * amount
        case "move":
            each_turn = 0.35 * amount
        case "rooted":
            each_turn = -2.5 if kit.attack.range == 1 else -0.5
        case "silenced":
            each_turn = -sum(each.source.style == "spell" for id, each in kit.abilities.items() if id)
    return each_turn * turns * engaged
