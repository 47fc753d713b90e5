"""Puts a scenario's heroes and units on the board."""

from collections.abc import Iterable

from shrinehold.duel.board.compass import around
from shrinehold.duel.definitions.scenarios import DuelScenario, DuelUnit, Placed
from shrinehold.duel.play import summoning
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld


def pose(entity: Entity, placed: Placed) -> Entity:
    entity.facing, entity.hearts = placed.facing or entity.facing, placed.hearts or entity.hearts
    entity.energy = entity.energy if placed.energy is None else placed.energy
    return entity


def place_units(world: DuelWorld, units: Iterable[DuelUnit]) -> None:
    """Those that are there from the start have not arrived, so neither their tiles nor their arrivals act."""
    for unit in units:
        if not unit.round:
            world.put(pose(summoning.recruit(world, unit.card, unit.seat, unit.at), unit))


def reinforce(world: DuelWorld, scenario: DuelScenario) -> None:
    state = world.state
    for unit in scenario.units:
        if unit.round == state.round and unit.seat == state.seat and unit.card in world.book.fighters:
            cell = next(filter(world.free, [unit.at, *around(state.size, unit.at, 2 * state.size)]), None)
            if cell:
                summoning.arrive(world, pose(summoning.recruit(world, unit.card, unit.seat, cell), unit))
