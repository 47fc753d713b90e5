"""What happens to an entity's hearts and energy, and its leaving the board."""

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.definitions.terms import Heart
from shrinehold.duel.events import Cause, Died, EnergyChanged, HeartsChanged, Left, TileChanged
from shrinehold.duel.state import Entity, Loss
from shrinehold.duel.world import DuelWorld

By = tuple[str, ...]


def damage(world: DuelWorld, doer: Entity, victim: Entity, points: int, by: By) -> int:
    """What statuses and auras make of a blow."""
    if points <= 0 or not world.present & world.book.of_damage:
        return points
    dealt = points if doer is victim else max(0, world.changed(doer, "damage_dealt", points, victim, by))
    taken = dealt and world.may(victim, "be_hurt", doer, by) and world.changed(victim, "damage_taken", dealt, doer, by)
    if dealt and taken <= 0:
        world.announce("shielded", victim, None if doer is victim else doer, dealt, by)
    return max(0, taken)


def hurt(
    world: DuelWorld, entity: Entity, points: int, cause: Cause = "damage", doer: Entity | None = None, by: By = ()
) -> int:
    """Gives the hearts that it lost."""
    before, doer = entity.hearts, None if doer is entity else doer
    row = hearts.damaged(before, min(points, len(before)))
    if cause != "doom":  # Nothing holds that off, so that every duel ends.
        row = _spared(world, entity, row, doer, by)
    if not set_hearts(world, entity, row, cause):
        return 0
    lost, rules = hearts.full(before) - hearts.full(row), world.book.rules
    if entity.id < 2 and not (side := world.state.sides[entity.seat]).hurt_in:
        side.hurt_in = world.state.round
    if (
        row.count("nature") < before.count("nature")
        and world.tile(entity.cell) == rules.plain_tile
        and world.may(entity, "feel_tiles")
    ):
        change_tile(world, entity.cell, rules.nature_tile)
    world.announce("damaged", entity, doer, lost, by)
    if doer:
        world.announce("dealt", doer, entity, lost, by)
    _bury(world, entity, by)
    return lost


def destroy(world: DuelWorld, entity: Entity, doer: Entity) -> int:
    return _lose(world, entity, tuple(["empty" for heart in entity.hearts if heart in ("red", "empty")]), doer)


def strip(world: DuelWorld, entity: Entity, heart: Heart | None, number: int) -> int:
    return _lose(world, entity, hearts.stripped(entity.hearts, heart, number), None)


def withdraw(world: DuelWorld, entity: Entity) -> None:
    """It leaves the board without dying."""
    world.tell_of(Left, entity)
    world.take_off(entity)


def heal(world: DuelWorld, entity: Entity, points: int, doer: Entity | None = None, by: By = ()) -> int:
    before = entity.hearts
    if points <= 0 or world.doomed(entity) or not world.may(entity, "be_healed", doer, by):
        return 0
    points = max(0, min(len(before), world.changed(entity, "healing_taken", points, doer, by)))
    if not set_hearts(world, entity, hearts.healed(before, points), "heal"):
        return 0
    world.announce("healed", entity, None, healed := hearts.full(entity.hearts) - hearts.full(before), by)
    return healed


def gain(world: DuelWorld, entity: Entity, heart: Heart, number: int = 1) -> int:
    before = len(entity.hearts)
    if not world.doomed(entity):
        set_hearts(world, entity, hearts.gained(entity.hearts, heart, number), "gain")
    return len(entity.hearts) - before


def curse(world: DuelWorld, entity: Entity, number: int) -> int:
    before = entity.hearts
    if world.may(entity, "be_cursed") and set_hearts(
        world, entity, hearts.cursed(before, min(number, len(before))), "curse"
    ):
        world.announce("curse", entity)
    return entity.hearts.count("cursed") - before.count("cursed")


def set_hearts(world: DuelWorld, entity: Entity, row: hearts.Row, cause: Cause) -> bool:
    """Whether that changed anything. Nothing happens to the dead."""
    before = entity.hearts
    if row == before or not entity.alive:
        return False
    entity.hearts = row
    world.tell_of(HeartsChanged, entity, before, cause)
    return True


def pay(world: DuelWorld, entity: Entity, cost: int) -> None:
    """Ask `can_pay` first. Something in the dark may have raised the cost since, and then it pays what it can."""
    if from_energy := cost if cost < entity.energy else entity.energy:
        entity.energy -= from_energy
        world.tell_of(EnergyChanged, entity, -from_energy, True)
    if cost > from_energy:
        spent = min(cost - from_energy, hearts.spendable(entity.hearts))
        set_hearts(world, entity, hearts.spent(entity.hearts, spent), "payment")


def energise(world: DuelWorld, entity: Entity, energy: int) -> int:
    most = max(entity.energy, world.max_energy(entity))
    if by := max(0, min(most, entity.energy + energy)) - entity.energy:
        entity.energy += by
        world.tell_of(EnergyChanged, entity, by, False)
    return by


def refresh(world: DuelWorld, *entities: Entity) -> None:
    """At the start of their owner's turn."""
    bits = world.present & world.book.of_energy
    for entity in entities:
        if bits & (world.book.for_others | world.noted[entity.id]):
            entity.energy = min(world.max_energy(entity), entity.energy + world.regain(entity))
        elif entity.energy != entity.max_energy:
            entity.energy = min(entity.max_energy, entity.energy + entity.regain)


def change_tile(world: DuelWorld, cell: Cell, tile: str) -> bool:
    if not (world.changeable(cell) and world.tile(cell) != tile and tile in world.book.tiles):
        return False
    world.lay(cell, tile)
    world.tell(TileChanged(cell, tile), cell)
    return True


def _lose(world: DuelWorld, entity: Entity, row: hearts.Row, doer: Entity | None) -> int:
    before = entity.hearts
    if not set_hearts(world, entity, _spared(world, entity, row, doer, ()), "loss"):
        return 0
    _bury(world, entity, ())
    return max(len(before) - len(entity.hearts), hearts.full(before) - hearts.full(entity.hearts))


def _spared(world: DuelWorld, entity: Entity, row: hearts.Row, doer: Entity | None, by: By) -> hearts.Row:
    """One that cannot die keeps its first full heart."""
    if hearts.full(row) or not entity.alive or world.may(entity, "die", doer, by):
        return row
    world.announce("spared", entity, doer, 0, by)
    last = next(heart for heart in entity.hearts if heart != "empty")
    return (last, *row[last == "red" :])


def _bury(world: DuelWorld, entity: Entity, by: By) -> None:
    if entity.alive:
        return
    state = world.state
    world.tell_of(Died, entity)
    world.take_off(entity)
    world.announce("death", entity, None, 0, by)
    if entity.hero:
        # What is left of the action still happens, and may fell the other hero too.
        both = world.entity(1 - entity.id) is None
        state.outcome = "draw" if both else state.outcome or ("win" if entity.seat else "loss")
    else:
        state.sides[entity.seat].lost += (
            Loss(entity.card, state.round, (world.sees(0, entity.cell), world.sees(1, entity.cell))),
        )
