"""Where an entity can walk and strike in its next turn, if nothing changes before then."""

from typing import NamedTuple

from msgspec.structs import replace

from shrinehold.core.grid import Cell
from shrinehold.duel.board import routes
from shrinehold.duel.board.compass import around
from shrinehold.duel.play import vitals
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.chance import Roller


class Threat(NamedTuple):
    walk: frozenset[Cell] = frozenset()
    strike: frozenset[Cell] = frozenset()  # From where it stands or after a walk, with the energy left for a blow.


def threat(known: DuelWorld, entity: Entity) -> Threat:
    """Its player's cards count for nothing, as they are hidden. Cells in the dark are taken to be free and plain."""
    world = known.copy(quiet=True)
    world.roller = Roller()
    world.state.turn += 1 + (world.state.seat == entity.seat)
    world.state.seat = entity.seat
    world.new_turn()
    for each in world.state.entities:
        world.expire(each, world.state.turn)
    world.due.clear()
    if (mover := world.entity(entity.id)) is None:
        return Threat()
    vitals.refresh(world, mover)
    world.announce("turn_start", mover)
    world.settle()
    if not world.alive(mover):
        return Threat()
    stays = mover.automate and world.book.fighters[mover.card].acts == "guards"
    found = {} if stays else routes.routes(world, mover)
    ends = [
        replace(mover, cell=cell, hearts=route.hearts, energy=route.energy, statuses=route.statuses)
        for cell, route in found.items()
    ]
    strike = {cell for each in (mover, *ends) for cell in _in_range(world, each)}
    return Threat(frozenset(found), frozenset(strike - {mover.cell}))


def _in_range(world: DuelWorld, entity: Entity) -> tuple[Cell, ...]:
    if not (
        entity.weapon and entity.alive and entity.can_pay(world.attack_cost(entity)) and world.may(entity, "attack")
    ):
        return ()
    return around(world.state.size, entity.cell, world.range(entity))[1:]
