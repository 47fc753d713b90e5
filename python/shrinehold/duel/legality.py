"""What the player whose turn it is may do. It is only ever asked of what that player can see.

Actions never change, so the same ones are handed out again and again.
"""

from functools import cache, lru_cache
from itertools import repeat

from shrinehold.content.duel.cards import Creature, DuelCard
from shrinehold.content.duel.terms import Facing
from shrinehold.core.game import Action
from shrinehold.duel import aiming, ways
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Turn, Undo
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import BIT, BOARD, Cells, listed, near
from shrinehold.duel.compass import AHEAD
from shrinehold.duel.state import Entity, Side
from shrinehold.duel.summoning import welcoming

MAX_DEEDS = 100  # In one turn, so that it ends even with cards that pay for themselves.
END_TURN, UNDO = EndTurn(), Undo()


def price(side: Side, card: DuelCard) -> int:
    return 0 if card.id in side.gifts else card.mana


def legal(arena: Arena) -> list[Action]:
    state = arena.state
    if state.outcome:
        return []
    found: list[Action] = [END_TURN, UNDO] if state.undo else [END_TURN]
    if state.deeds >= MAX_DEEDS:
        return found
    seat, size, abilities = state.seat, state.size, arena.book.abilities
    free, foes, ordered = BOARD[size], 0, []
    for entity in state.entities:
        free ^= (bit := BIT[entity.cell])
        if entity.seat != seat:
            foes |= bit
        elif not entity.automate:
            ordered.append(entity)
    for entity in ordered:
        id = entity.id
        if id == seat:
            found += plays(arena, entity, free, foes)
        if (entity.energy or "energy" in entity.hearts) and (cells := ways.reach(arena, entity, free)):
            found += _aimed(Move, id, cells)
        if not entity.has_turned:
            found += _turns(id, entity.facing)
        weapon = entity.weapon
        if weapon and (cells := foes & near(size, entity.cell, weapon.range)) and entity.can_pay(weapon.cost):
            found += _aimed(Attack, id, cells)
        if entity.card in abilities and not entity.has_activated:
            found += activations(arena, entity, free, foes)
    return found


def plays(arena: Arena, hero: Entity, free: Cells, foes: Cells) -> list[Play]:
    side, book = arena.state.sides[hero.seat], arena.book
    found: list[Play] = []
    for card, aim in book.playable(side.hand, side.gifts, side.mana):
        if aim is None:
            found.append(Play(card.id))
        elif cells := aiming.cells_for(arena, aim, hero, free, foes):
            found += _plays(card.id, cells & welcoming(arena, card, hero) if isinstance(card, Creature) else cells)
    return found


def activations(arena: Arena, entity: Entity, free: Cells, foes: Cells) -> tuple[Action, ...]:
    ability = arena.book.abilities.get(entity.card)
    if ability is None or entity.has_activated or not entity.can_pay(ability.cost):
        return ()
    if ability.aim is None:
        return (Activate(entity.id),)
    return _aimed(Activate, entity.id, aiming.cells_for(arena, ability.aim, entity, free, foes))


@lru_cache(maxsize=16384)
def _aimed(order: type[Move | Attack | Activate], id: int, cells: Cells) -> tuple[Action, ...]:
    return tuple(map(order, repeat(id), listed(cells)))


@lru_cache(maxsize=4096)
def _plays(card: str, cells: Cells) -> tuple[Play, ...]:
    return tuple(map(Play, repeat(card), listed(cells)))


@cache
def _turns(id: int, facing: Facing) -> tuple[Turn, ...]:
    return tuple(Turn(id, way) for way in AHEAD if way != facing)
