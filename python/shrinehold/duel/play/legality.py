"""What the player whose turn it is may do. It is only ever asked of what that player can see.

Actions never change, so the same ones are handed out again and again.
"""

from functools import lru_cache
from itertools import repeat

from msgspec.structs import replace

from shrinehold.core.game import Action
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Turn, Undo
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import BIT, BOARD, Cells, cells_of, flood, listed, near
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.play import aiming, attacks, hands
from shrinehold.duel.play.summoning import welcoming
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld, Listing
from shrinehold.rules.context import Context

MAX_DEEDS = 100  # In one turn, so that it ends even with cards that pay for themselves.
END_TURN, UNDO = EndTurn(), Undo()


def legal(world: DuelWorld) -> list[Action]:
    state, book = world.state, world.book
    if state.outcome:
        return []
    found: list[Action] = [END_TURN, UNDO] if state.undo else [END_TURN]
    if state.deeds >= MAX_DEEDS:
        return found
    seat, listings = state.seat, {} if book.orders_vary else world.listings()
    free, foes, ordered = BOARD[state.size], 0, []
    for entity in state.entities:
        free ^= (bit := BIT[entity.cell])
        if entity.seat != seat:
            foes |= bit
        elif not entity.automate:
            ordered.append(entity)
    for entity in ordered:
        if entity.id == seat:
            found += plays(world, entity, free, foes)
        # Most actions change nothing for most entities.
        old = listings.get(entity.id)
        if old is None or old.entity != entity or old.free != free & old.zone or old.foes != foes & old.zone:
            old = listings[entity.id] = _orders(world, entity, free, foes)
        found += old.actions
        if not old.whole:
            found += activations(world, entity, free, foes)
    return found


def _orders(world: DuelWorld, entity: Entity, free: Cells, foes: Cells) -> Listing:
    """Its moves, turns and attacks, and its ability too unless that asks about more than who stands where."""
    id = entity.id
    actions: tuple[Action, ...] = () if entity.has_turned else _turns(id, entity.facing)
    zone = 0
    if entity.energy or "energy" in entity.hearts:
        if cells := routes.reach(world, entity, free):
            actions = _aimed(Move, id, cells) + actions
        zone = cells | flood(cells | BIT[entity.cell], -1, 1)
    if entity.weapon and ((cost := world.attack_cost(entity)) <= entity.energy or entity.can_pay(cost)):
        zone |= (in_range := near(world.state.size, entity.cell, world.range(entity)))
        if targets := foes & in_range:
            if world.book.targets_vary:
                targets = cells_of([each.cell for each in attacks.targets(world, entity)])
            actions += _aimed(Attack, id, targets)
    whole, book = True, world.book
    if not entity.has_activated and (entity.card in book.abilities or book.abilities_change):
        ability = world.ability(entity)
        aim = ability.aim if ability else None
        whole = not (book.abilities_change or (ability and ability.needs) or (aim and (aim.only or aim.where)))
        if whole and (able := activations(world, entity, free, foes)):
            actions += able
        if aim and aim.at != "tile":
            zone |= near(world.state.size, entity.cell, aim.range) if aim.range else -1
    return Listing(replace(entity), zone, free & zone, foes & zone, actions, whole)


def plays(world: DuelWorld, hero: Entity, free: Cells, foes: Cells) -> list[Play]:
    side, book = world.state.sides[hero.seat], world.book
    found: list[Play] = []
    playable = book.playable(side.hand, side.gifts, hands.MOST_MANA if book.prices_vary else side.mana)
    if book.prices_vary:
        playable = [each for each in playable if hands.price(world, hero.seat, each[0]) <= side.mana]
    for card, aim in playable:
        if (card.needs or "play_cards" in book.touched) and not hands.allowed(world, hero, card):
            continue
        if aim is None:
            found.append(Play(card.id))
        elif not (cells := aiming.cells_for(world, aim, hero, free, foes)):
            continue
        elif not isinstance(card, Creature):
            found += _plays(card.id, cells)
        elif card.aim is None:
            found += _plays(card.id, cells & welcoming(world, card.id, hero))
        else:
            for cell in listed(cells & welcoming(world, card.id, hero)):
                targets = aiming.next_aims(world, card, hero.seat, cell)
                found += [Play(card.id, cell, target) for target in targets] or [Play(card.id, cell)]
    return found


def can_activate(world: DuelWorld, entity: Entity, ability: Ability) -> bool:
    """But for its aim."""
    if entity.has_activated or not entity.can_pay(world.ability_cost(entity, ability)):
        return False
    return world.may(entity, "use_abilities") and (
        not ability.needs or ability.needs.holds(Context(world, entity), entity)
    )


def activations(world: DuelWorld, entity: Entity, free: Cells, foes: Cells) -> tuple[Action, ...]:
    ability = world.ability(entity)
    if ability is None or not can_activate(world, entity, ability):
        return ()
    if ability.aim is None:
        return (Activate(entity.id),)
    return _aimed(Activate, entity.id, aiming.cells_for(world, ability.aim, entity, free, foes))


@lru_cache(maxsize=2048)
def _aimed(order: type[Move | Attack | Activate], id: int, cells: Cells) -> tuple[Action, ...]:
    return tuple(map(order, repeat(id), listed(cells)))


@lru_cache(maxsize=1024)
def _plays(card: str, cells: Cells) -> tuple[Play, ...]:
    return tuple(map(Play, repeat(card), listed(cells)))


@lru_cache(maxsize=256)
def _turns(id: int, facing: Facing) -> tuple[Turn, ...]:
    return tuple(Turn(id, way) for way in AHEAD if way != facing)
