"""Where a card or an ability may be pointed."""

from shrinehold.content.definition import plain
from shrinehold.content.duel.aims import Aim
from shrinehold.content.duel.cards import ARMING, Creature, DuelCard, Sorcery
from shrinehold.core.grid import Cell
from shrinehold.duel import summoning
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import around, steps
from shrinehold.duel.state import Entity

SUMMONING = Aim(at="free_cell", range=summoning.REACH)
ANYWHERE = 99


def aim_of(card: DuelCard) -> Aim | None:
    return card.aim if isinstance(card, Sorcery) else SUMMONING if isinstance(card, Creature) else ARMING


def cells_for(arena: Arena, aim: Aim, doer: Entity) -> list[Cell]:
    reach = aim.range or ANYWHERE
    if aim.at_entity:
        near = [each.cell for each in arena.state.entities if steps(doer.cell, each.cell) <= reach]
        return [cell for cell in near if _suits(arena, aim, doer, cell)]
    return [cell for cell in around(arena.state.size, doer.cell, reach) if _suits(arena, aim, doer, cell)]


def cells_for_card(arena: Arena, card: DuelCard, hero: Entity) -> list[Cell]:
    aim = aim_of(card)
    cells = cells_for(arena, aim, hero) if aim else []
    if isinstance(card, Creature):
        return [cell for cell in cells if not summoning.unwelcome(arena, card, hero, cell)]
    return cells


def miss(arena: Arena, aim: Aim | None, doer: Entity, cell: Cell | None) -> str | None:
    """Why it may not be pointed there."""
    if aim is None:
        return "That is not aimed at anything." if cell else None
    if cell is None or not (0 <= cell[0] < arena.state.size and 0 <= cell[1] < arena.state.size):
        return f"Choose {plain(aim.phrase())}."
    if arena.tile(cell) == "unseen":
        return "You cannot see that cell."
    if not _suits(arena, aim, doer, cell):
        return "That tile cannot be changed." if aim.at == "tile" else f"Choose {plain(aim.phrase())}."
    if aim.range and steps(doer.cell, cell) > aim.range:
        return f"Too far: that is {steps(doer.cell, cell)} steps away, and the range is {aim.range}."
    return None


def _suits(arena: Arena, aim: Aim, doer: Entity, cell: Cell) -> bool:
    if aim.at == "tile":
        return arena.changeable(cell)
    entity = arena.standing.get(cell)
    if aim.at == "free_cell":
        return entity is None and arena.tile(cell) != "unseen"
    if entity is None:
        return False
    return (aim.at == "anyone" or (aim.at == "friend") == (entity.seat == doer.seat)) and arena.meets(entity, aim.only)
