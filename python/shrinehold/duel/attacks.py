"""Attacks, strikes back and weapons: D11 to D13."""

from msgspec.structs import replace

from shrinehold.core.language import later, tr
from shrinehold.duel import vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.casting import settle
from shrinehold.duel.compass import steps, towards
from shrinehold.duel.definitions.cards import Arms
from shrinehold.duel.events import Changed, Struck
from shrinehold.duel.state import Entity


def possible(attacker: Entity, target: Entity) -> bool:
    weapon = attacker.weapon
    if weapon is None or not (attacker.alive and target.alive):
        return False
    return attacker.reaches(target.cell) and attacker.can_pay(weapon.cost)


def refusal(attacker: Entity, target: Entity) -> str | None:
    """Of two that are on the board."""
    weapon = attacker.weapon
    if weapon is None:
        return tr("It has no weapon.")
    if (distance := steps(attacker.cell, target.cell)) > weapon.range:
        words = later("Too far: that is {steps} steps away, and the weapon's range is {range}.")
        return tr(words, steps=distance, range=weapon.range)
    return None if attacker.can_pay(weapon.cost) else tr("An attack takes {cost} energy.", cost=weapon.cost)


def attack(arena: Arena, attacker: Entity, target: Entity) -> None:
    assert attacker.weapon is not None
    vitals.pay(arena, attacker, attacker.weapon.cost)
    attacker.facing = towards(attacker.cell, target.cell)
    strike(arena, attacker, target, back=False)
    if answers(target, attacker) and not arena.state.outcome:
        strike(arena, target, attacker, back=True)


def answers(defender: Entity, attacker: Entity) -> bool:
    """A survivor strikes back at an attacker that it faces and can reach."""
    return defender.alive and attacker.alive and defender.faces(attacker.cell) and defender.reaches(attacker.cell)


def strike(arena: Arena, striker: Entity, target: Entity, back: bool) -> None:
    blocked = min(striker.attack, target.weapon.block) if target.weapon and target.faces(striker.cell) else 0
    arena.tell_of(Struck, striker, replace(target), striker.attack - blocked, blocked, back, also=target.cell)
    vitals.hurt(arena, target, striker.attack - blocked)
    arena.set_off("strike", striker, target)
    if back:
        arena.set_off("strike_back", striker, target)
    if target.alive:
        arena.set_off("struck", target, striker)
    else:
        arena.set_off("kill", striker)
    _wear(arena, striker)
    settle(arena)


def arm(arena: Arena, entity: Entity, card: Arms) -> None:
    if entity.arms is None and entity.uses is None:
        entity.stowed = entity.weapon  # One that wears out is thrown away instead.
    entity.weapon, entity.arms, entity.uses = card.weapon, card.id, card.weapon.durability
    arena.tell_of(Changed, entity, "armed")


def _wear(arena: Arena, entity: Entity) -> None:
    if entity.uses is not None:
        entity.uses -= 1
        if not entity.uses:
            entity.weapon, entity.stowed, entity.arms, entity.uses = entity.stowed, None, None, None
            arena.tell_of(Changed, entity, "disarmed")
