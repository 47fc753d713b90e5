"""Carries out an action that has been found legal."""

from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.duel import attacks, legality, summoning, turns, vitals, walking, ways
from shrinehold.duel.actions import ORDERS, Activate, Attack, EndTurn, Move, Play, Turn
from shrinehold.duel.arena import Arena
from shrinehold.duel.casting import cast, settle
from shrinehold.duel.definitions.cards import Arms, Creature, DuelSpell, Sorcery
from shrinehold.duel.events import Activated, DuelEnded, Played, Stepped, Turned
from shrinehold.duel.state import Entity


def perform(arena: Arena, action: Action, known: Arena | None = None) -> None:
    """A way is planned on what the player knows, which is `known` if that is less than all."""
    state = arena.state
    undo, state.undo, arena.fired = state.undo, (), 0
    if isinstance(action, ORDERS):
        entity = arena.entity(action.entity)
        assert entity is not None
        before = replace(entity)
        if _order(arena, entity, action, known or arena):
            state.undo = (*undo, before)
        else:
            state.deeds += 1
    elif isinstance(action, Play):
        state.deeds += 1
        _play(arena, action)
    elif isinstance(action, EndTurn):
        turns.end(arena)
    else:
        _restore(arena, undo[-1])
        state.undo = undo[:-1]
    if arena.due:
        settle(arena)
    if state.outcome:
        arena.tell(DuelEnded(state.outcome))


def _order(arena: Arena, entity: Entity, action: Move | Turn | Attack | Activate, known: Arena) -> bool:
    """Whether it can be taken back."""
    if isinstance(action, Move):
        return _move(arena, entity, ways.way(known, entity, action.cell))
    if isinstance(action, Turn):
        entity.facing, entity.has_turned = action.facing, True
        arena.tell_of(Turned, entity)
        return True
    if isinstance(action, Attack):
        attacks.attack(arena, entity, arena.standing[action.cell])
    else:
        ability = arena.book.abilities[entity.card]
        entity.has_activated = True
        arena.tell_of(Activated, entity)
        vitals.pay(arena, entity, ability.cost)
        cast(arena, ability.effects, entity, action.cell)
    return False


def _move(arena: Arena, entity: Entity, path: tuple[Cell, ...]) -> bool:
    """In the dark, any step of the hero shows new cells, and any step out of sight shows that a cell is free."""
    shows = arena.blind(entity.seat) and (entity.hero or not all(arena.sees(entity.seat, cell) for cell in path))
    return walking.walk(arena, entity, path) and not shows


def _restore(arena: Arena, earlier: Entity) -> None:
    entities = arena.state.entities
    index = next(index for index, each in enumerate(entities) if each.id == earlier.id)
    start = entities[index].cell
    del arena.standing[start]
    arena.standing[earlier.cell] = entities[index] = replace(earlier)
    arena.tell_of(Stepped, earlier, start, "undo", also=start)


def _play(arena: Arena, action: Play) -> None:
    seat, card = arena.state.seat, arena.book.cards[action.card]
    side, hero = arena.state.sides[seat], arena.entity(seat)
    assert hero is not None
    side.mana -= legality.price(side, card)
    side.hand, side.gifts = _without(side.hand, card.id), _without(side.gifts, card.id)
    side.discard += (card.id,)
    arena.tell_of_side(Played(seat, card.id), seat)
    if isinstance(card, Sorcery):
        cast(arena, card.effects, hero, action.cell)
        if isinstance(card, DuelSpell):
            arena.set_off_side("spell", seat)
    elif isinstance(card, Creature) and action.cell:
        summoning.summon(arena, card.id, hero, action.cell)
    elif isinstance(card, Arms) and action.cell:
        attacks.arm(arena, arena.standing[action.cell], card)


def _without(cards: tuple[str, ...], id: str) -> tuple[str, ...]:
    index = cards.index(id) if id in cards else len(cards)
    return cards[:index] + cards[index + 1 :]
