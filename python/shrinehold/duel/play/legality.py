"""What the player whose turn it is may do. It is only ever asked of what that player can see."""

from functools import cache, lru_cache
from itertools import combinations

from shrinehold.core.game import Action
from shrinehold.duel.actions import Concede, EndTurn, Mulligan, Play, Undo
from shrinehold.duel.board.cellsets import PLACES, Cells, listed, picker
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.play import aiming, hands, orders
from shrinehold.duel.play.summoning import welcoming
from shrinehold.duel.state import Entity, Side
from shrinehold.duel.world import DuelWorld

MAX_DEEDS = 100  # In one turn, so that it ends even with cards that pay for themselves.
END_TURN, CONCEDE, UNDO = EndTurn(), Concede(), Undo()


def legal(world: DuelWorld) -> list[Action]:
    state = world.state
    if state.outcome:
        return []
    found: list[Action] = [END_TURN, CONCEDE, UNDO] if state.undo else [END_TURN, CONCEDE]
    if state.deeds >= MAX_DEEDS:
        return found
    side = state.sides[state.seat]
    if side.may_mulligan:
        found += mulligans(side)
    if side.hand and (hero := world.by_id.get(state.seat)):
        found += plays(world, hero)
    found += orders.of_all(world)
    return found


def mulligans(side: Side) -> tuple[Mulligan, ...]:
    return _mulligans(min(len(side.hand), hands.MOST_PUT_BACK), min(len(side.deck), hands.MOST_PUT_BACK))


def plays(world: DuelWorld, hero: Entity) -> list[Play]:
    side, book = world.state.sides[hero.seat], world.book
    unusual = world.present & book.of_plays
    found: list[Play] = []
    mana, playable = hands.MOST_MANA if unusual else side.mana, book.playable
    for id in dict.fromkeys(side.hand):
        if id not in playable or (playable[id][0] > mana and id not in side.gifts):
            continue
        _, card, aim, summons = playable[id]
        if (unusual or card.discount or card.needs) and not (
            hands.price(world, hero.seat, card) <= side.mana and hands.allowed(world, hero, card)
        ):
            continue
        if aim is None:
            found.append(Play(card.id))
            continue
        cells = aiming.cells_for(world, aim, hero)
        if summons:
            cells &= welcoming(world, card.id, hero)
        if summons and summons.aim:
            found += _aimed_summons(world, summons, hero.seat, cells)
        else:
            found += picker(cells)(_everywhere(card.id))
    return found


def _aimed_summons(world: DuelWorld, card: Creature, seat: int, cells: Cells) -> list[Play]:
    """With nothing to aim at, it only arrives."""
    found: list[Play] = []
    for cell in listed(cells):
        targets = aiming.next_aims(world, card, seat, cell)
        found += [Play(card.id, cell, target) for target in targets] or [Play(card.id, cell)]
    return found


@cache
def _mulligans(cards: int, most: int) -> tuple[Mulligan, ...]:
    return tuple(Mulligan(places) for number in range(most + 1) for places in combinations(range(cards), number))


@lru_cache(maxsize=512)
def _everywhere(card: str) -> tuple[Play, ...]:
    """Actions never change, so the same are handed out again and again."""
    return tuple(Play(card, cell) for cell in PLACES)
