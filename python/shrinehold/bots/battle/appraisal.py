"""What a state of the battle is worth, in points of health. It knows conditions and numbers, but no skill by id."""

from shrinehold.battle.field import APART, NOWHERE
from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Kit
from shrinehold.battle.state import Status, Unit

VICTORY = 500
LIFE = 8  # For being on the field at all.
LEADER = 2.5
ENGAGED = 6  # Further than this from every foe, a buff runs out unused.


def gain(before: Fight, after: Fight, side: int) -> float:
    total = 0.0
    for old, new in zip(before.state.units, after.state.units, strict=True):
        if old != new:
            total += worth(after, new) * (1 if new.side == side else -1)
            total -= worth(before, old) * (1 if old.side == side else -1)
    if after.state.winner is not None:
        total += VICTORY if after.state.winner == side else -VICTORY
    return total


def worth(fight: Fight, unit: Unit) -> float:
    if unit.hex == NOWHERE:
        return 0
    kit = fight.kits[unit.id]
    force = kit.punch
    # The last points of health count for more, so blows go to the weak and healing too.
    value = LIFE + force + unit.health * (1.3 - 0.3 * unit.health / kit.health)
    if unit.statuses:
        apart = APART[unit.hex]
        engaged = any(each.side != unit.side and apart[each.hex] <= ENGAGED for each in fight.standing())
        value += sum(_status(kit, unit, each, engaged) for each in unit.statuses)
    if unit.id == fight.terms.leader:
        value *= LEADER
    wait = min(200, unit.due - fight.state.clock.now) if unit.id != fight.state.active else 0
    return value - 0.7 * force * wait / kit.speed + 3 * len(unit.items) - 0.3 * len(unit.resting) + unit.charged


def _status(kit: Kit, unit: Unit, status: Status, engaged: bool) -> float:
    amount, turns = status.amount, status.turns
    match status.condition:
        case "poison":
            return -0.8 * min(unit.health, amount * turns)
        case "regrowth" | "mending":
            return 0.75 * min(kit.health - unit.health, amount * turns)
    per_turn = {
        "haste": 0.35 * kit.punch,
        "might": 0.6 * amount * kit.interactions,
        "guard": 0.45 * amount,
        "move": 0.35 * amount,
        "rooted": -2.5 if kit.attack.range == 1 else -0.5,
        "silenced": -sum(each.source.style == "spell" for id, each in kit.abilities.items() if id),
    }
    return per_turn[status.condition] * turns * engaged
