"""The start and the end of a turn: D1 to D3."""

from shrinehold.duel import automates, tiles, vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.casting import draw, settle
from shrinehold.duel.definitions.terms import DOOM_ROUND, MAX_MANA, MIDDLE_ROUND
from shrinehold.duel.events import TurnBegan


def begin(arena: Arena) -> None:
    state = arena.state
    side = state.sides[state.seat]
    arena.tell(TurnBegan(state.seat, state.round))
    state.deeds = 0
    side.mana = side.max_mana = min(MAX_MANA, state.round)
    for entity in state.entities:
        entity.has_turned = entity.has_activated = entity.has_bathed = False
        entity.fury = 0
        if entity.seat == state.seat:
            vitals.refresh(arena, entity)
    draw(arena, state.seat, 1)
    tiles.mark(arena)
    if state.round >= DOOM_ROUND and (hero := arena.entity(state.seat)):
        vitals.hurt(arena, hero, 1, "doom")
    arena.set_off_side("turn_start", state.seat)
    settle(arena)


def close(arena: Arena) -> None:
    state = arena.state
    automates.act(arena, state.seat)
    arena.set_off_side("turn_end", state.seat)
    settle(arena)
    if state.outcome:
        return
    holder, rival = arena.standing.get(arena.middle), arena.entity(1 - state.seat)
    if state.round >= MIDDLE_ROUND and holder and holder.seat == state.seat and rival:
        vitals.hurt(arena, rival, 1, "middle")
    tiles.spread(arena)
    settle(arena)


def end(arena: Arena) -> None:
    close(arena)
    if not arena.state.outcome:
        arena.state.turn += 1
        arena.state.seat ^= 1
        begin(arena)
