"""What hearts and energy do to an entity on the board: D3 and D5 to D10."""

from shrinehold.core.grid import Cell
from shrinehold.duel import hearts
from shrinehold.duel.arena import Arena
from shrinehold.duel.definitions.terms import Heart, Tile
from shrinehold.duel.events import Cause, Died, EnergyChanged, HeartsChanged, TileChanged
from shrinehold.duel.state import Entity, Loss


def hurt(arena: Arena, entity: Entity, points: int, cause: Cause = "damage") -> None:
    natural = entity.hearts.count("nature")
    if not set_hearts(arena, entity, hearts.damaged(entity.hearts, points), cause):
        return
    if entity.hero and not (side := arena.state.sides[entity.seat]).hurt_in:
        side.hurt_in = arena.state.round
    if entity.hearts.count("nature") < natural and not entity.flying and arena.tile(entity.cell) == "default":
        change_tile(arena, entity.cell, "nature")
    if not entity.alive:
        arena.tell_of(Died, entity)
        arena.state.entities[:] = [each for each in arena.state.entities if each is not entity]
        del arena.standing[entity.cell]
        arena.set_off("death", entity)
        if entity.hero:
            # What is left of the action still happens, and may fell the other hero too.
            arena.state.outcome = "draw" if arena.state.outcome else "win" if entity.seat else "loss"
        else:
            arena.state.sides[entity.seat].lost += (Loss(entity.card, arena.state.round),)


def heal(arena: Arena, entity: Entity, points: int) -> None:
    if not arena.doomed(entity):
        set_hearts(arena, entity, hearts.healed(entity.hearts, points), "heal")


def gain(arena: Arena, entity: Entity, heart: Heart, number: int = 1) -> None:
    if not arena.doomed(entity):
        set_hearts(arena, entity, hearts.gained(entity.hearts, heart, number), "gain")


def curse(arena: Arena, entity: Entity, number: int) -> None:
    if not entity.warded:
        set_hearts(arena, entity, hearts.cursed(entity.hearts, number), "curse")


def set_hearts(arena: Arena, entity: Entity, row: hearts.Row, cause: Cause) -> bool:
    """Whether that changed anything. Nothing happens to the dead."""
    before = entity.hearts
    if row == before or not entity.alive:
        return False
    entity.hearts = row
    arena.tell_of(HeartsChanged, entity, before, cause)
    if cause == "curse":
        arena.set_off_side("curse", 1 - entity.seat, entity)
    return True


def pay(arena: Arena, entity: Entity, cost: int) -> None:
    """Ask `can_pay` first."""
    if from_energy := cost if cost < entity.energy else entity.energy:
        entity.energy -= from_energy
        arena.tell_of(EnergyChanged, entity, -from_energy, True)
    if cost > from_energy:
        set_hearts(arena, entity, hearts.spent(entity.hearts, cost - from_energy), "payment")


def energise(arena: Arena, entity: Entity, energy: int) -> None:
    if by := max(0, min(entity.max_energy, entity.energy + energy)) - entity.energy:
        entity.energy += by
        arena.tell_of(EnergyChanged, entity, by, False)


def refresh(arena: Arena, entity: Entity) -> None:
    """At the start of its owner's turn."""
    on_energy = arena.tile(entity.cell) == "energy" and not entity.flying
    entity.energy = min(entity.max_energy, entity.energy + entity.regain + on_energy)


def change_tile(arena: Arena, cell: Cell, tile: Tile) -> None:
    if arena.changeable(cell) and arena.tile(cell) != tile:
        arena.state.lay(cell, tile)
        arena.tell(TileChanged(cell, tile), cell)
