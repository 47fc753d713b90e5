"""Attacks, strikes back and weapons."""

from msgspec.structs import replace

from shrinehold.core.language import later, tr
from shrinehold.duel.board.cellsets import BIT, Cells, cells_of, listed
from shrinehold.duel.board.compass import steps, towards
from shrinehold.duel.events import Changed, Dodged, Silence, Struck, Unanswered
from shrinehold.duel.play import vitals
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

MOST_STRIKES = 5
MOST_USES = 99


def targets(world: DuelWorld, attacker: Entity) -> Cells:
    """Where those in its range stand that it may choose. Of those, only the ones with the most priority."""
    book, cells = world.book, world.held[1 - attacker.seat] & world.near[attacker.cell][world.range(attacker)]
    if cells and world.present & book.of_attacking:
        cells = cells_of([cell for cell in listed(cells) if _may_attack(world, attacker, world.standing[cell])])
    if cells & (cells - 1) and (bits := world.present & book.questions.stats["priority"]):
        foes = [world.standing[cell] for cell in listed(cells)]
        if bits & book.for_others or any(bits & world.noted[each.id] for each in foes):
            ranks = [world.changed(each, "priority", 0, attacker) for each in foes]
            return cells_of([each.cell for each, rank in zip(foes, ranks, strict=True) if rank == max(ranks)])
    return cells


def refusal(world: DuelWorld, attacker: Entity, target: Entity) -> str | None:
    """Of two that are on the board."""
    if attacker.weapon is None:
        return tr("It has no weapon.")
    if (distance := steps(attacker.cell, target.cell)) > (reach := world.range(attacker)):
        words = later("Too far: that is {steps} steps away, and the weapon's range is {range}.")
        return tr(words, steps=distance, range=reach)
    if not attacker.can_pay(cost := world.attack_cost(attacker)):
        return tr("An attack takes {cost} energy.", cost=cost)
    if not world.present & world.book.of_targets:
        return None
    if not world.may(attacker, "attack", target):
        return world.because(attacker, "attack", tr("It cannot attack."))
    if not world.may(target, "be_attacked", attacker):
        return world.because(target, "be_attacked", tr("That one cannot be attacked."))
    choices = targets(world, attacker)
    return tr("Another in its range must be attacked first.") if choices and not choices & BIT[target.cell] else None


def possible(world: DuelWorld, attacker: Entity, target: Entity) -> bool:
    if not (world.alive(attacker) and world.alive(target) and world.reaches(attacker, target.cell)):
        return False
    return refusal(world, attacker, target) is None


def attack(world: DuelWorld, attacker: Entity, target: Entity) -> None:
    vitals.pay(world, attacker, world.attack_cost(attacker))
    attacker.facing = towards(attacker.cell, target.cell)
    world.announce("attack", attacker, target)
    world.announce("attacked", target, attacker)
    if world.due:
        world.settle()
    first = world.changed(target, "initiative", 0, attacker) > world.changed(attacker, "initiative", 0, target)
    if first:
        _answer(world, target, attacker)
    for _ in range(min(MOST_STRIKES, world.changed(attacker, "strikes", 1, target))):
        if can_strike(world, attacker, target):
            strike(world, attacker, target)
            world.settle()
    if not first:
        _answer(world, target, attacker)


def silence(world: DuelWorld, defender: Entity, attacker: Entity) -> Silence | None:
    """Why it does not strike back. A survivor answers an attacker that it faces and can reach."""
    if not (world.alive(defender) and world.alive(attacker)):
        return "dead"
    if defender.weapon is None:
        return "unarmed"
    if not defender.faces(attacker.cell):
        return "turned"
    if not world.reaches(defender, attacker.cell):
        return "far"
    free = world.may(defender, "strike_back", attacker) and world.may(attacker, "be_struck_back", defender)
    return None if free else "forbidden"


def can_strike(world: DuelWorld, striker: Entity, target: Entity) -> bool:
    armed = striker.weapon is not None and striker is not target
    return armed and world.alive(striker) and world.alive(target) and not world.state.outcome


def strike(world: DuelWorld, striker: Entity, target: Entity, back: bool = False) -> int:
    """Gives the hearts that it took. The triggers that it sets off wait."""
    by = ("strike", "melee" if steps(striker.cell, target.cell) == 1 else "ranged")
    odds = world.changed(striker, "accuracy", 100, target, by) - world.changed(target, "dodge", 0, striker, by)
    if odds < 100 and not world.chance(odds):
        world.tell_of(Struck, striker, replace(target), 0, 0, back, also=target.cell)
        world.tell_of(Dodged, target)
        world.announce("missed", striker, target, 0, by)
        world.announce("dodged", target, striker, 0, by)
        _wear(world, striker)
        return 0
    might = world.attack(striker, target)
    blocked = min(might, world.block(target, striker)) if target.faces(striker.cell) else 0
    damage = vitals.damage(world, striker, target, might - blocked, by)
    world.tell_of(Struck, striker, replace(target), damage, blocked, back, also=target.cell)
    lost = vitals.hurt(world, target, damage, doer=striker, by=by)
    world.announce("strike", striker, target, damage, by)
    if back:
        world.announce("strike_back", striker, target, damage, by)
    if target.alive:
        world.announce("struck", target, striker, damage, by)
    else:
        world.announce("kill", striker, target, 0, by)
    _wear(world, striker)
    return lost


def arm(world: DuelWorld, entity: Entity, card: str) -> None:
    if (given := world.book.weapons.get(card)) is None:
        return
    if entity.arms is None and entity.uses is None:
        entity.stowed = entity.weapon  # One that wears out is thrown away instead.
    entity.weapon, entity.arms, entity.uses = given.weapon, card, given.weapon.durability
    world.notice(entity)
    world.tell_of(Changed, entity, "armed")
    world.announce("armed", entity, None, 0, world.book.causes[card])


def disarm(world: DuelWorld, entity: Entity) -> bool:
    world.announce("disarmed", entity)  # While it still has the weapon's triggers.
    entity.weapon, entity.stowed, entity.arms, entity.uses = entity.stowed, None, None, None
    world.tell_of(Changed, entity, "disarmed")
    return True


def repair(world: DuelWorld, entity: Entity, uses: int) -> int:
    if entity.uses is None or not (uses := min(uses, MOST_USES - entity.uses)):
        return 0
    entity.uses += uses
    world.tell_of(Changed, entity, "repaired")
    return uses


def _may_attack(world: DuelWorld, attacker: Entity, target: Entity) -> bool:
    return world.may(attacker, "attack", target) and world.may(target, "be_attacked", attacker)


def _answer(world: DuelWorld, defender: Entity, attacker: Entity) -> None:
    if why := silence(world, defender, attacker):
        if why != "dead" or not world.alive(defender):  # Or else it is the attacker that has died.
            world.tell_of(Unanswered, defender, why, also=attacker.cell)
    elif not world.state.outcome:
        strike(world, defender, attacker, back=True)
        world.settle()


def _wear(world: DuelWorld, entity: Entity) -> None:
    if entity.uses is not None and world.may(entity, "wear_weapons"):
        entity.uses -= 1
        if not entity.uses:
            disarm(world, entity)
