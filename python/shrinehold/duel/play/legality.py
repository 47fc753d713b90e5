"""What the player whose turn it is may do. It is only ever asked of what that player can see."""

from functools import cache, lru_cache
from itertools import combinations

from shrinehold.core.game import Action
from shrinehold.duel.actions import Concede, EndTurn, Mulligan, Play, Undo
from shrinehold.duel.board.cellsets import PLACES, Cells, listed, picker
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.play import aiming, hands, orders
from shrinehold.duel.play.listings import FOES, Layout, Listings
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
    seat, listings = state.seat, world.listings
    side = state.sides[seat]
    if side.may_mulligan:
        found += mulligans(side)
    if not (
        listings
        and listings.turn == state.turn
        and listings.tiled is world.tiled
        and listings.present == world.present & world.book.of_listings
    ):
        listings = world.listings = Listings(world)
    if listings.roster is not world.roster:
        listings.enrol(world)
    foes = world.held[1 - seat]
    layout = world.held[seat] | foes | foes << FOES
    changed, listings.layout = layout ^ listings.layout, layout
    if hero := world.by_id.get(seat):
        holding = (side.hand, side.gifts, side.mana, hero.cell)
        if holding != listings.holding or changed & listings.zone:
            listings.plays, listings.zone, lasting = _plays(world, hero)
            listings.holding = holding if lasting else ()
        found += listings.plays
    for listing in listings.entities.values():
        if listing.was != listing.entity or (changed and changed & listing.zone):
            orders.relist(world, listings, listing)
        found += listing.orders
        if listing.rest:
            found += listing.rest(world, listing.entity)
    return found


def mulligans(side: Side) -> tuple[Mulligan, ...]:
    return _mulligans(min(len(side.hand), hands.MOST_PUT_BACK), min(len(side.deck), hands.MOST_PUT_BACK))


def plays(world: DuelWorld, hero: Entity) -> list[Play]:
    return _plays(world, hero)[0]


def _plays(world: DuelWorld, hero: Entity) -> tuple[list[Play], Layout, bool]:
    """Also the part of the layout that they depend on, and whether that and the hand are all."""
    side, book = world.state.sides[hero.seat], world.book
    unusual = world.present & book.of_plays
    found: list[Play] = []
    zone, lasting = 0, not world.present & book.of_aims
    for id, card, aim, summons, conditional in book.affordable(side.hand, side.gifts, None if unusual else side.mana):
        if unusual or conditional:
            lasting = False
            if hands.price(world, hero.seat, card) > side.mana or not hands.allowed(world, hero, card):
                continue
        if aim is None:
            found.append(Play(id))
            continue
        cells = aiming.cells_for(world, aim, hero)
        zone |= aiming.zone(world, aim, hero)
        if summons:
            cells &= welcoming(world, id, hero)
        if summons and summons.aim:
            found += _aimed_summons(world, summons, hero.seat, cells)
        else:
            found += picker(cells)(_everywhere(id))
    return found, zone, lasting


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
