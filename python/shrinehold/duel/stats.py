"""Each stat of the duel's dialect, as a selector or an amount reads it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from shrinehold.duel import hearts
from shrinehold.duel.state import Entity

if TYPE_CHECKING:
    from shrinehold.duel.world import DuelWorld

_READERS: dict[str, Callable[["DuelWorld", Entity], int]] = {
    "health": lambda world, it: hearts.full(it.hearts),
    "max_health": lambda world, it: len(it.hearts),
    "attack": lambda world, it: world.attack(it),
    "range": lambda world, it: world.range(it),
    "block": lambda world, it: world.block(it),
    "attack_cost": lambda world, it: world.attack_cost(it),
    "uses": lambda world, it: it.uses or 0,
    "energy": lambda world, it: it.energy,
    "max_energy": lambda world, it: world.max_energy(it),
    "regain": lambda world, it: world.regain(it),
    "step_cost": lambda world, it: world.step_cost(it),
    "ability_cost": lambda world, it: world.ability_cost(it, ability) if (ability := world.ability(it)) else 0,
    "cost": lambda world, it: card.mana if (card := world.book.cards.get(it.card)) else 0,
    "mana": lambda world, it: world.state.sides[it.seat].mana,
    "max_mana": lambda world, it: world.state.sides[it.seat].max_mana,
    "draws": lambda world, it: world.changed(it, "draws", world.book.rules.draws),
    "hand": lambda world, it: len(world.state.sides[it.seat].hand),
    "deck": lambda world, it: len(world.state.sides[it.seat].deck),
    "round": lambda world, it: world.state.round,
}
# The others start from 0.
_USUAL = {"strikes": 1, "accuracy": 100}


def read(world: "DuelWorld", entity: Entity, stat: str, other: Entity | None = None) -> int:
    if stat in _READERS:
        return _READERS[stat](world, entity)
    if stat.endswith("_hearts"):
        return sum([heart == stat.removesuffix("_hearts") for heart in entity.hearts])
    return world.changed(entity, stat, _USUAL.get(stat, 0), other)
