"""Buildings are made whole, made anew, or removed."""

from typing import Any

from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.combat.foes import headcount
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.events import Exhausted, Repaired, Transformed
from shrinehold.siege.state import Placed
from shrinehold.siege.world import SiegeWorld


def damage_to(world: SiegeWorld, placed: Placed) -> int:
    """The pieces and body points that it is missing."""
    if placed.armour is None:
        return 0
    card: Any = world.cards[placed.card]
    missing: int = card.body - placed.armour.strength()
    for layer in card.armour:
        missing += layer.pieces
    return max(missing, placed.wrecked)


def repair(world: SiegeWorld, placed: Placed) -> None:
    card: Any = world.cards[placed.card]
    if placed.wrecked:
        world.reaches.clear()
        world.auras_stale = True
    placed.armour = Armour.new(card.armour, card.body)
    world.events.append(Repaired(placed.id))
    staff(world)
    world.announce("repaired", placed)


def restore(world: SiegeWorld, placed: Placed) -> bool:
    """Repairs a building or restocks a trap, and says whether it had need of that."""
    card: Any = world.cards[placed.card]
    if card.type == "trap":
        before, placed.left = placed.left, card.uses_at(placed.level)
        return bool(before < placed.left)
    if damaged := damage_to(world, placed) > 0:
        repair(world, placed)
    return damaged


def rebuild(world: SiegeWorld, placed: Placed, card_id: str) -> int:
    """As another card of its type, so that the road stays as it is."""
    card: Any = world.cards[card_id]
    if card.type != world.cards[placed.card].type or not world.is_unit(placed):
        return 0
    placed.card, placed.specialties = card_id, ()
    if card.type == "trap":
        placed.left = card.uses_at(placed.level)
    else:
        placed.armour = Armour.new(card.armour, card.body)
    world.events.append(Transformed(placed.id, placed.cell))
    world.refresh(placed)
    world.survey()
    staff(world)
    return 1


def remove(world: SiegeWorld, placed: Placed) -> None:
    """For good. The road and the influence stay as they are, and whoever was on the way to or from it is gone."""
    state = world.state
    del state.placed[placed.id]
    placed.staffed = False
    world.forget(placed)
    state.workers = [each for each in state.workers if placed.id not in (each.home, each.goal)]
    state.today.enemies -= sum(headcount(world, each.enemy) for each in state.arrivals if each.source == placed.id)
    state.arrivals[:] = [each for each in state.arrivals if each.source != placed.id]
    if world.cards[placed.card].type == "enemy_building":
        world.foreseen.clear()  # A written wave may have come out of it.
    world.events.append(Exhausted(placed.id))
    world.auras_stale = True
    world.survey()
    staff(world)
