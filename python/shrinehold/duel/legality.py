"""What the player whose turn it is may do. It is only ever asked of what that player can see.

Actions never change, so the same ones are handed out again and again.
"""

from functools import lru_cache
from itertools import repeat

from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.duel import aiming, ways
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Turn, Undo
from shrinehold.duel.arena import Arena, Listing
from shrinehold.duel.cellsets import BIT, BOARD, Cells, flood, listed, near
from shrinehold.duel.compass import AHEAD
from shrinehold.duel.definitions.cards import Creature, DuelCard
from shrinehold.duel.definitions.terms import Facing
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
    seat, abilities, listings = state.seat, arena.book.abilities, arena.listings()
    free, foes, ordered = BOARD[state.size], 0, []
    for entity in state.entities:
        free ^= (bit := BIT[entity.cell])
        if entity.seat != seat:
            foes |= bit
        elif not entity.automate:
            ordered.append(entity)
    for entity in ordered:
        if entity.id == seat:
            found += plays(arena, entity, free, foes)
        # Most actions change nothing for most entities.
        old = listings.get(entity.id)
        if old is None or old.entity != entity or old.free != free & old.zone or old.foes != foes & old.zone:
            old = listings[entity.id] = _orders(arena, entity, free, foes)
        found += old.actions
        if entity.card in abilities and not entity.has_activated:
            found += activations(arena, entity, free, foes)
    return found


def _orders(arena: Arena, entity: Entity, free: Cells, foes: Cells) -> Listing:
    """Its moves, turns and attacks."""
    id, weapon = entity.id, entity.weapon
    actions: tuple[Action, ...] = () if entity.has_turned else _turns(id, entity.facing)
    zone = 0
    if entity.energy or "energy" in entity.hearts:
        if cells := ways.reach(arena, entity, free):
            actions = _aimed(Move, id, cells) + actions
        zone = cells | flood(cells | BIT[entity.cell], -1, 1)
    if weapon and entity.can_pay(weapon.cost):
        zone |= (in_range := near(arena.state.size, entity.cell, weapon.range))
        if foes & in_range:
            actions += _aimed(Attack, id, foes & in_range)
    return Listing(replace(entity), zone, free & zone, foes & zone, actions)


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


@lru_cache(maxsize=2048)
def _aimed(order: type[Move | Attack | Activate], id: int, cells: Cells) -> tuple[Action, ...]:
    return tuple(map(order, repeat(id), listed(cells)))


@lru_cache(maxsize=1024)
def _plays(card: str, cells: Cells) -> tuple[Play, ...]:
    return tuple(map(Play, repeat(card), listed(cells)))


@lru_cache(maxsize=256)
def _turns(id: int, facing: Facing) -> tuple[Turn, ...]:
    return tuple(Turn(id, way) for way in AHEAD if way != facing)
