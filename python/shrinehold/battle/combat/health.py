"""Losing and regaining health."""

from typing import TYPE_CHECKING

from shrinehold.battle.events import Fell, Healed, Hurt, Term, Unharmed
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Fall, Unit

if TYPE_CHECKING:
    from shrinehold.battle.world import BattleWorld


def hurt(
    world: "BattleWorld",
    unit: Unit,
    terms: tuple[Term, ...],
    attacker: Unit | None,
    by: tuple[str, ...],
    pure: bool = False,
) -> int:
    """Gives the health that it lost. Nothing changes `pure` damage."""
    if not unit.health:
        return 0
    amount = max(1, sum([term[1] for term in terms]))
    if world.book.changes_damage and not (world.profile(unit).steady and world.profile(attacker or unit).steady):
        amount, terms = _changed(world, unit, amount, terms, attacker, by, pure)
        if not amount:
            world.events.append(Unharmed(unit.id))
            return 0
    lost = min(amount, unit.health)
    unit.health -= lost
    world.events.append(Hurt(unit.id, amount, unit.health, terms))
    if attacker and attacker.side != unit.side and unit.id not in world.structures:
        attacker.dealt += lost
    if world.book.eventful:
        world.announce("damaged", unit, attacker, lost, by)
    if not unit.health:
        kill(world, unit, attacker, by)
    elif (reaction := world.kits[unit.id].reaction) and reaction.when == "damaged" and not world.reacting:
        world.harmed = (*[each for each in world.harmed if each is not unit], unit)
    return lost


def kill(world: "BattleWorld", unit: Unit, killer: Unit | None, by: tuple[str, ...]) -> None:
    unit.health = 0
    world.announce("death", unit, killer, by=by)
    unit.fall = Fall(world.state.clock.now, killer.id if killer else None, world.trigger_host, unit.hex)
    unit.hex, unit.statuses = NOWHERE, ()
    world.events.append(Fell(unit.id))
    if world.state.intents:
        world.state.intents = tuple([each for each in world.state.intents if each.unit != unit.id])
    if killer and killer is not unit and unit.id not in world.structures:
        world.announce("kill", killer, unit, by=by)


def heal(world: "BattleWorld", unit: Unit, amount: int, healer: Unit, by: tuple[str, ...] = ()) -> int:
    """Gives the health that it gained."""
    if not (unit.health and amount > 0 and world.may(unit, "be_healed", healer, by)):
        return 0
    amount = min(world.changed(unit, "healing_taken", amount, healer, by), world.kit(unit).health - unit.health)
    if amount <= 0:
        return 0
    unit.health += amount
    if healer is not unit and healer.side == unit.side:
        healer.healed += amount
    world.events.append(Healed(unit.id, amount, unit.health))
    if world.book.eventful:
        world.announce("heal", healer, unit, amount, by)
        world.announce("healed", unit, healer, amount, by)
    return amount


def keep_within_maximum(world: "BattleWorld") -> bool:
    """A unit may have lost what raised its maximum. Says whether any has."""
    over = [(unit, most) for unit in world.everyone() if unit.health > (most := world.stat(unit, "max_health"))]
    for unit, most in over:
        unit.health = most
    return bool(over)


def _changed(
    world: "BattleWorld",
    unit: Unit,
    amount: int,
    terms: tuple[Term, ...],
    attacker: Unit | None,
    by: tuple[str, ...],
    pure: bool,
) -> tuple[int, tuple[Term, ...]]:
    """What statuses and auras make of the damage, with a term for each change."""
    dealt = taken = amount
    if not pure:
        if attacker and "item" not in by:
            dealt = max(0, world.changed(attacker, "damage_dealt", amount, unit, by))
        taken = dealt and max(0, world.changed(unit, "damage_taken", dealt, attacker, by))
    if not world.may(unit, "be_hurt", attacker, by):
        taken = 0
    elif taken >= unit.health and not world.may(unit, "die", attacker, by):
        taken = unit.health - 1
    if taken < dealt:
        world.announce("blocked", unit, attacker, dealt - taken, by)
    if dealt == taken == amount:
        return amount, terms
    more = (("least", amount - sum([term[1] for term in terms])), ("dealt", dealt - amount), ("taken", taken - dealt))
    return taken, (*terms, *[term for term in more if term[1]])
